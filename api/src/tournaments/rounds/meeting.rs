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
    pub removed: Vec<Uuid>,
    /// The organiser too.
    pub arbiters: Vec<Uuid>,
}

impl Tournaments {
    pub async fn meeting(&self, id: Uuid, round: u32, board: u32) -> ApiResult<Meeting> {
        let tournament = self.stored(id).await?;
        let found = self.db.run(async |connection| store::boards::find(connection, id, round, board).await).await?;
        let players = found.ok_or(TournamentError::from(RoundError::NoSuchBoard))?.players;
        let mut removed = Vec::new();
        for player in [players.red, players.blue] {
            let found = self.db.run(async |connection| store::players::find(connection, id, player).await).await?;
            removed.extend(found.filter(|found| found.entry == Entry::Removed).map(|_| player));
        }
        Ok(Meeting { players, removed, arbiters: [tournament.arbiters, vec![tournament.organiser]].concat() })
    }
}
