//! The half of the training that knows the game: it reads records, plays games and writes examples for `train.py`.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use clap::{Parser, Subcommand};
use rand::{SeedableRng, rngs::StdRng};
use stratego_engine::{
    Record,
    archive::{self, Bounds},
    bot::training::{Examples, Measures, Verdicts, Weights, is_held_out},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Hidden ranks, scores and setups from a folder of records.
    Facts { records: PathBuf, examples: PathBuf },
    /// Moves from a folder of records.
    Moves { weights: PathBuf, records: PathBuf, examples: PathBuf },
    /// Patterns of positions from a folder of records.
    Patterns { weights: PathBuf, records: PathBuf, examples: PathBuf },
    /// Examples of every kind from self-play.
    Play { weights: PathBuf, games: u32, examples: PathBuf },
    /// Print how well the weights foresee the games that are held out.
    Measure { weights: PathBuf, records: PathBuf },
    /// Print what the analysis, with the embedded weights, says of errors planted in those games and of its own moves.
    Judge { records: PathBuf, own_games: u32 },
}

fn main() -> Result<()> {
    let Arguments { task, seed } = Arguments::parse();
    let (mut made, rng) = (Examples::default(), &mut StdRng::seed_from_u64(seed));
    let read = |path: &Path| -> Result<Weights> { Ok(Weights::read(&fs::read(path)?)?) };
    let examples = match task {
        Task::Facts { records, examples } => {
            each_record(&records, false, &mut |record| made.add_facts(record, rng))?;
            examples
        }
        Task::Moves { weights, records, examples } => {
            let weights = read(&weights)?;
            each_record(&records, false, &mut |record| made.add_moves(&weights, record, rng))?;
            examples
        }
        Task::Patterns { weights, records, examples } => {
            let weights = read(&weights)?;
            each_record(&records, false, &mut |record| made.add_patterns(&weights, record, rng))?;
            examples
        }
        Task::Play { weights, games, examples } => {
            let weights = read(&weights)?;
            (0..games).for_each(|_| made.add_self_play(&weights, rng));
            examples
        }
        Task::Measure { weights, records } => {
            let (weights, mut measures) = (read(&weights)?, Measures::default());
            each_record(&records, true, &mut |record| measures.add(&weights, record, rng))?;
            println!("{measures}");
            return Ok(());
        }
        Task::Judge { records, own_games } => {
            let mut verdicts = Verdicts::default();
            each_record(&records, true, &mut |record| verdicts.plant(record, rng))?;
            (0..own_games).for_each(|_| verdicts.add_own_game(rng));
            print!("{verdicts}");
            return Ok(());
        }
    };
    Ok(fs::write(examples, made.to_bytes()?)?)
}

/// In the order of their names, so that a seed repeats the examples. Practice is left out: its first plies are a copy,
/// and its players may have known every rank.
fn each_record(folder: &Path, held_out: bool, take: &mut dyn FnMut(&Record)) -> Result<()> {
    for (path, fault) in archive::files_under(folder) {
        archive::unpack(fault.map_or_else(|| fs::File::open(&path), Err)?, Bounds::NONE, &|_| true, &mut |member| {
            match member.record() {
                Ok(record) if record.from_ply().is_none() && is_held_out(&record) == held_out => take(&record),
                Ok(_) => {}
                Err(cause) => eprintln!("Left out {path:?} {:?}: {cause}", member.place().unwrap_or_default()),
            }
            true
        })?;
    }
    Ok(())
}
