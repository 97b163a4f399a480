//! `stratego postgres`: runs one of PostgreSQL's programs on the private database.

use std::{ffi::OsString, process::ExitCode};

use anyhow::Context;
use clap::Args;
use tokio::signal::unix::{SignalKind, signal};

use crate::{
    PrivatePostgres,
    platform::config::{self, PrivateConfig},
};

#[derive(Args)]
pub struct Postgres {
    #[command(flatten)]
    private: PrivateConfig,

    /// A client program, such as psql, pg_dump or pg_restore, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Postgres {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let (name, arguments) = self.command.split_first().context("Name a program, such as psql.")?;
        let open = if name == "pg_restore" { PrivatePostgres::share } else { PrivatePostgres::share_existing };
        let postgres = open(&self.private)?;
        if config::variable("DATABASE_URL").is_some() {
            super::report("This is the private database, and not the one that DATABASE_URL names.");
        }
        let mut client = postgres.client(name);
        // Ctrl-C is for the program: psql cancels a query with it, and would lose its database if this process ended.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let _ignored = runtime.block_on(async { signal(SignalKind::interrupt()) })?;
        let status = client.args(arguments).status().map_err(|error| {
            anyhow::anyhow!(
                "Cannot run {} ({error}): name one of PostgreSQL's programs, such as psql.",
                client.get_program().display()
            )
        })?;
        Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
    }
}
