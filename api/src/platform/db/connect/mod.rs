//! Opening connections.

mod hosts;
mod pooler;
mod raw;
mod schema;
mod wanted;

use std::sync::{Arc, OnceLock};

use anyhow::{anyhow, ensure};
use diesel::{ConnectionError, ConnectionResult};
use diesel_async::SimpleAsyncConnection;
use tokio::runtime::Handle;

use super::{Connection, url};
use crate::platform::{ServerError, ServerResult, config};
use hosts::Hosts;
use wanted::Wanted;

/// A host's limits would cut migrations and checks short. Two of them are new in PostgreSQL 14 and 17.
const NO_LIMITS: &str = "
    SET statement_timeout = 0;
    SET idle_in_transaction_session_timeout = 0;
    SELECT set_config(name, '0', false) FROM unnest(ARRAY['idle_session_timeout', 'transaction_timeout']) AS name
    WHERE current_setting(name, true) IS NOT NULL";

/// The time-outs free whatever a lost server has left locked. Every statement is written for an index, and the planner
/// is held to that: it would otherwise keep a scan that it chose while a table was small. An answer promises a commit,
/// so `synchronous_commit` is not left off, nor kept from waiting for a synchronous standby. From
/// PostgreSQL 14 on, where its system allows it, a query stops when its connection is closed.
const SESSION: &str = "
    SET statement_timeout = '3500ms';
    SET idle_in_transaction_session_timeout = '3s';
    SET default_transaction_isolation = 'read committed';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off;
    DO $$ BEGIN SET client_connection_check_interval = '50ms';
    EXCEPTION WHEN undefined_object OR invalid_parameter_value THEN END $$;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') IN ('off', 'local')";

/// Knows where the database is.
#[derive(Clone)]
pub struct Connector {
    hosts: Arc<Hosts>,
    /// The schema with the server's tables, once the first connection has found it.
    schema: Arc<OnceLock<String>>,
    /// A connection dies with the runtime that opened it, so all are opened on the main one.
    runtime: Handle,
}

impl Connector {
    /// For a server, which needs the primary.
    pub fn new(url: &str) -> anyhow::Result<Self> {
        Self::with("DATABASE_URL", url, Wanted::for_serving)
    }

    /// For a command that only reads, and so may use a standby.
    pub fn for_reading(url: &str) -> anyhow::Result<Self> {
        Self::with("DATABASE_URL", url, Ok)
    }

    pub fn for_replica(url: &str) -> anyhow::Result<Self> {
        Self::with("STRATEGO_REPLICA_URL", url, Ok)
    }

    fn with(variable: &str, url: &str, narrow: fn(Wanted) -> anyhow::Result<Wanted>) -> anyhow::Result<Self> {
        let settings = url::parse(url.trim(), config::variable).map_err(|error| {
            anyhow!(
                "{variable} cannot be read ({}): write it as postgres://user:password@host:port/name.",
                error.root_cause()
            )
        })?;
        let wanted = narrow(Wanted::named(settings.target_session_attrs.as_deref())?)?;
        Ok(Self { hosts: Arc::new(Hosts::new(settings, wanted)?), schema: Arc::default(), runtime: Handle::current() })
    }

    /// Where the database is, without the password.
    pub fn place(&self) -> String {
        self.hosts.to_string()
    }

    /// The first connection of a command. If there is none to be had, the error says what to do.
    pub(super) async fn first(&self) -> anyhow::Result<Connection> {
        let place = self.place();
        let unreachable = |error| {
            anyhow!(
                "Cannot reach {place} ({error}): start it, correct DATABASE_URL, or unset that to use a private database."
            )
        };
        let mut first = self.hosts.connect().await.map_err(unreachable)?;
        let mut second = self.hosts.connect().await.map_err(unreachable)?;
        ensure!(
            !pooler::shares_sessions(&mut first, &mut second).await.map_err(unreachable)?,
            "The {place} is behind a transaction pooler, which loses locks, settings and notifications: give \
             DATABASE_URL the direct address (Neon: the host without -pooler; Supabase: port 5432), or use session \
             pooling (PgBouncer: pool_mode = session)."
        );
        let mut connection = first.into_connection().await.map_err(unreachable)?;
        connection.batch_execute(NO_LIMITS).await?;
        if let Some(schema) = schema::find(&mut connection, &place).await? {
            self.schema.get_or_init(|| schema);
        }
        self.prepare(&mut connection, "").await.map_err(unreachable)?;
        Ok(connection)
    }

    /// The same hosts, with the tables where those of `primary` are.
    pub(super) fn following(self, primary: &Self) -> Self {
        Self { schema: primary.schema.clone(), ..self }
    }

    async fn prepare(&self, connection: &mut Connection, settings: &str) -> ServerResult<()> {
        let path = self.schema.get().map(|name| format!("SET search_path = \"{}\"", name.replace('"', "\"\"")));
        Ok(connection.batch_execute(&format!("{NO_LIMITS}; {}; {settings}", path.unwrap_or_default())).await?)
    }

    /// The search for a host goes on if the caller gives up, so that the next caller gets past a silent one.
    async fn open(&self, settings: &str) -> ServerResult<Connection> {
        let hosts = self.hosts.clone();
        let opening = self.runtime.spawn(async move { hosts.connect().await?.into_connection().await });
        let mut connection = opening.await.map_err(|error| ServerError::Unavailable(error.to_string()))??;
        self.prepare(&mut connection, settings).await.map(|()| connection)
    }

    /// A connection without time limits.
    pub(super) async fn plain(&self) -> ServerResult<Connection> {
        self.open("").await
    }

    /// A connection for serving.
    pub(super) async fn connect(&self) -> ServerResult<Connection> {
        self.open(SESSION).await
    }

    pub(super) async fn for_pool(self) -> ConnectionResult<Connection> {
        self.connect().await.map_err(|error| ConnectionError::BadConnection(error.to_string()))
    }
}
