//! The database: a pool of connections for each lane, and its clock. Each feature has its own SQL, in its `store`.
//!
//! A statement that writes is run with `execute` or `load`, never `get_result`: that returns at the first row, which
//! PostgreSQL may send before the commit.

mod batch;
mod clock;
mod connect;
mod error;
mod heartbeat;
mod link;
mod migrate;
mod replica;
mod statement;
mod tls;
mod url;

use std::{sync::Arc, time::Duration};

use deadpool::managed::QueueMode;
use diesel::{
    QueryResult,
    sql_types::{BigInt, Bool, Timestamptz},
};
use diesel_async::{
    AsyncPgConnection, RunQueryDsl,
    pooled_connection::{
        AsyncDieselConnectionManager, ManagerConfig, RecyclingMethod,
        deadpool::{Object, Pool},
    },
};
use futures_util::FutureExt;
use stratego_engine::Timestamp;

pub use batch::Batcher;
pub use clock::DatabaseTime;
pub use connect::Connector;
pub use error::{is_duplicate, is_lock_timeout};
pub use link::Link;
pub use statement::{Parameters, Statement, statement};

use super::{
    ServerError, ServerResult, deadline,
    lanes::{self, Lane},
    metrics,
};

pub type Connection = AsyncPgConnection;

/// How long one use of the database may take, the wait for a connection included.
const TIMEOUT: Duration = Duration::from_secs(4);
/// The time charged for abandoning a query: PostgreSQL takes a moment to notice, and the connection is replaced.
const ABANDONMENT: Duration = Duration::from_millis(50);
const DELETED_AT_ONCE: usize = 500;

#[derive(Clone)]
pub struct Db {
    /// In the order of [`Lane::BOTH`].
    pools: [Pool<Connection>; 2],
    connector: Connector,
    clock: Arc<clock::Clock>,
    heartbeat: Arc<heartbeat::Heartbeat>,
    replica: Option<Arc<replica::Replica>>,
}

impl Db {
    /// Connects, migrates and reads the time.
    pub async fn open(connector: Connector, connections: usize) -> anyhow::Result<Self> {
        migrate::run(&connector).await?;
        let db = Self::with_pools(connector, connections)?;
        db.register_metrics();
        db.run(async |connection| db.beat_on(connection).await).await?;
        Ok(db)
    }

    /// Connects for a command such as `stratego check`. It neither migrates nor reads the database's time.
    pub async fn inspect(connector: Connector) -> anyhow::Result<Self> {
        migrate::expect_current(&connector).await?;
        Self::with_pools(connector, 2)
    }

    /// Half of the `connections` are for play.
    fn with_pools(connector: Connector, connections: usize) -> anyhow::Result<Self> {
        let pool = |size| {
            let mut config = ManagerConfig::default();
            // A ping before each use costs a third of the throughput, and a closed connection is noticed without one.
            config.recycling_method = RecyclingMethod::Fast;
            let for_pool = connector.clone();
            config.custom_setup = Box::new(move |_| for_pool.clone().for_pool().boxed());
            // The connection used last has the warmest caches, in PostgreSQL and in the processor.
            let builder = Pool::builder(AsyncDieselConnectionManager::new_with_config("", config));
            builder.max_size(size).queue_mode(QueueMode::Lifo).build()
        };
        Ok(Self {
            pools: [pool(connections / 2)?, pool(connections.div_ceil(2))?],
            connector,
            clock: Arc::default(),
            heartbeat: Arc::new(heartbeat::Heartbeat::new()),
            replica: None,
        })
    }

    fn register_metrics(&self) {
        let gauge = |name, help, read: fn(deadpool::Status) -> usize| {
            let pools = self.pools.clone();
            metrics::register_gauge(name, help, move || pools.iter().map(|pool| read(pool.status())).sum());
        };
        gauge("database_connections", "Open connections in the pools", |pool| pool.size);
        gauge("database_connections_idle", "Pooled connections that are not in use", |pool| pool.available);
        gauge("database_waiting", "Uses of the database that wait for a connection", |pool| pool.waiting);
    }

    /// Does `work` on a connection from the current lane's pool, within the time limit.
    pub async fn run<T>(&self, work: impl AsyncFnOnce(&mut Connection) -> QueryResult<T>) -> ServerResult<T> {
        // Boxed, so that a request's future does not reserve memory for queries that most requests never make.
        Box::pin(with_timeout(async {
            let _turn = lanes::query_turn().await;
            let connection = self.pools[Lane::current() as usize].get().await;
            let connection = connection.map_err(|error| ServerError::Unavailable(error.to_string()))?;
            let mut in_use = InUse(None);
            let outcome = work(in_use.0.insert(connection)).await;
            let outcome = outcome.inspect_err(|error| self.heartbeat.note_error(error)).map_err(ServerError::from);
            if !matches!(outcome, Err(ServerError::Unavailable(_))) {
                drop(in_use.0.take());
            }
            outcome
        }))
        .await
    }

    /// A connection outside the pool and without its time limits, for work that takes long.
    pub async fn dedicated_connection(&self) -> ServerResult<Connection> {
        self.connector.plain().await
    }

    /// Repeats a statement that deletes up to `$2` rows that have expired by `$1`, until none is left.
    pub async fn delete_expired(&self, sql: &'static str) -> ServerResult<()> {
        let deleting = || statement::<Bool>(sql).bind::<Timestamptz>(self.now()).bind::<BigInt>(DELETED_AT_ONCE as i64);
        while self.run(async |connection| deleting().execute(connection).await).await? == DELETED_AT_ONCE {}
        Ok(())
    }

    /// The database's time, to the millisecond.
    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// The database's time, with the outages that the latest beat has seen.
    pub fn last_known_time(&self) -> DatabaseTime {
        self.clock.time()
    }
}

async fn with_timeout<T>(work: impl Future<Output = ServerResult<T>>) -> ServerResult<T> {
    let outcome = deadline::within(TIMEOUT, work).await;
    outcome.unwrap_or_else(|| Err(ServerError::Unavailable("the database did not answer in time".into())))
}

/// Closes a connection whose work was cut short, which also stops its query. Back in the pool it might be stalled, or
/// keep a transaction's locks.
struct InUse(Option<Object<Connection>>);

impl Drop for InUse {
    fn drop(&mut self) {
        if let Some(connection) = self.0.take() {
            drop(Object::take(connection));
            lanes::charge(ABANDONMENT);
        }
    }
}

/// Reads a name that the server itself has stored.
pub fn parse<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(name: &str) -> QueryResult<T> {
    name.parse().map_err(|error| diesel::result::Error::DeserializationError(Box::new(error)))
}

/// The one row of a statement that always has one.
pub fn only<T>(rows: Vec<T>) -> QueryResult<T> {
    rows.into_iter().next().ok_or(diesel::result::Error::NotFound)
}
