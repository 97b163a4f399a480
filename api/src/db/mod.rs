//! All Diesel and SQL.
//!
//! A statement that writes is run with `execute` or `load`, never `get_result`: that returns at the first row, which
//! PostgreSQL may send before the commit.

mod activity;
mod append;
mod archive;
mod audit;
mod batch;
mod connect;
mod drafts;
mod due;
mod error;
mod headers;
mod keys;
mod link;
mod lists;
mod log;
mod migrate;
mod program_tokens;
mod ratings;
mod saved_setups;
mod schema;
mod seeks;
mod sessions;
mod settle;
mod statement;
mod sweep;
mod time;
mod tls;
mod url;
mod users;

use std::{sync::Arc, time::Duration};

use deadpool::managed::QueueMode;
use diesel::QueryResult;
use diesel_async::{
    AsyncPgConnection,
    pooled_connection::{
        AsyncDieselConnectionManager, ManagerConfig, RecyclingMethod,
        deadpool::{Object, Pool},
    },
};
use futures_util::FutureExt;

pub use append::{Change, Creation};
pub use archive::ArchiveFilter;
pub use audit::StoredGame;
pub use batch::Batcher;
pub use connect::Connector;
pub use error::DbError;
pub use keys::{IdempotencyKey, KeyUse};
pub use link::{News, Signal};
pub use lists::{Filter, Listed};
pub use log::Head;
pub use ratings::Rating;
pub use saved_setups::SavedSetup;
pub use sessions::NewSession;
pub use time::Moment;
pub use users::Account;

use crate::deadline;

type Connection = AsyncPgConnection;
pub type DbResult<T> = Result<T, DbError>;

/// How long one use of the database may take, the wait for a connection included.
const PATIENCE: Duration = Duration::from_secs(4);

/// The database: a pool of connections, and its clock.
#[derive(Clone)]
pub struct Db {
    pool: Pool<Connection>,
    connector: Connector,
    clock: Arc<time::DbClock>,
}

pub struct PoolUse {
    pub size: usize,
    pub available: usize,
    pub waiting: usize,
}

impl Db {
    /// Connects, migrates and reads the time.
    pub async fn open(connector: Connector, connections: usize) -> anyhow::Result<Self> {
        migrate::run(&connector).await?;
        let db = Self::with_pool(connector, connections)?;
        db.beat().await?;
        Ok(db)
    }

    /// For reading alone: it changes no schema, and knows no time.
    pub async fn inspect(connector: Connector) -> anyhow::Result<Self> {
        migrate::expect_current(&connector).await?;
        Self::with_pool(connector, 1)
    }

    fn with_pool(connector: Connector, connections: usize) -> anyhow::Result<Self> {
        let mut config = ManagerConfig::default();
        // A ping before each use costs a third of the throughput, and a closed connection is noticed without one.
        config.recycling_method = RecyclingMethod::Fast;
        let for_pool = connector.clone();
        config.custom_setup = Box::new(move |_| for_pool.clone().for_pool().boxed());
        // The connection used last has the warmest caches, in PostgreSQL and in the processor.
        let pool = Pool::builder(AsyncDieselConnectionManager::new_with_config("", config))
            .max_size(connections)
            .queue_mode(QueueMode::Lifo)
            .build()?;
        Ok(Self { pool, connector, clock: Arc::default() })
    }

    pub fn pool_use(&self) -> PoolUse {
        let status = self.pool.status();
        PoolUse { size: status.size, available: status.available, waiting: status.waiting }
    }

    async fn run<T>(&self, work: impl AsyncFnOnce(&mut Connection) -> QueryResult<T>) -> DbResult<T> {
        // Boxed, or every request would carry the room for queries that most never make.
        Box::pin(patiently(async {
            let connection = self.pool.get().await.map_err(|error| DbError::Unavailable(error.to_string()))?;
            let mut lease = Lease(None);
            let outcome = work(lease.0.insert(connection)).await.map_err(DbError::from);
            if !matches!(outcome, Err(DbError::Unavailable(_))) {
                drop(lease.0.take());
            }
            outcome
        }))
        .await
    }
}

async fn patiently<T>(work: impl Future<Output = DbResult<T>>) -> DbResult<T> {
    let outcome = deadline::within(PATIENCE, work).await;
    outcome.unwrap_or_else(|| Err(DbError::Unavailable("the database did not answer in time".into())))
}

/// Closes a connection whose work was cut short. Back in the pool it might be stalled, or keep a transaction's locks.
struct Lease(Option<Object<Connection>>);

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}

/// Reads a name that the server itself has stored.
fn parse<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(name: &str) -> QueryResult<T> {
    name.parse().map_err(|error| diesel::result::Error::DeserializationError(Box::new(error)))
}

/// The one row of a statement that always has one.
fn only<T>(rows: Vec<T>) -> QueryResult<T> {
    rows.into_iter().next().ok_or(diesel::result::Error::NotFound)
}
