//! How fast a client may do something.

use std::{hash::Hash, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, clock::Clock};

use crate::error::{Answer, Problem};

/// A burst that may be used at once, and then one more after each interval.
pub struct Rate<Key: Clone + Eq + Hash> {
    limiter: Option<DefaultKeyedRateLimiter<Key>>,
    of: &'static str,
}

impl<Key: Clone + Eq + Hash> Rate<Key> {
    pub(super) fn new(on: bool, of: &'static str, burst: u32, interval_ms: u64) -> Self {
        let quota = governor::Quota::with_period(Duration::from_millis(interval_ms)).zip(NonZeroU32::new(burst));
        Self {
            limiter: quota
                .filter(|_| on)
                .map(|(quota, burst)| DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst))),
            of,
        }
    }

    pub fn spend(&self, key: &Key) -> Answer<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter
            .check_key(key)
            .map_err(|denied| Problem::rate_limited(self.of, denied.wait_time_from(limiter.clock().now())))
    }

    pub(super) fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
