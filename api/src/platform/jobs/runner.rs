//! Runs one job. An item that fails or panics holds up no other, is logged once, and is tried again ever more rarely.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use prometheus_client::metrics::{counter::Counter, histogram::Histogram};
use tokio::time::{Instant, sleep};

use super::{Job, LEASE};
use crate::platform::{ServerError, ServerResult, catch_panic};

pub(super) const OUTCOMES: [&str; 3] = ["done", "unavailable", "failed"];
/// An outage is not the item's fault, so this pause does not grow.
const RETRY: Duration = Duration::from_millis(500);
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(300);

pub(super) struct Runner<J: Job> {
    name: &'static str,
    job: J,
    outcomes: [Counter; OUTCOMES.len()],
    durations: Histogram,
    running: Mutex<HashSet<J::Item>>,
    /// `None` stands for the search for items, which can fail as well.
    failing: Mutex<HashMap<Option<J::Item>, Backoff>>,
}

struct Backoff {
    span: Duration,
    until: Instant,
}

impl<J: Job> Runner<J> {
    pub(super) fn new(name: &'static str, job: J, outcomes: [Counter; 3], durations: Histogram) -> Self {
        Self { name, job, outcomes, durations, running: Mutex::default(), failing: Mutex::default() }
    }

    pub(super) async fn run(self) {
        // The stream is asked for more only while there is room, so no item waits with its lease running.
        let items = stream::unfold(true, |more| self.next_items(more)).flat_map(stream::iter);
        items.for_each_concurrent(J::CONCURRENCY, |item| self.run_item(item)).await;
    }

    /// Finds the next items. `more` means that the last search filled every free place; so does the returned flag.
    async fn next_items(&self, more: bool) -> Option<(Vec<J::Item>, bool)> {
        let search = async {
            if !more {
                self.job.wait().await;
            }
            let skip = self.not_due();
            let room = J::CONCURRENCY - self.running.lock().len();
            let mut items = self.job.find(room, &skip).await?;
            items.retain(|item| !skip.contains(item) && self.running.lock().insert(item.clone()));
            let is_full = items.len() == room;
            Ok((items, is_full))
        };
        match catch_panic(search).await {
            Ok(found) => {
                self.failing.lock().remove(&None);
                return Some(found);
            }
            Err(error) => sleep(self.failed(None, &error)).await,
        }
        Some((Vec::new(), true))
    }

    /// The items that are under way or backing off.
    fn not_due(&self) -> Vec<J::Item> {
        let (now, mut failing) = (Instant::now(), self.failing.lock());
        // Forget a failed item that has not come up again: another server has done it, or it is gone.
        failing.retain(|_, backoff| now < backoff.until + LONGEST_BACKOFF);
        let resting = failing.iter().filter(|(_, backoff)| now < backoff.until).filter_map(|(item, _)| item.as_ref());
        resting.chain(self.running.lock().iter()).cloned().collect()
    }

    async fn run_item(&self, item: J::Item) {
        let began = Instant::now();
        let outcome = catch_panic(self.run_with_lease(&item)).await;
        self.durations.observe(began.elapsed().as_secs_f64());
        match &outcome {
            Ok(()) => {
                self.outcomes[0].inc();
                if self.failing.lock().remove(&Some(item.clone())).is_some() {
                    tracing::info!(job = self.name, ?item, "an item that had failed is done");
                }
            }
            Err(error @ ServerError::Unavailable(_)) => sleep(self.failed(Some(&item), error)).await,
            Err(error) => {
                let backoff = self.failed(Some(&item), error);
                drop(catch_panic(self.job.extend_lease(&item, backoff)).await);
            }
        }
        self.running.lock().remove(&item);
    }

    async fn run_with_lease(&self, item: &J::Item) -> ServerResult<()> {
        let renew = async {
            loop {
                sleep(LEASE / 2).await;
                // If this fails, the worst is that the item is done twice.
                drop(self.job.extend_lease(item, LEASE).await);
            }
        };
        tokio::select! {
            outcome = self.job.run(item) => outcome,
            never = renew => never,
        }
    }

    /// Counts a failure, and says for how long to back off.
    fn failed(&self, item: Option<&J::Item>, error: &ServerError) -> Duration {
        let ServerError::Internal(cause) = error else {
            self.outcomes[1].inc();
            error.report();
            return RETRY;
        };
        self.outcomes[2].inc();
        let mut failing = self.failing.lock();
        let before = failing.get(&item.cloned()).map(|backoff| backoff.span);
        if before.is_none() {
            let subject = item.map_or_else(|| "looking for work".to_owned(), |item| format!("{item:?}"));
            ServerError::internal(format_args!("job {}, {subject}: {cause}", self.name)).report();
        }
        let span = before.map_or(FIRST_BACKOFF, |span| (2 * span).min(LONGEST_BACKOFF));
        failing.insert(item.cloned(), Backoff { span, until: Instant::now() + span });
        span
    }
}
