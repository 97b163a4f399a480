//! Storing the time that this server's delays have cost players, before another server ends their games on time.

use std::{ops::Range, sync::Arc, time::Duration};

use stratego_engine::Timestamp;
use tokio::time::sleep;

use crate::{
    games::{CachedGame, GameError, Games, delays::Seat},
    platform::{ServerResult, jobs::Job},
};

const POLL: Duration = Duration::from_millis(100);

pub(super) struct GivingBack(pub(super) Arc<Games>);

impl Job for GivingBack {
    type Item = (Seat, Option<Range<Timestamp>>);
    const CONCURRENCY: usize = 128;

    async fn find(&self, most: usize, skip: &[Self::Item]) -> ServerResult<Vec<Self::Item>> {
        let (games, now) = (&self.0, self.0.db.now());
        // A busy server has many slow requests, and must not add a query for each.
        let may_have_lost = |((id, _), owed): &Self::Item| {
            let has_lost = |cached: Arc<CachedGame>| !games.delays.lost(cached.game.header(), now).is_empty();
            owed.is_some() || games.cache.get(*id).is_none_or(has_lost)
        };
        // A change that is under way gives the time back itself.
        let is_due = |item @ ((id, _), _): &Self::Item| !games.locks.is_locked(*id) && may_have_lost(item);
        let noticeable = games.delays.noticeable(now).into_iter();
        Ok(noticeable.filter(|item| !skip.contains(item) && is_due(item)).take(most).collect())
    }

    async fn run(&self, (seat @ (id, _), owed): &Self::Item) -> ServerResult<()> {
        match self.0.apply_time(*id).await {
            Ok(_) | Err(GameError::NotFound) => {}
            // The stall is recorded, and the clock gets the time back when the stall is over.
            Err(fault) if fault.is_stall() => {}
            Err(error) => return Err(error.into()),
        }
        self.0.delays.settle(*seat, owed.as_ref());
        Ok(())
    }

    async fn wait(&self) {
        sleep(POLL).await;
    }
}
