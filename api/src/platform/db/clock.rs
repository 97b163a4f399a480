//! The database's time, which all servers go by, and the outages that it has seen.

use std::{ops::Range, sync::Arc};

use chrono::{SubsecRound, TimeDelta};
use parking_lot::RwLock;
use stratego_engine::Timestamp;
use tokio::time::Instant;

/// The database's time, and the earlier outages whose time some game's clock may not have got back yet.
#[derive(Clone, Default)]
pub struct DatabaseTime {
    pub now: Timestamp,
    pub outages: Arc<[Range<Timestamp>]>,
}

/// The database's time, extrapolated between heartbeats so that asking for it costs no query.
#[derive(Default)]
pub(super) struct Clock(RwLock<Option<(Instant, DatabaseTime)>>);

impl Clock {
    pub(super) fn now(&self) -> Timestamp {
        self.0.read().as_ref().map(|(set, time)| (time.now + set.elapsed()).trunc_subsecs(3)).unwrap_or_default()
    }

    pub(super) fn time(&self) -> DatabaseTime {
        let outages = self.0.read().as_ref().map(|(_, time)| time.outages.clone());
        DatabaseTime { now: self.now(), outages: outages.unwrap_or_default() }
    }

    /// Sets the clock from the database's answer, `told`, to a query that went out at `sent`.
    pub(super) fn set(&self, sent: Instant, told: DatabaseTime) {
        let (answered, mut latest) = (Instant::now(), self.0.write());
        // The true time lies within one round trip after `told`. Staying put inside that span keeps `now` from jittering.
        let limit = told.now + (answered - sent) + TimeDelta::milliseconds(1);
        let own = latest.as_ref().map_or(told.now, |(set, time)| time.now + (answered - *set));
        *latest = Some((answered, DatabaseTime { now: own.clamp(told.now, limit), ..told }));
    }
}
