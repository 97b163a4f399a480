//! The command line.

mod admin;
mod agent;
mod analyse;
mod arena;
mod bot;
mod check;
mod client;
mod connect;
mod files;
mod import;
mod postgres;
mod replay;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    app,
    platform::config::{self, Config},
};

const EXAMPLES: &str = "\
Examples:
  stratego                                     Serve on 127.0.0.1:8080, with its own database
  stratego --listen 0.0.0.0:8080               Let other machines in
  DATABASE_URL=postgres://… stratego           Use an existing PostgreSQL
  stratego postgres pg_dump -Fc -f games.dump  Back up the private database
  stratego check                               Look for damage in the database
  stratego admin grant ada                     Make an account an administrator
  stratego replay game.json --ply 40           Draw a recorded position
  stratego import --token T games.zip          Send an archive of records to a server
  stratego arena expert novice --games 20      Let two bots play a match
  stratego connect --token T -- ./agent        Put a UCC program online";

/// A Stratego server: play, follow and replay games over HTTP. Without a command it serves.
#[derive(Parser)]
#[command(name = "stratego", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Config),
    /// Replay every game in the database, and compare the lists, ratings and totals with the logs
    Check(check::Check),
    /// Make an account an administrator or an ordinary one again, or print a recovery code for it
    Admin(admin::Admin),
    /// Run psql, pg_dump or pg_restore on the private database, whether or not a server is running
    Postgres(postgres::Postgres),
    /// Check game records, without a server or a database
    Verify(verify::Verify),
    /// Draw a recorded game in the terminal
    Replay(replay::Replay),
    /// Judge each move of a recorded game from what its player knew, and print that as JSON
    Analyse(analyse::Analyse),
    /// Send game records to a server
    Import(import::Import),
    /// Play one game as an agent of the UCC 2012 protocol, on standard input and output
    Bot(bot::Bot),
    /// Referee a match between built-in bots, or programs that speak the UCC 2012 protocol
    Arena(arena::Arena),
    /// Play on a server, with a program that speaks the UCC 2012 protocol or with a built-in bot
    Connect(connect::Connect),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments = config::parse::<Arguments>(std::env::args_os()).unwrap_or_else(|error| error.exit());
    let outcome = match arguments.command.unwrap_or(Command::Serve(arguments.config)) {
        Command::Serve(config) => app::serve(config).map(|()| ExitCode::SUCCESS),
        Command::Check(check) => check.run(),
        Command::Admin(admin) => admin.run(),
        Command::Postgres(postgres) => postgres.run(),
        Command::Verify(verify) => verify.run(),
        Command::Replay(replay) => replay.run(),
        Command::Analyse(analyse) => analyse.run(),
        Command::Import(import) => import.run(),
        Command::Bot(bot) => bot.run(),
        Command::Arena(arena) => arena.run(),
        Command::Connect(connect) => connect.run(),
    };
    outcome.unwrap_or_else(|error| {
        // A broken pipe only means that a reader such as `head` has had enough, so it is not reported.
        if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            eprintln!("{}", stratego_engine::printable(&format!("{error:#}")));
        }
        ExitCode::FAILURE
    })
}

/// A progress bar on standard error, drawn only if that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Writes a line to standard error. It is made printable, since it may quote a server or a program.
fn report(line: impl std::fmt::Display) {
    writeln!(io::stderr(), "{}", stratego_engine::printable(&line.to_string())).ok();
}
