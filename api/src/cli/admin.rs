//! `stratego admin`: changes to an account that need direct access to the database.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;
use clap::{Args, ValueEnum};

use crate::{
    accounts::admin::{issue_recovery_code, set_admin},
    platform::{
        config::DatabaseConfig,
        db::{Connector, Db},
        postgres::Database,
    },
};

#[derive(Args)]
pub struct Admin {
    /// What to do
    action: Action,
    /// The name of a registered account
    #[arg(allow_hyphen_values = true)]
    name: String,
    #[command(flatten)]
    database: DatabaseConfig,
}

#[derive(Clone, Copy, ValueEnum)]
enum Action {
    /// Make the account an administrator
    Grant,
    /// Make it an ordinary account again
    Revoke,
    /// Print a recovery code for it, in place of any earlier one
    Recover,
}

impl Admin {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let database = Database::to_inspect(&self.database)?;
        let outcome = tokio::runtime::Runtime::new()?.block_on(self.act(&database.url))?;
        writeln!(io::stdout(), "{outcome}")?;
        Ok(ExitCode::SUCCESS)
    }

    async fn act(&self, url: &str) -> anyhow::Result<String> {
        let (db, name) = (Db::inspect(Connector::new(url)?).await?, &self.name);
        let outcome = match self.action {
            Action::Grant => set_admin(&db, name, true).await.map(|()| format!("{name} is an administrator.")),
            Action::Revoke => set_admin(&db, name, false).await.map(|()| format!("{name} is not an administrator.")),
            Action::Recover => issue_recovery_code(&db, None, name).await,
        };
        outcome.with_context(|| name.clone())
    }
}
