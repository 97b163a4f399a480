//! The command line.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{app, config::Config};

/// A Stratego server: play, follow and replay games over HTTP. Without a command it serves.
#[derive(Parser)]
#[command(name = "stratego", version, args_conflicts_with_subcommands = true)]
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
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command.unwrap_or(Command::Serve(arguments.config)) {
        Command::Serve(config) => app::serve(config),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{}", stratego_engine::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
