//! Which cached tokens and names are still valid. The database logs each account whose tokens or name change.
//!
//! One query every two seconds serves all requests and streams, and a server without any makes none. A revocation puts
//! only its own account in doubt.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::watch;
use uuid::Uuid;

use super::store::revocations::{self as store, Line};
use crate::platform::{
    ServerResult,
    db::{Batcher, Db},
    lanes::Lane,
};

const TRUSTED_FOR: Duration = Duration::from_secs(2);
/// With more changed accounts than this, it is cheaper to invalidate the whole cache once.
const MOST_REMEMBERED: usize = 100_000;

/// How far this server had read the log when something was cached.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Epoch(u64);

pub(super) struct Revocations {
    known: Arc<Mutex<Known>>,
    reads: Batcher<(), ()>,
}

#[derive(Default)]
struct Known {
    /// The log's last line, and when it was asked for.
    last: Option<(Line, Instant)>,
    epoch: Epoch,
    /// Everything that was cached before this epoch is invalid.
    all_changed: Epoch,
    changed: HashMap<Uuid, Epoch>,
    /// The accounts that have a request open.
    watched: HashMap<Uuid, watch::Sender<()>>,
}

impl Revocations {
    pub(super) fn new(db: Db) -> Self {
        let known = Arc::<Mutex<Known>>::default();
        let reads = Batcher::spawn((db, known.clone()), |(db, known), askers| read(db, known, askers.len()).boxed());
        Self { known, reads }
    }

    /// The current epoch. Take it before reading the data that is to be cached under it.
    pub(super) async fn epoch(&self) -> ServerResult<Epoch> {
        let is_fresh = self.known.lock().last.is_some_and(|(_, asked)| asked.elapsed() < TRUSTED_FOR);
        if !is_fresh {
            Box::pin(self.read()).await?;
        }
        Ok(self.known.lock().epoch)
    }

    /// Whether what was cached of an account under this epoch still holds, as far as the latest [`epoch`](Self::epoch) knows.
    pub(super) fn holds(&self, account: Uuid, cached: Epoch) -> bool {
        let known = self.known.lock();
        cached >= known.changed.get(&account).copied().unwrap_or(known.all_changed)
    }

    /// Reads the log now, so that this server's own change applies at once. If that fails, it applies within 2 s.
    pub(super) async fn refresh(&self) {
        drop(self.read().await);
    }

    /// Tells of each change to the account, as long as [`poll`](Self::poll) is called.
    pub(super) fn subscribe(&self, account: Uuid) -> watch::Receiver<()> {
        self.known.lock().watched.entry(account).or_default().subscribe()
    }

    pub(super) async fn poll(&self) -> ServerResult<()> {
        self.known.lock().watched.retain(|_, watchers| !watchers.is_closed());
        let is_watched = !self.known.lock().watched.is_empty();
        if is_watched { self.epoch().await.map(drop) } else { Ok(()) }
    }

    /// Reads the log, always in play's lane: every move depends on it, and a single lane keeps the reads in order.
    async fn read(&self) -> ServerResult<()> {
        Lane::Play.during(self.reads.submit(())).await
    }
}

async fn read(db: &Db, known: &Mutex<Known>, askers: usize) -> ServerResult<Vec<()>> {
    let (asked, last) = (Instant::now(), known.lock().last.map(|(line, _)| line));
    let lines = store::from(db, last.map_or(i64::MAX, |line| line.number)).await?;
    known.lock().take(&lines, asked);
    Ok(vec![(); askers])
}

impl Known {
    /// `lines` begin with the last one that is known, unless that has been dropped from the log or lost in a restore.
    fn take(&mut self, lines: &[Line], asked: Instant) {
        self.epoch.0 += 1;
        match lines.split_first() {
            Some((&first, new))
                if self.last.is_some_and(|(last, _)| last == first) && self.changed.len() < MOST_REMEMBERED =>
            {
                for account in new.iter().map(|line| line.account) {
                    self.changed.insert(account, self.epoch);
                    self.watched.get(&account).inspect(|watchers| watchers.send_replace(()));
                }
            }
            _ => {
                (self.all_changed, self.changed) = (self.epoch, HashMap::new());
                self.watched.values().for_each(|watchers| watchers.send_replace(()));
            }
        }
        self.last = lines.last().map(|&line| (line, asked));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_wakes_only_its_account_and_a_log_that_does_not_follow_on_wakes_all() {
        let line =
            |number, stamp, account| Line { number, stamp: Uuid::from_u128(stamp), account: Uuid::from_u128(account) };
        let mut known = Known::default();
        known.take(&[line(7, 70, 9)], Instant::now());
        let mut watchers = [1, 2].map(|id| known.watched.entry(Uuid::from_u128(id)).or_default().subscribe());
        let mut woken_by = |lines: &[Line]| {
            known.take(lines, Instant::now());
            watchers.each_mut().map(|watcher| watcher.borrow_and_update().has_changed())
        };
        assert_eq!(woken_by(&[line(7, 70, 9)]), [false, false]);
        assert_eq!(woken_by(&[line(7, 70, 9), line(8, 80, 1)]), [true, false]);
        assert_eq!(woken_by(&[line(8, 81, 9)]), [true, true]);
    }
}
