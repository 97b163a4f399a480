//! The referee's side of the UCC 2012 protocol: a program that plays one game.

mod process;

use std::{process::Stdio, time::Duration};

use stratego_engine::{
    Move, Observation, Ply, Setup, Side,
    ucc::{self, Report},
};

use process::Process;

/// Added to the time for the first answer, for a runtime that is slow to start.
const START_UP: Duration = Duration::from_secs(3);

/// A running UCC program. When it fails to answer, the error says what it did instead.
pub(super) struct Agent {
    process: Process,
    /// The plies that the program has not been told yet, as lines of the protocol.
    news: String,
}

impl Agent {
    /// `errors` becomes its standard error.
    pub(super) fn start(path: &str, arguments: &[String], errors: Stdio) -> anyhow::Result<Self> {
        Ok(Self { process: Process::start(path, arguments, errors)?, news: String::new() })
    }

    /// `opponent` is one word.
    pub(super) async fn set_up(&mut self, side: Side, opponent: &str, limit: Duration) -> Result<Setup, String> {
        let greeting = format!("{} {opponent} 10 10\n", side.name().to_uppercase());
        let mut setup = Setup::default();
        for (index, row) in self.process.ask(&greeting, 4, limit + START_UP).await?.iter().enumerate() {
            ucc::read_setup_row(&mut setup, side, index, row)
                .ok_or_else(|| format!("{row:?} is not a row of ten pieces"))?;
        }
        setup.check_complete(&ucc::rules(), side).map_err(|faults| format!("its setup is not valid. {faults}"))?;
        Ok(setup)
    }

    /// Call this for each ply of either side. The program is sent them when it is next asked to move.
    pub(super) fn tell(&mut self, ply: Ply) {
        self.news += &format!("{} {}\n", ucc::write_move(ply.mv), Report::of(ply.fight));
    }

    /// A move, legal or not; `None` for a surrender.
    pub(super) async fn choose(&mut self, seen: &Observation, limit: Duration) -> Result<Option<Move>, String> {
        let news = if seen.ply() == 0 { "START\n".to_owned() } else { std::mem::take(&mut self.news) };
        let line = self.process.ask(&(news + &ucc::write_board(seen)), 1, limit).await?.concat();
        match ucc::read_move(&line) {
            _ if line == "SURRENDER" => Ok(None),
            Some((Some(mv), _)) => Ok(Some(mv)),
            Some((None, _)) => Err(format!("{line:?} leaves the board")),
            None => Err(format!("{line:?} is not a move")),
        }
    }

    pub(super) async fn quit(self) {
        self.process.quit().await;
    }
}
