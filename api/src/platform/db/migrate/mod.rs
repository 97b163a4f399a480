//! Bringing the schema up to date.

use anyhow::{anyhow, bail, ensure};
use diesel::{
    QueryResult,
    migration::MigrationSource,
    pg::Pg,
    sql_types::{Bool, Integer, Text},
};
use diesel_async::{
    AnsiTransactionManager, AsyncMigrationHarness, RunQueryDsl, SimpleAsyncConnection, TransactionManager,
};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Connection, Connector, only, statement::statement};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations");

/// Overrides the database's settings, so that a server that has waited sees what the one before it migrated, and a
/// server that vanishes halfway does not keep the lock.
const SETTINGS: &str = "
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '10min';
    SET LOCAL idle_in_transaction_session_timeout = '1min'";

/// Lets `protect.sql` tell what the migrations have created.
const NOTE_NAMES: &str = "
    SELECT set_config('stratego.names_before', ARRAY(
        SELECT relname FROM pg_class WHERE relnamespace = to_regnamespace(quote_ident(current_schema))
        UNION SELECT proname FROM pg_proc WHERE pronamespace = to_regnamespace(quote_ident(current_schema))
    )::text, true)";

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Migrates in one transaction, so that no table is ever open to other roles and the lock ends with the work.
pub(super) async fn run(connector: &Connector) -> anyhow::Result<()> {
    let (place, mut connection) = (connector.place(), connector.first().await?);
    check_encoding(&mut connection, &place).await?;
    let failed = |error: Failure| {
        anyhow!("Cannot migrate {place} ({error}): use a database of its own, in which the user may create tables.")
    };
    begin(&mut connection).await.map_err(|error| failed(error.into()))?;
    let mut harness = AsyncMigrationHarness::new(connection);
    let applied = harness.applied_migrations().map_err(failed)?;
    count_pending(&place, &applied.iter().map(ToString::to_string).collect::<Vec<_>>())?;
    harness.run_pending_migrations(MIGRATIONS).map_err(failed)?;
    finish(&mut harness.into_inner()).await.map_err(|error| failed(error.into()))
}

/// `SQL_ASCII` converts nothing, and so holds any text too.
async fn check_encoding(connection: &mut Connection, place: &str) -> anyhow::Result<()> {
    let encoding: String =
        statement::<Text>("SELECT current_setting('server_encoding')").get_result(connection).await?;
    ensure!(
        matches!(&*encoding, "UTF8" | "SQL_ASCII"),
        "The {place} has the encoding {encoding}, which cannot hold every name: make one with `createdb --encoding=UTF8 \
         --template=template0 --locale=C`, and restore a dump into it if this one has games."
    );
    Ok(())
}

async fn begin(connection: &mut Connection) -> QueryResult<()> {
    AnsiTransactionManager::begin_transaction(connection).await?;
    connection.batch_execute(SETTINGS).await?;
    take_turn(connection).await?;
    connection.batch_execute(NOTE_NAMES).await
}

/// Servers that start together migrate one after the other.
async fn take_turn(connection: &mut Connection) -> QueryResult<()> {
    let trying = statement::<Bool>("SELECT pg_try_advisory_xact_lock(hashtext('stratego migrations'))");
    if only::<bool>(trying.load(connection).await?)? {
        return Ok(());
    }
    let holders = statement::<Integer>(
        "SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
         WHERE datname = current_database() AND locktype = 'advisory' AND granted
             AND objid = hashtext('stratego migrations')::oid",
    );
    let holder = holders.load::<i32>(connection).await?.pop();
    tracing::warn!(holder, "waiting up to 10 minutes for the migration lock, which another session holds");
    connection.batch_execute("SELECT pg_advisory_xact_lock(hashtext('stratego migrations'))").await
}

async fn finish(connection: &mut Connection) -> QueryResult<()> {
    connection.batch_execute(include_str!("protect.sql")).await?;
    AnsiTransactionManager::commit_transaction(connection).await
}

/// Refuses a schema that is not exactly this program's. It avoids Diesel's harness, which would create a table.
pub(super) async fn expect_current(connector: &Connector) -> anyhow::Result<()> {
    let (place, mut connection) = (connector.place(), connector.first().await?);
    // With row security on, the tables would look empty to a role that does not own them. Off, it gets an error.
    connection.batch_execute("SET row_security = off").await?;
    let applied = statement::<Text>("SELECT version::text FROM __diesel_schema_migrations").load(&mut connection).await;
    let applied: Vec<String> = applied.map_err(|error| {
        anyhow!("No server has used {place} ({error}): name the database and the user that the server uses.")
    })?;
    ensure!(
        count_pending(&place, &applied)? == 0,
        "The {place} was written by an older release: use that one, or first start this server on it."
    );
    Ok(())
}

fn count_pending(place: &str, applied: &[String]) -> anyhow::Result<usize> {
    let known = MigrationSource::<Pg>::migrations(&MIGRATIONS).map_err(|error| anyhow!(error))?;
    let known: Vec<String> = known.iter().map(|migration| migration.name().version().to_string()).collect();
    if let Some(newer) = applied.iter().find(|version| !known.contains(version)) {
        bail!(
            "The {place} was written by a newer release (it has migration {newer}): run that release or a later one."
        );
    }
    Ok(known.len() - applied.len())
}
