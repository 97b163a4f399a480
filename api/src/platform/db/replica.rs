//! A standby that takes reading off the primary. It decides nothing: callers ask it only for what the primary has allowed.

use std::{sync::Arc, time::Duration};

use chrono::TimeDelta;
use diesel::sql_types::{Nullable, Timestamptz, Uuid};
use diesel_async::RunQueryDsl;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use stratego_engine::Timestamp;

use super::{Connector, Db, only, statement};
use crate::platform::{ServerError, ServerResult, deadline, jobs::Jobs, metrics};

const LONGEST_LAG: TimeDelta = TimeDelta::seconds(5);
/// How long the replica may take. It leaves a request enough time to ask the primary instead.
const PATIENCE: Duration = Duration::from_millis(1500);
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);

pub(super) struct Replica {
    db: Db,
    /// `None` until the first check.
    is_up: Mutex<Option<bool>>,
    reads: Counter,
}

impl Db {
    /// The replica need not be there yet.
    pub fn with_replica(self, connector: Connector) -> anyhow::Result<Self> {
        let reads = metrics::register("replica_reads", "Reads that the replica has answered", Counter::default());
        let db = Self::with_pools(
            connector.following(&self.connector),
            self.pools.iter().map(|pool| pool.status().max_size).sum(),
        )?;
        let replica = Arc::new(Replica { db, is_up: Mutex::new(None), reads });
        let watched = replica.clone();
        metrics::register_gauge("replica_up", "Whether the replica is being used", move || watched.is_up().into());
        Ok(Self { replica: Some(replica), ..self })
    }

    pub fn watch_replica(&self, jobs: &Jobs) {
        let Some(replica) = &self.replica else { return };
        jobs.every("replica", BETWEEN_CHECKS, &Arc::new((self.clone(), replica.clone())), async |both| {
            let (primary, replica) = &*both;
            let ours = progress(primary).await?;
            replica.note(match patiently(progress(&replica.db)).await {
                Err(error) => Some(error.to_string()),
                Ok((installation, _)) if installation != ours.0 => Some("it is a copy of another database".into()),
                Ok((_, beat)) if beat < ours.1.map(|latest| latest - LONGEST_LAG) => Some("it lags".into()),
                Ok(_) => None,
            });
            Ok(())
        });
    }

    /// What `read` gets from the replica. `None` if there is none, it lags or is away, or `read` fails.
    pub async fn try_replica<T, Read>(&self, read: impl FnOnce(Db) -> Read) -> Option<T>
    where
        Read: Future<Output = ServerResult<T>>,
    {
        let replica = self.replica.as_ref().filter(|replica| replica.is_up())?;
        let outcome = Box::pin(patiently(read(replica.db.clone()))).await;
        match &outcome {
            Ok(_) => drop(replica.reads.inc()),
            Err(ServerError::Unavailable(cause)) => replica.note(Some(cause.clone())),
            // The replica may just lack the latest commits. If the data is damaged, the primary will say so.
            Err(ServerError::Internal(_)) => {}
        }
        outcome.ok()
    }

    pub fn has_replica(&self) -> bool {
        self.replica.is_some()
    }
}

impl Replica {
    fn is_up(&self) -> bool {
        *self.is_up.lock() == Some(true)
    }

    fn note(&self, obstacle: Option<String>) {
        if self.is_up.lock().replace(obstacle.is_none()) != Some(obstacle.is_none()) {
            match obstacle {
                Some(cause) => tracing::warn!(cause, "the replica is not used"),
                None => tracing::info!("the replica is used"),
            }
        }
    }
}

async fn patiently<T>(work: impl Future<Output = ServerResult<T>>) -> ServerResult<T> {
    let outcome = deadline::within(PATIENCE, work).await;
    outcome.unwrap_or_else(|| Err(ServerError::Unavailable("it did not answer in time".into())))
}

/// Which database it is, and its latest heartbeat.
async fn progress(db: &Db) -> ServerResult<(uuid::Uuid, Option<Timestamp>)> {
    let reading = statement::<(Uuid, Nullable<Timestamptz>)>(
        "SELECT id, (SELECT at FROM heartbeat WHERE one) FROM installation WHERE one",
    );
    db.run(async |connection| only(reading.load(connection).await?)).await
}
