//! The proof that moves can be committed. A stretch in which no server gives it is an outage.
//!
//! Only the [`Link`](super::Link) beats. Whoever needs a new beat asks for one, so a flood of them costs no more than one.

use std::time::Duration;

use diesel::{
    data_types::PgInterval,
    prelude::*,
    result::Error,
    sql_types::{Array, Bool, Interval, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use parking_lot::Mutex;
use stratego_engine::Timestamp;
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{Connection, DatabaseTime, Db, error::is_disk_fault, only, statement, with_timeout};
use crate::platform::{ServerError, ServerResult, lanes::Lane};

const LONGEST_GAP: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_millis(250);
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
/// The pause between beats while no clock runs and no work is due.
const IDLE_PAUSE: Duration = Duration::from_secs(2);

const BEAT: &str = "
    SELECT moment, starts, ends,
        is_idle AND NOT EXISTS (SELECT FROM departures WHERE due_at <= moment)
            AND NOT EXISTS (SELECT FROM users WHERE suspended_until <= moment + $2)
            AND NOT EXISTS (SELECT FROM push_messages WHERE due_at <= moment + $2)
            AND NOT EXISTS (SELECT FROM push_watches WHERE due_at <= moment + $2)
            AND NOT EXISTS (SELECT FROM tournaments WHERE next_round_at <= moment + $2)
            AND NOT EXISTS (SELECT FROM games WHERE status = 'finished' AND tournament_id IS NOT NULL AND NOT reported),
        obstacle
    FROM beat($1, $2, $3)";

pub(super) struct Heartbeat {
    latest: watch::Sender<Beat>,
    wanted: Notify,
    /// Until this time, this server may be starting a clock that the latest beat has not seen.
    busy_until: Mutex<Instant>,
    /// Held while moves are being committed.
    commits: tokio::sync::Mutex<()>,
    trouble: Mutex<Trouble>,
}

struct Beat {
    sent: Instant,
    /// Whether the database is idle.
    outcome: ServerResult<bool>,
}

/// What this server has met since its latest beat, on other connections than the link.
#[derive(Default)]
struct Trouble {
    disk_fault: Option<String>,
    commit_failed: bool,
}

impl Heartbeat {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        Self {
            latest: watch::Sender::new(Beat { sent: now, outcome: Ok(false) }),
            wanted: Notify::new(),
            busy_until: Mutex::new(now),
            commits: tokio::sync::Mutex::default(),
            trouble: Mutex::default(),
        }
    }

    /// Passes a disk fault on to the next beat, which needs no room on the disk and so would not notice it.
    pub(super) fn note_error(&self, error: &Error) {
        if is_disk_fault(error) {
            self.trouble.lock().disk_fault = Some(error.to_string());
            self.wanted.notify_one();
        }
    }

    pub(super) fn publish(&self, sent: Instant, outcome: ServerResult<bool>) {
        self.latest.send_replace(Beat { sent, outcome });
    }

    /// Returns when the next beat is due.
    pub(super) async fn pause(&self) {
        let (sent, pause) = (self.latest.borrow().sent, if self.is_resting() { IDLE_PAUSE } else { PAUSE });
        drop(timeout(pause, self.wanted.notified()).await);
        sleep_until(sent + SHORTEST_PAUSE).await;
    }

    fn is_resting(&self) -> bool {
        matches!(self.latest.borrow().outcome, Ok(true)) && *self.busy_until.lock() <= Instant::now()
    }

    /// Whether the latest beat still shows that there has been no outage, and the next will follow in time.
    fn is_current(&self) -> bool {
        let is_resting = self.is_resting();
        let latest = self.latest.borrow();
        !is_resting && latest.outcome.is_ok() && latest.sent.elapsed() < LONGEST_GAP
    }
}

impl Db {
    /// The time, with every outage up to it. Always use this to start or judge a game's clock.
    pub async fn time(&self) -> ServerResult<DatabaseTime> {
        let is_current = self.heartbeat.is_current();
        *self.heartbeat.busy_until.lock() = Instant::now() + 2 * LONGEST_GAP;
        if is_current { Ok(self.clock.time()) } else { Box::pin(self.confirmed_time()).await }
    }

    /// Like [`time`](Self::time), but waits until a new beat has shown that moves can be committed.
    pub async fn confirmed_time(&self) -> ServerResult<DatabaseTime> {
        let (asked, mut beats) = (Instant::now(), self.heartbeat.latest.subscribe());
        self.heartbeat.wanted.notify_one();
        with_timeout(async {
            beats.wait_for(|beat| beat.sent >= asked).await.map_err(ServerError::internal)?.outcome.clone()
        })
        .await?;
        Ok(self.clock.time())
    }

    /// Returns when a job should look for work again: after `pause`, but not while the database is idle.
    pub async fn poll_after(&self, pause: Duration) {
        sleep(pause).await;
        drop(self.heartbeat.latest.subscribe().wait_for(|beat| !matches!(beat.outcome, Ok(true))).await);
    }

    /// Runs a commit of moves. Beats wait for it, so a commit that hangs is an outage even while the link answers.
    pub async fn holding_heartbeat<T>(&self, commit: impl Future<Output = ServerResult<T>>) -> ServerResult<T> {
        // Trouble in the general lane keeps no move from being taken, and must not stop everybody's clock.
        if Lane::current() != Lane::Play {
            return commit.await;
        }
        let _guard = self.heartbeat.commits.lock().await;
        let outcome = commit.await;
        if let Err(ServerError::Unavailable(_)) = outcome {
            self.heartbeat.trouble.lock().commit_failed = true;
        }
        outcome
    }

    /// Forgets the outages up to this one, once every clock has had the time back.
    pub async fn close_outages(&self, ended: Timestamp) -> ServerResult<()> {
        let closing = statement::<Bool>("DELETE FROM outages WHERE ended <= $1").bind::<Timestamptz>(ended);
        self.run(async |connection| closing.execute(connection).await).await?;
        self.confirmed_time().await.map(drop)
    }

    /// Makes one heartbeat. Returns the reason if the database answers but takes no moves.
    pub(super) async fn beat(&self, link: &mut Connection) -> ServerResult<Option<String>> {
        drop(self.heartbeat.commits.lock().await);
        if !self.heartbeat.trouble.lock().commit_failed {
            return with_timeout(async { Ok(self.beat_on(link).await?) }).await;
        }
        // Moves go through play's pool, so that must be shown to work again.
        let obstacle = self.run(async |connection| self.beat_on(connection).await).await?;
        self.heartbeat.trouble.lock().commit_failed = false;
        Ok(obstacle)
    }

    pub(super) async fn beat_on(&self, connection: &mut Connection) -> QueryResult<Option<String>> {
        type Row = (Timestamptz, Array<Timestamptz>, Array<Timestamptz>, Bool, Nullable<Text>);
        let interval = |span: Duration| PgInterval::from_microseconds(span.as_micros() as i64);
        let (sent, disk_fault) = (Instant::now(), self.heartbeat.trouble.lock().disk_fault.take());
        let beat = statement::<Row>(BEAT)
            .bind::<Interval>(interval(LONGEST_GAP))
            .bind::<Interval>(interval(2 * IDLE_PAUSE))
            .bind::<Nullable<Text>>(disk_fault);
        let (now, starts, ends, is_idle, obstacle): (_, Vec<Timestamp>, Vec<Timestamp>, _, Option<String>) =
            only(beat.load(connection).await?)?;
        let outages = match obstacle {
            None => starts.into_iter().zip(ends).map(|(began, ended)| began..ended).collect(),
            Some(_) => self.clock.time().outages,
        };
        self.clock.set(sent, DatabaseTime { now, outages });
        self.heartbeat.publish(sent, obstacle.clone().map(ServerError::Unavailable).map_or(Ok(is_idle), Err));
        Ok(obstacle)
    }
}
