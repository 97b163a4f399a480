//! `stratego bot`: a built-in bot as an agent of the UCC 2012 protocol.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use clap::Args;
use stratego_engine::{
    Move, Ply, Side, Squares,
    bot::{Level, Observation},
    ucc::{self, Report},
};

/// The most bytes read as one line. The protocol's lines are far shorter.
pub(super) const LONGEST_LINE: u64 = 1024;

#[derive(Args)]
pub struct Bot {
    /// random, beginner, novice, amateur, expert or master
    #[arg(long, default_value = "expert")]
    level: Level,

    #[command(flatten)]
    thinking: Thinking,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Thinking {
    /// How long a built-in bot may think about a move, in milliseconds
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(..=Thinking::LONGEST_MS), value_name = "N")]
    think_ms: u64,
}

impl Thinking {
    pub(super) const LONGEST_MS: u64 = 600_000;

    pub(super) fn for_ms(think_ms: u64) -> Option<Self> {
        (think_ms <= Self::LONGEST_MS).then_some(Self { think_ms })
    }

    pub(super) fn choose(self, level: Level, seen: &Observation, is_interrupted: impl Fn() -> bool) -> Option<Move> {
        let until = Instant::now() + Duration::from_millis(self.think_ms);
        level.choose(seen, &mut rand::rng(), |_| Instant::now() < until && !is_interrupted())
    }
}

impl Bot {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Some(greeting) = read_line()? else { return Ok(ExitCode::SUCCESS) };
        let side = match greeting.split_whitespace().collect::<Vec<_>>()[..] {
            ["RED", .., "10", "10"] => Side::Red,
            ["BLUE", .., "10", "10"] => Side::Blue,
            _ => bail!("The first line must be like `RED opponent 10 10`, not {greeting:?}."),
        };
        let setup = self.level.set_up(&ucc::rules(), side, &mut rand::rng());
        writeln!(io::stdout(), "{}", ucc::write_setup(&setup, side).join("\n"))?;
        let mut seen = Observation::new(ucc::rules(), side, &setup, Squares::zone(side.opponent()));
        while self.take_turn(&mut seen)? {}
        Ok(ExitCode::SUCCESS)
    }

    /// False once the game is over.
    fn take_turn(&self, seen: &mut Observation) -> anyhow::Result<bool> {
        if !follow_move(seen)? {
            return Ok(false);
        }
        // Skip the ten rows of the board, which follow from the moves.
        for _ in 0..10 {
            if read_line()?.is_none() {
                return Ok(false);
            }
        }
        let answer =
            self.thinking.choose(self.level, seen, || false).map_or_else(|| "SURRENDER".to_owned(), ucc::write_move);
        writeln!(io::stdout(), "{answer}")?;
        follow_move(seen)
    }
}

/// Reads what has become of a move. False if it has ended the game.
fn follow_move(seen: &mut Observation) -> anyhow::Result<bool> {
    let Some(line) = read_line()?.filter(|line| !line.contains("SURRENDER")) else { return Ok(false) };
    if line == "START" {
        return Ok(true);
    }
    // After an illegal move the referee either says QUIT next, or the mover loses the turn.
    if line.ends_with("ILLEGAL") {
        seen.observe_pass();
        return Ok(true);
    }
    let told = ucc::read_move(&line).and_then(|(mv, words)| mv.zip(Report::read(&words)));
    match told.with_context(|| format!("Expected a move with its outcome, like `0 3 DOWN OK`, not {line:?}."))? {
        (mv, Report::Quiet) => seen.observe(Ply::new(mv, None, None)),
        (mv, Report::Fight(fight)) => seen.observe(Ply::new(mv, Some(fight), None)),
        (_, Report::FlagTaken) => return Ok(false),
    }
    Ok(true)
}

/// The next line that is not blank; `None` at `QUIT` or the end of input.
fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        line.clear();
        if io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    Ok(Some(String::from_utf8_lossy(line.trim_ascii()).into_owned()).filter(|line| !line.starts_with("QUIT")))
}
