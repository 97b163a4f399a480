//! Games as records.

use stratego_engine::{Entry, Game, Record};
use uuid::Uuid;

use super::{Games, load::corrupt};
use crate::error::Answer;

impl Games {
    /// The record of a game that the caller may replay.
    pub async fn record(&self, id: Uuid, caller: Option<Uuid>) -> Answer<Record> {
        let (snapshot, log) = self.played_out(id, caller).await?;
        self.record_of(snapshot.game(), &log).await
    }

    /// The record of a game in the archive. It passes the cache by, which one export would otherwise fill.
    pub async fn archived_record(&self, id: Uuid, version: u32) -> Answer<Record> {
        let log = self.db.entries(id, 1..=version).await?;
        let game = Game::from_log(id, &log).map_err(|bad| corrupt(id, bad))?;
        self.record_of(&game, &log).await
    }

    async fn record_of(&self, game: &Game, log: &[Entry]) -> Answer<Record> {
        let names = self.names(game.header().participants()).await?;
        Ok(game.replay(log)?.record(names))
    }
}
