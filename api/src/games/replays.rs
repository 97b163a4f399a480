//! Games that are played out, with their whole logs. Reading one is work for spare time, and is done once.

use std::sync::Arc;

use stratego_engine::{Perspective, Replay};
use uuid::Uuid;

use super::{GameError, Games, Snapshot, StoredLog};
use crate::platform::ServerError;

impl Games {
    /// A game of which the caller may know every rank.
    pub async fn played_out(&self, id: Uuid, caller: Option<Uuid>) -> Result<Snapshot, GameError> {
        Ok(self.replayable(id, caller, Some(Perspective::All)).await?.0)
    }

    /// A game that the caller may replay from the `wanted` perspective, and that one: by default the fullest allowed.
    pub async fn replayable(
        &self,
        id: Uuid,
        caller: Option<Uuid>,
        wanted: Option<Perspective>,
    ) -> Result<(Snapshot, Perspective), GameError> {
        let snapshot = self.read(id, caller).await?;
        snapshot.game().check_replayable()?;
        match wanted {
            _ if snapshot.access().shows_all_ranks(caller) => Ok((snapshot, wanted.unwrap_or(Perspective::All))),
            None | Some(Perspective::Spectator) => Ok((snapshot, Perspective::Spectator)),
            Some(_) => Err(GameError::Sealed),
        }
    }

    /// The replay if it is cached, for work that is small enough to do on the request's thread.
    pub fn cached_replay(&self, snapshot: &Snapshot) -> Option<Arc<Replay>> {
        self.cache.replays.get(&(snapshot.header().id, snapshot.header().version))
    }

    /// Does `work` in spare time. The replay is only lent, so that no waiting request keeps one outside the cache.
    pub async fn with_replay<T: Send + 'static>(
        &self,
        snapshot: &Snapshot,
        work: impl FnOnce(&Replay) -> T + Send + 'static,
    ) -> Result<T, GameError> {
        let (db, cache) = (self.db.clone(), self.cache.clone());
        let (id, version) = (snapshot.header().id, snapshot.header().version);
        let is_public_record = snapshot.row.as_ref().is_some_and(|row| row.is_finished && row.is_public);
        let working = async move || {
            let reading = async {
                let (game, log) = StoredLog { id, version, is_public_record }.whole_game(&db).await?;
                Ok::<_, GameError>(Arc::new(game.replay(log).map_err(ServerError::internal)?))
            };
            Ok(work(&*cache.replays.get_or_insert_async(&(id, version), reading).await?))
        };
        self.limits.spare_time.run(working).await
    }
}
