//! Threads of one's own.

use std::{process, sync::Arc};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use serde::{Deserialize, Serialize};

#[derive(Debug, thiserror::Error)]
#[error("The threads could not start: {0}")]
pub struct NoThreads(#[from] rayon::ThreadPoolBuildError);

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Threads {
    /// As it was asked for.
    count: usize,
    /// `None` for the caller's thread alone.
    pool: Option<Arc<ThreadPool>>,
    /// A fork has the pool but not its threads, and would wait for them for ever.
    process: u32,
}

impl TryFrom<usize> for Threads {
    type Error = NoThreads;

    /// With a `count` of 0 there is one for each core.
    fn try_from(count: usize) -> Result<Self, NoThreads> {
        let pool = (count != 1).then(|| ThreadPoolBuilder::new().num_threads(count).build()).transpose()?;
        Ok(Self { count, pool: pool.map(Arc::new), process: process::id() })
    }
}

impl From<Threads> for usize {
    fn from(threads: Threads) -> Self {
        threads.count
    }
}

impl Threads {
    /// Does `work` on one of the threads, so that several calls of [`map`](Self::map) in it wake them only once.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match self.pool() {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    pub fn map<T: Send, U: Send>(&self, items: impl Iterator<Item = T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
        let Some(pool) = self.pool() else { return items.map(work).collect() };
        let items: Vec<T> = items.collect();
        pool.install(|| items.into_par_iter().map(work).collect())
    }

    /// Starts `work`, and does not wait for it.
    pub fn spawn(&self, work: impl FnOnce() + Send + 'static) {
        match self.pool() {
            Some(pool) => pool.spawn(work),
            None => work(),
        }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        self.pool.as_deref().filter(|_| self.process == process::id())
    }
}
