//! The usual news, a move, comes from the cache without a query.

use uuid::Uuid;

use super::Follow;
use crate::{
    games::{GameError, Snapshot},
    platform::{deadline, lanes::Lane},
};

impl Follow {
    /// The game at `version` or later, for a caller who has seen it in play. Only committed games are cached, and who
    /// may see a game in play never changes.
    pub(super) async fn in_play(&self, id: Uuid, caller: Option<Uuid>, version: i64) -> Result<Snapshot, GameError> {
        let current = || self.games.cached(id).filter(|cached| i64::from(cached.header().version) >= version);
        if let Some(cached) = current() {
            return Ok(cached);
        }
        let fetching = deadline::bounded(async {
            let _turn = self.fetches.lock((id, Lane::current())).await;
            match current() {
                Some(cached) => Ok(cached),
                None => self.games.read(id, caller).await,
            }
        });
        Box::pin(fetching).await
    }
}
