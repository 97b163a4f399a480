//! Bringing the schema up to date.

use anyhow::{anyhow, bail};
use diesel::{migration::MigrationSource, pg::Pg};
use diesel_async::{AsyncMigrationHarness, SimpleAsyncConnection};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::Connector;

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations");

/// Servers that start together take turns. The lock ends with the connection.
const LOCK: &str = "SET lock_timeout = '10min'; SELECT pg_advisory_lock(hashtext('stratego migrations'))";

pub(super) async fn run(connector: &Connector) -> anyhow::Result<()> {
    let place = connector.place();
    let mut connection = connector.plain().await.map_err(|error| {
        anyhow!(
            "Cannot reach {place} ({error}): start it, correct DATABASE_URL, or unset that to use a private database."
        )
    })?;
    let failed = |error| {
        anyhow!("Cannot migrate {place} ({error}): use a database of its own, in which the user may create tables.")
    };
    connection.batch_execute(LOCK).await.map_err(|error| failed(error.into()))?;
    let mut harness = AsyncMigrationHarness::new(connection);
    let known = MigrationSource::<Pg>::migrations(&MIGRATIONS).map_err(failed)?;
    for applied in harness.applied_migrations().map_err(failed)? {
        if !known.iter().any(|migration| migration.name().version() == applied) {
            bail!(
                "The {place} was written by a newer release (it has migration {applied}): run that release or a later one."
            );
        }
    }
    harness.run_pending_migrations(MIGRATIONS).map_err(failed)?;
    Ok(())
}
