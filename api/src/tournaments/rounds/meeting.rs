//! Who meets at a board.

use stratego_engine::BySide;
use uuid::Uuid;

use super::RoundError;
use crate::{
    http::ApiResult,
    tournaments::{Entry, TournamentError, Tournaments, store},
};

pub struct Meeting {
    pub players: BySide<Uuid>,
    /// The organiser too.
    pub arbiters: Vec<Uuid>,
}

impl Tournaments {
    pub async fn meeting(&self, id: Uuid, round: u32, board: u32) -> ApiResult<Meeting> {
        let tournament = self.stored(id).await?;
        let found = self.db.run(async |connection| store::boards::find(connection, id, round, board).await).await?;
        let players = found.ok_or(TournamentError::from(RoundError::NoSuchBoard))?.players;
        Ok(Meeting { players, arbiters: [tournament.arbiters, vec![tournament.organiser]].concat() })
    }

    pub async fn has_removed(&self, id: Uuid, player: Uuid) -> ApiResult<bool> {
        let found = self.db.run(async |connection| store::players::find(connection, id, player).await).await?;
        Ok(found.is_some_and(|found| found.entry == Entry::Removed))
    }
}
