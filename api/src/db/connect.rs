//! Opening connections.

use std::{error::Error, sync::Arc};

use anyhow::anyhow;
use diesel::{ConnectionError, ConnectionResult};
use diesel_async::SimpleAsyncConnection;
use tokio::runtime::Handle;
use tokio_postgres::{Config, NoTls, config::Host};

use super::{Connection, DbError, DbResult, patiently};

/// The time-outs free whatever a lost server has left locked. Every statement is written for an index, and the planner
/// is held to that: it would otherwise keep a scan that it chose while a table was small. An answer promises a commit,
/// so `synchronous_commit` is not left off.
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
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Knows where the database is.
#[derive(Clone)]
pub struct Connector {
    config: Arc<Config>,
    /// A connection dies with the runtime that opened it, so all are opened on the main one.
    runtime: Handle,
}

impl Connector {
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let mut config: Config = url.trim().parse().map_err(|error| {
            anyhow!(
                "DATABASE_URL cannot be read ({}): write it as postgres://user:password@host:port/name.",
                cause(&error)
            )
        })?;
        if config.get_application_name().is_none() {
            config.application_name("stratego");
        }
        Ok(Self { config: Arc::new(config), runtime: Handle::current() })
    }

    /// Where the database is, without the password.
    pub fn place(&self) -> String {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(name)) => format!("{name}:{}", self.config.get_ports().first().unwrap_or(&5432)),
            Some(Host::Unix(folder)) => folder.display().to_string(),
            None => "an unnamed host".to_owned(),
        };
        format!("database {} at {host}", self.config.get_dbname().or(self.config.get_user()).unwrap_or("postgres"))
    }

    /// A connection with the database's own settings.
    pub(super) async fn plain(&self) -> DbResult<Connection> {
        let config = self.config.clone();
        let opening = self.runtime.spawn(patiently(async move {
            let (client, link) = config.connect(NoTls).await.map_err(unavailable)?;
            Connection::try_from_client_and_connection(client, link).await.map_err(unavailable)
        }));
        opening.await.map_err(unavailable)?
    }

    /// A connection for serving.
    pub(super) async fn connect(&self) -> DbResult<Connection> {
        let mut connection = self.plain().await?;
        connection.batch_execute(SESSION).await?;
        Ok(connection)
    }

    pub(super) async fn for_pool(self) -> ConnectionResult<Connection> {
        self.connect().await.map_err(|error| ConnectionError::BadConnection(error.to_string()))
    }
}

fn unavailable(error: impl Error) -> DbError {
    DbError::Unavailable(cause(&error))
}

/// tokio-postgres keeps what is worth telling in the innermost error.
fn cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string().replace('\n', " "), cause)
}
