//! The short answer to a move, for a client that keeps the board itself.

use serde::Serialize;
use stratego_engine::{Command, SeenEvent, Side, Status};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{GameError, Games, Snapshot, Viewer, load, store};
use crate::platform::ServerError;

/// The answer to a move with `Prefer: return=minimal`: its `moved` event, and where the game now stands.
#[derive(Serialize, ToSchema)]
pub struct MoveReceipt {
    #[serde(flatten)]
    pub event: SeenEvent,
    /// The `seq` of the game's last event.
    pub version: u32,
    /// How far the game has come.
    pub status: Status,
    /// How it ended.
    pub result: Option<stratego_engine::GameResult>,
}

impl Games {
    /// `after_ply` is the command's. With it the move may be a repeat, whose event lies further back.
    pub(super) async fn play_briefly(
        &self,
        id: Uuid,
        caller: Uuid,
        after_ply: Option<u32>,
        command: impl Fn(Side) -> Command,
    ) -> Result<MoveReceipt, GameError> {
        let snapshot = self.change_unseen(id, caller, |snapshot| Ok(command(snapshot.seat(caller)?).into())).await?;
        let header = snapshot.header();
        let event = self.seen_ply(&snapshot, caller, after_ply.map_or(header.ply, |ply| ply as u16 + 1)).await?;
        Ok(MoveReceipt { event, version: header.version, status: header.status, result: header.result })
    }

    async fn seen_ply(&self, snapshot: &Snapshot, caller: Uuid, ply: u16) -> Result<SeenEvent, GameError> {
        let (id, names) = (snapshot.header().id, self.names(snapshot).await?);
        let see = |seq, entry| snapshot.game().seen(seq, entry, snapshot.access().side(Viewer::player(caller)), &names);
        if let Some((seq, entry)) = snapshot.cached.recent_ply(ply) {
            return Ok(see(seq, entry));
        }
        let seq = Box::pin(store::log::seq_of_ply(&self.db, id, ply)).await;
        let seq = Box::pin(load::not_found_if_deleted(&self.db, id, seq)).await?;
        let entries = Box::pin(load::entries(&self.db, id, seq..=seq)).await?;
        Ok(see(seq, entries.first().ok_or_else(|| ServerError::internal("a ply has no event"))?))
    }
}
