//! Closing a round. These functions change a locked tournament, which the caller then saves.

use chrono::TimeDelta;
use diesel::QueryResult;
use stratego_engine::{Side, Timestamp};
use uuid::Uuid;

use crate::{
    platform::db::Connection,
    tournaments::{
        EndCause, Entry, Status, Tournament,
        store::{self, boards::Board},
    },
};

/// Closes the latest round if it has no undecided board. Call it only when one has just been decided, or the round
/// paired: a second closing would withdraw again whoever has come back.
pub(super) async fn close_if_decided(
    transaction: &mut Connection,
    tournament: &mut Tournament,
    now: Timestamp,
) -> QueryResult<()> {
    if tournament.status != Status::Running || store::boards::has_undecided(transaction, tournament.id).await? {
        return Ok(());
    }
    let field = store::rounds::field(transaction, tournament).await?;
    let absent = field.table.forfeited_twice(tournament.round as usize);
    let absent: Vec<Uuid> = absent.into_iter().map(|seed| field.players[seed].user).collect();
    store::players::drop_out(transaction, tournament, &absent).await?;
    schedule_next(tournament, now);
    Ok(())
}

/// For a tournament whose latest round was closed at this time.
pub fn schedule_next(tournament: &mut Tournament, closed_at: Timestamp) {
    if tournament.round >= tournament.last_round() {
        tournament.finish(EndCause::Completed, None);
    } else {
        let pause = tournament.settings.pause_s.map(|pause_s| TimeDelta::seconds(pause_s.into()));
        tournament.next_round_at = pause.map(|pause| closed_at + pause);
    }
}

/// After a correction of this board, brings its players back if they were withdrawn for forfeits that no longer stand.
pub(super) async fn undo_withdrawals(
    transaction: &mut Connection,
    tournament: &Tournament,
    board: &Board,
) -> QueryResult<()> {
    for side in Side::BOTH {
        let Some(mut player) = store::players::find(transaction, tournament.id, board.players[side]).await? else {
            continue;
        };
        let Some(round) = player.dropped_in else { continue };
        let field = store::rounds::field(transaction, tournament).await?;
        if field.table.forfeited_twice(round as usize).into_iter().all(|seed| field.players[seed].user != player.user) {
            (player.entry, player.dropped_in) = (Entry::Playing, None);
            store::players::save(transaction, tournament, &player).await?;
        }
    }
    Ok(())
}
