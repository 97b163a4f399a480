//! Which database a command works on: the one that is named, or the private one.

use super::{PrivatePostgres, binaries, cluster};
use crate::platform::config::{DatabaseConfig, PrivateConfig};

/// The database to use, which is kept running if it is the private one.
pub struct Database {
    pub url: String,
    pub private: Option<PrivatePostgres>,
}

impl Database {
    /// For a server, which creates the private database if need be, and has it to itself.
    pub fn to_serve(config: &DatabaseConfig) -> anyhow::Result<Self> {
        Self::named_or(config, |private| {
            let data_dir = private.data_dir()?;
            PrivatePostgres::start(&data_dir, &binaries::find(private, cluster::version_in(&data_dir))?)
        })
    }

    /// For a command, which uses an existing database, whether or not a server is running on it.
    pub fn to_inspect(config: &DatabaseConfig) -> anyhow::Result<Self> {
        Self::named_or(config, PrivatePostgres::share_existing)
    }

    fn named_or(
        config: &DatabaseConfig,
        open: impl FnOnce(&PrivateConfig) -> anyhow::Result<PrivatePostgres>,
    ) -> anyhow::Result<Self> {
        if let Some(url) = config.database_url.as_ref().filter(|url| !url.trim().is_empty()) {
            return Ok(Self { url: url.clone(), private: None });
        }
        let private = open(&config.private)?;
        Ok(Self { url: private.url("postgres"), private: Some(private) })
    }
}
