//! The half of the training that knows the game: it reads records, plays games and writes examples for `train.py`.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use clap::{Parser, Subcommand};
use rand::{SeedableRng, rngs::StdRng};
use stratego_engine::{
    Record, Ruleset, Setup, Side,
    archive::{self, Bounds},
    bot::{
        Match, Tally,
        training::{Examples, Findings, League, Losses, Measures, Player, Verdicts, Weights, is_held_out},
    },
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// A file of classic setups to play against and to imitate, each as four rows on a line.
    #[arg(long, global = true)]
    setups: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Hidden ranks, scores and setups from a folder of records.
    Facts { records: PathBuf, examples: PathBuf },
    /// Moves from a folder of records.
    Moves { weights: PathBuf, records: PathBuf, examples: PathBuf },
    /// Examples of every kind from self-play.
    Play { weights: PathBuf, earlier: PathBuf, games: u32, examples: PathBuf },
    /// Print how well the weights foresee the games that are held out.
    Measure { weights: PathBuf, records: PathBuf },
    /// Play until a sequential test tells whether the first player leads by `elo`, or not at all.
    Duel {
        /// Each a file of weights, and perhaps `@` and a JSON object with changes to the master's style.
        #[arg(num_args = 2, required = true)]
        players: Vec<String>,
        #[arg(long, default_value_t = Ruleset::Ucc)]
        ruleset: Ruleset,
        #[arg(long, default_value_t = 10_000)]
        positions: u64,
        #[arg(long, default_value_t = 30.0)]
        elo: f64,
        #[arg(long, default_value_t = 10_000)]
        games: u32,
    },
    /// Print what the analysis, with the embedded weights, says of errors planted in those games and of its own moves.
    Judge { records: PathBuf, own_games: u32 },
    /// Print what the analysis's verdicts really cost, in so many of those games.
    Losses { records: PathBuf, games: u32 },
    /// Print how the setups score that have each weakness that a review finds.
    Findings { records: PathBuf },
}

fn main() -> Result<()> {
    let Arguments { task, seed, setups } = Arguments::parse();
    let lines = setups.map(fs::read_to_string).transpose()?.unwrap_or_default();
    let setup = |line: &str| Setup::from_rows(&line.split_whitespace().collect::<Vec<_>>(), Side::Red, None);
    let listed = lines.lines().map(setup).collect::<std::result::Result<Vec<_>, _>>()?;
    let (mut made, rng) = (Examples::default(), &mut StdRng::seed_from_u64(seed));
    let read = |path: &Path| -> Result<Weights> { Ok(Weights::read(&fs::read(path)?)?) };
    let examples = match task {
        Task::Facts { records, examples } => {
            each_record(&records, false, &mut |record| made.add_facts(record, rng))?;
            listed.iter().for_each(|setup| made.add_model_setup(setup, rng));
            examples
        }
        Task::Moves { weights, records, examples } => {
            let weights = read(&weights)?;
            each_record(&records, false, &mut |record| made.add_moves(&weights, record, rng))?;
            examples
        }
        Task::Play { weights, earlier, games, examples } => {
            let league = League { weights: read(&weights)?, earlier: read(&earlier)?, listed };
            (0..games).for_each(|_| made.add_self_play(&league, rng));
            examples
        }
        Task::Measure { weights, records } => {
            let (weights, mut measures) = (read(&weights)?, Measures::default());
            each_record(&records, true, &mut |record| measures.add(&weights, record, rng))?;
            println!("{measures}");
            return Ok(());
        }
        Task::Duel { players, ruleset, positions, elo, games } => {
            let parts = |index: usize| players[index].split_once('@').unwrap_or((&players[index], "{}"));
            let weights = [read(parts(0).0.as_ref())?, read(parts(1).0.as_ref())?];
            let player =
                |index| serde_json::from_str(parts(index).1).map(|style| Player { weights: &weights[index], style });
            let terms = Match { positions, ..Match::new(ruleset.rules()) };
            duel(&terms, [player(0)?, player(1)?], elo, games, rng);
            return Ok(());
        }
        Task::Losses { records, games } => {
            let mut losses = Losses::default();
            each_record(&records, true, &mut |record| {
                if losses.games < games {
                    losses.add(record)
                }
            })?;
            print!("{losses}");
            return Ok(());
        }
        Task::Findings { records } => {
            let mut findings = Findings::default();
            each_record(&records, false, &mut |record| findings.add(record))?;
            print!("{findings}");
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
    Ok(made.write(&examples)?)
}

fn duel(terms: &Match, [mut first, mut second]: [Player; 2], elo: f64, games: u32, rng: &mut StdRng) {
    let mut tally = Tally::default();
    while tally.games() < games && tally.sprt(0.0, elo).is_none() {
        let side = Match::side_of_first(tally.games() + 1);
        let (red, blue) = if side == Side::Red { (&mut first, &mut second) } else { (&mut second, &mut first) };
        tally.add(side, terms.play_game(red, blue, rng).result);
    }
    println!(
        "{tally}\nSPRT: {}",
        tally.sprt(0.0, elo).map_or("undecided", |passed| if passed { "passed" } else { "failed" })
    );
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
