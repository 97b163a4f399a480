//! The threads on which bots think, and how waiting turns share them.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use crate::platform::{ServerError, ServerResult};

/// Turns are served in order. A thread goes straight on to the next: under load, a detour through the async runtime
/// takes longer than a hurried turn.
pub(super) struct ThinkingPool {
    threads: ThreadPool,
    /// Each turn in the pool holds a clone, so the reference count gives the number of turns, even after a panic.
    turns: Arc<()>,
}

impl ThinkingPool {
    pub(super) fn new(threads: usize) -> anyhow::Result<Self> {
        // A panic fails just its own turn, which then has no answer.
        let builder = ThreadPoolBuilder::new().num_threads(threads).panic_handler(drop);
        Ok(Self { threads: builder.thread_name(|_| "bot".to_owned()).build()?, turns: Arc::default() })
    }

    /// `think` is given a function that says whether it may go on: for no longer than `budget`, nor than its share of
    /// the time until `deadline`. That share shrinks when more turns arrive.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        deadline: Instant,
        budget: Duration,
        think: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> ServerResult<T> {
        let (turns, threads) = (self.turns.clone(), self.threads.current_num_threads());
        let (reply, answer) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            let began = Instant::now();
            let may_think = || {
                let rounds = (Arc::strong_count(&turns) - 1).div_ceil(threads).max(1);
                began.elapsed() < budget.min(deadline.saturating_duration_since(began) / rounds as u32)
            };
            drop(reply.send(think(&may_think)));
        });
        answer.await.map_err(|_| ServerError::internal("the bot panicked"))
    }
}

#[cfg(test)]
mod tests {
    use std::{pin::pin, sync::mpsc};

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[tokio::test]
    async fn a_turn_that_began_alone_gives_way_to_those_that_arrive() {
        let (pool, deadline) = (ThinkingPool::new(1).unwrap(), Instant::now() + HOUR / 60);
        let (tell, told) = mpsc::channel();
        let mut first = pin!(pool.run(deadline, HOUR, move |may_think| {
            tell.send(may_think()).unwrap();
            while may_think() {}
            Instant::now()
        }));
        assert!(first.as_mut().now_or_never().is_none() && told.recv().unwrap());
        join_all((0..1000).map(|_| pool.run(deadline, HOUR, |_| ()))).await;
        // Alone, it would have thought up to the deadline.
        assert!(first.await.unwrap() < deadline);
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_turn() {
        let (pool, deadline) = (ThinkingPool::new(1).unwrap(), Instant::now() + HOUR);
        assert!(pool.run(deadline, HOUR, |_| -> bool { panic!("on purpose") }).await.is_err());
        assert!(pool.run(deadline, HOUR, |may_think| may_think()).await.unwrap());
    }
}
