//! Closing a round. These functions change a locked tournament, which the caller then saves.

use chrono::TimeDelta;
use diesel::QueryResult;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::{
    platform::db::Connection,
    tournaments::{Status, Tournament, store},
};

/// Closes the latest round if it has no undecided board. Call it only when one has just been decided, or the round
/// paired: a second closing would withdraw again whoever has come back.
pub(super) async fn close_if_decided(
    transaction: &mut Connection,
    tournament: &mut Tournament,
    now: Timestamp,
) -> QueryResult<()> {
    if tournament.status != Status::Running
        || !store::boards::awaited_games(transaction, tournament.id).await?.is_empty()
    {
        return Ok(());
    }
    let field = store::rounds::field(transaction, tournament).await?;
    let absent: Vec<Uuid> = field.table.forfeited_twice().into_iter().map(|seed| field.players[seed].user).collect();
    store::players::withdraw(transaction, tournament.id, &absent).await?;
    if tournament.round >= tournament.last_round() {
        tournament.finish();
    } else {
        tournament.next_round_at = tournament.settings.pause_s.map(|pause_s| now + TimeDelta::seconds(pause_s.into()));
    }
    Ok(())
}

impl Tournament {
    pub fn finish(&mut self) {
        self.status = Status::Finished;
        self.next_round_at = None;
    }
}
