//! Work that no request starts. It is found in the database, so any server may do it and none is missed when one dies.

mod periodic;
mod runner;
#[cfg(test)]
mod tests;

use std::{fmt::Debug, hash::Hash, sync::Arc, time::Duration};

use prometheus_client::metrics::{
    counter::Counter,
    family::Family,
    histogram::{Histogram, exponential_buckets},
};
use tokio_util::sync::CancellationToken;

use super::{ServerResult, lanes::Lane, metrics};
use periodic::Periodic;
use runner::{OUTCOMES, Runner};

/// For how long a claim keeps other servers off an item. If the claimant dies, the item is due again after that.
pub const LEASE: Duration = Duration::from_secs(2);

/// A kind of work that comes in items. Doing an item twice must do no harm.
pub trait Job: Send + Sync + 'static {
    /// Names an item in the log, so it must hold no secret.
    type Item: Clone + Debug + Eq + Hash + Send + Sync;

    /// How many items may be under way. They are started in the order found.
    const CONCURRENCY: usize;

    /// Up to `most` items that are due. A job that claims them does so for [`LEASE`]; any other must leave out `skip`,
    /// which are under way or backing off.
    fn find(&self, most: usize, skip: &[Self::Item]) -> impl Future<Output = ServerResult<Vec<Self::Item>>> + Send;

    fn run(&self, item: &Self::Item) -> impl Future<Output = ServerResult<()>> + Send;

    /// Keeps all servers off a claimed item for `span` from now: while it takes long, and after it has failed.
    fn extend_lease(&self, _item: &Self::Item, _span: Duration) -> impl Future<Output = ServerResult<()>> + Send {
        async { Ok(()) }
    }

    /// Returns when it is time to look for more.
    fn wait(&self) -> impl Future<Output = ()> + Send;
}

/// Runs jobs until the server begins to stop.
#[derive(Clone)]
pub struct Jobs {
    lane: Lane,
    closing: CancellationToken,
    runs: Family<[(&'static str, &'static str); 2], Counter>,
    durations: Family<[(&'static str, &'static str); 1], Histogram>,
}

impl Jobs {
    pub fn new(closing: CancellationToken) -> Self {
        let durations: Family<_, _> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 7)));
        Self {
            lane: Lane::General,
            closing,
            runs: metrics::register("job_runs", "Items of background work, by how they ended", Family::default()),
            durations: metrics::register("job_duration_seconds", "Time that a job's item took", durations),
        }
    }

    /// For the jobs that keep games going.
    pub fn for_play(&self) -> Self {
        Self { lane: Lane::Play, ..self.clone() }
    }

    /// `name` is for the log and the metrics.
    pub fn spawn(&self, name: &'static str, job: impl Job) {
        let outcomes = OUTCOMES.map(|outcome| self.runs.get_or_create_owned(&[("job", name), ("outcome", outcome)]));
        let runner = Runner::new(name, job, outcomes, self.durations.get_or_create_owned(&[("job", name)]));
        tokio::spawn(self.closing.clone().run_until_cancelled_owned(self.lane.during(runner.run())));
    }

    /// Runs `round` on `state` at once, and again after each `pause`.
    pub fn every<State: Send + Sync + 'static, Round: Future<Output = ServerResult<()>> + Send>(
        &self,
        name: &'static str,
        pause: Duration,
        state: &Arc<State>,
        round: impl Fn(Arc<State>) -> Round + Send + Sync + 'static,
    ) {
        let state = state.clone();
        self.spawn(name, Periodic::new(pause, move || round(state.clone())));
    }
}
