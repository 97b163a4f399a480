//! `stratego replay`: draws a record in the terminal.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use clap::Args;
use stratego_engine::{Perspective, Timestamp, Visibility, printable};
use uuid::Uuid;

use super::files::read_record;

#[derive(Args)]
pub struct Replay {
    /// A record: our JSON, Gravon XML or a UCC log
    file: PathBuf,

    /// Draws the board after this many plies; 0 is the start [default: the last]
    #[arg(long, value_name = "N")]
    ply: Option<u16>,

    /// Whose eyes to look through: all, red, blue or spectator
    #[arg(long, default_value = "all", value_name = "P")]
    perspective: Perspective,
}

impl Replay {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let record = read_record(&self.file)?;
        let (game, log) = record.import(Uuid::nil(), Timestamp::UNIX_EPOCH, Uuid::nil(), Visibility::Private);
        let plies = game.header().ply;
        let frame = game.replay(log)?.frame(self.ply.unwrap_or(plies), self.perspective);
        let frame = frame.with_context(|| format!("The game has {plies} plies: choose --ply from 0 to {plies}."))?;
        let players = record.players().clone().map(|name| printable(&name));
        let board = frame.diagram(record.rules(), self.perspective);
        write!(io::stdout(), "{} (red) against {} (blue), {}\n{board}", players.red, players.blue, record.ruleset())?;
        Ok(ExitCode::SUCCESS)
    }
}
