//! Waiting for a game to pass a version.

use std::time::Duration;

use stratego_engine::{Status, View};
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::Follow;
use crate::{
    accounts::Visitor,
    games::SEEK_RENEWAL,
    http::{ApiResult, Credential, limits::Allowance},
    live::Topic,
    platform::{deadline, lanes},
};

impl Follow {
    /// The game once it is past `version` or finished, or as it is when `wait` is over.
    pub(super) async fn long_poll(&self, id: Uuid, visitor: Visitor, version: u32, wait: Duration) -> ApiResult<View> {
        let _place = self.limits.hold(Allowance::Streams, 1)?;
        let (subscription, until) = (self.hub.subscribe(Topic::Game(id)), Instant::now() + wait);
        loop {
            let snapshot = self.games.read_as(id, visitor.into()).await?;
            let is_news = snapshot.header().version > version || snapshot.header().status == Status::Finished;
            if is_news || Instant::now() >= until || self.limits.closing.is_cancelled() {
                return Ok(self.games.view(&snapshot, visitor.into()).await?);
            }
            let next_look = until.min(Instant::now() + SEEK_RENEWAL);
            self.limits.closing.run_until_cancelled(timeout_at(next_look, subscription.changes())).await;
            lanes::wait_to_start().await;
            deadline::renew();
            visitor.credential(&self.accounts).check().await?;
        }
    }
}
