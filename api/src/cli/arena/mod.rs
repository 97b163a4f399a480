//! `stratego arena`: referees games between built-in bots and programs that speak the UCC 2012 protocol.

mod contender;
mod game;
mod report;
mod sprt;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    pin::pin,
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Context, ensure};
use clap::{Args, builder::ArgPredicate};
use futures_util::{StreamExt, stream};
use stratego_engine::{
    BySide, Record,
    bot::{Match, Tally},
    printable,
};

use super::{bot::Thinking, progress_bar};
use crate::platform::cancel_on_signal;
use contender::Contender;
use game::Terms;
use report::report;
use sprt::Sprt;

#[derive(Args)]
pub struct Arena {
    /// A built-in bot (random, beginner, novice, amateur, expert or master), or a program's command line in quotes.
    /// It is red in the first game
    #[arg(value_name = "A")]
    first: Contender,

    /// Its opponent, given in the same way
    #[arg(value_name = "B")]
    second: Contender,

    /// How many games to play; the colours alternate. With --sprt, the most, and 10000 by default
    #[arg(default_value_if("sprt", ArgPredicate::IsPresent, "10000"))]
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..), value_name = "N")]
    games: u32,

    /// Stops once it is known whether A leads by LOW or by HIGH Elo, with a 5% chance of error; for example 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// How long a built-in bot may think about a move, in milliseconds. With two numbers, A's time and B's
    #[arg(long, default_value = "40", value_parser = think_times, value_name = "N[,N]")]
    think_ms: [Thinking; 2],

    /// How many games to play at once; give each a core
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..), value_name = "N")]
    jobs: u8,

    /// Saves each game as a JSON record in this folder, which must be new or empty
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,

    #[command(flatten)]
    terms: Terms,
}

impl Arena {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.terms.check([&self.first, &self.second])?;
        if let Some(folder) = &self.save {
            let is_empty =
                fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder)).map(|mut files| files.next().is_none());
            let is_empty = is_empty.with_context(|| format!("Cannot save games in {}", folder.display()))?;
            ensure!(is_empty, "{} is not empty: choose another folder with --save.", folder.display());
        }
        let arena = Arc::new(self);
        // Games that are cut short end with the runtime, and their programs with them.
        let tally = tokio::runtime::Runtime::new()?.block_on(arena.play())?;
        let (first, second) = (printable(arena.first.name()), printable(arena.second.name()));
        write!(io::stdout(), "{}", report(tally, &first, &second, arena.sprt))?;
        Ok(if arena.is_over(tally) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn is_over(&self, tally: Tally) -> bool {
        tally.games() == self.games || self.sprt.is_some_and(|sprt| sprt.is_decided(tally))
    }

    /// Plays the match. If it is interrupted, returns the tally of the games finished so far.
    async fn play(self: &Arc<Self>) -> anyhow::Result<Tally> {
        let interrupted = &self.terms.interrupted;
        cancel_on_signal(interrupted)?;
        let (bar, mut tally) = (progress_bar(self.games.into()), Tally::default());
        let games = stream::iter(1..=self.games).map(|number| {
            let (arena, side) = (self.clone(), Match::side_of_first(number));
            tokio::spawn(async move {
                let contenders = BySide::from_fn(|seat| if seat == side { &arena.first } else { &arena.second });
                let thinking = BySide::from_fn(|seat| arena.think_ms[usize::from(seat != side)]);
                (number, side, arena.terms.play_game(contenders, thinking).await)
            })
        });
        let mut games = pin!(games.buffer_unordered(self.jobs.into()).take_until(interrupted.cancelled()));
        while let Some(game) = games.next().await {
            let (number, side, played) = game?;
            let played = played?;
            if let Some(forfeit) = &played.forfeit {
                bar.suspend(|| writeln!(io::stderr(), "Game {number}: {}", printable(forfeit)))?;
            }
            if let Some((folder, record)) = self.save.as_ref().zip(played.record.as_ref()) {
                save(&folder.join(format!("{number:04}.json")), record)?;
            }
            tally.add(side, played.result);
            bar.set_message(
                self.sprt.map_or_else(|| tally.to_string(), |it| format!("{tally}, {}", it.progress(tally))),
            );
            bar.inc(1);
            if self.is_over(tally) {
                // Also ends the thinking in games that are still under way.
                interrupted.cancel();
            }
        }
        bar.finish_and_clear();
        Ok(tally)
    }
}

fn think_times(text: &str) -> Result<[Thinking; 2], String> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    let time = |text: &str| Thinking::for_ms(text.trim().parse().ok()?);
    let wrong = || format!("give one number from 0 to {}, or two such as 400,40", Thinking::LONGEST_MS);
    time(first).zip(time(second)).map(Into::into).ok_or_else(wrong)
}

fn save(path: &Path, record: &Record) -> anyhow::Result<()> {
    fs::write(path, serde_json::to_string(&record.to_json())? + "\n")
        .with_context(|| format!("Cannot write {}", path.display()))
}
