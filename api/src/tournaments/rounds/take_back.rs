//! Taking back the latest round, before anything has happened in it.

use stratego_engine::Command;
use uuid::Uuid;

use super::RoundError;
use crate::{
    accounts::Member,
    games::GAME_BYTES,
    http::limits::Purpose,
    platform::db::Connection,
    tournaments::{
        Status, Tournament, TournamentError, TournamentResult, Tournaments,
        log::{Action, Deed},
        store::{self, boards::Board},
    },
};

impl Tournaments {
    /// Its games are aborted in the same transaction. The round then waits for an arbiter to start it again.
    pub(in crate::tournaments) async fn take_back(
        &self,
        id: Uuid,
        number: u32,
        member: Member,
    ) -> TournamentResult<()> {
        self.stored(id).await?.check_arbiter(&member)?;
        // Retry while its games keep changing. The request's deadline ends the loop.
        loop {
            let found = self.db.run(async |connection| store::rounds::find(connection, id, number).await).await?;
            let seen = found.ok_or(RoundError::NoSuchRound)?;
            let games: Vec<Uuid> = seen.boards.iter().filter_map(|board| board.game).collect();
            let stopped = self.games.stop(&games, &Command::Stop).await?;
            let is_unplayed = stopped.headers().filter(|game| game.ply == 0).count() == games.len();
            let taking = self.arbitrate(id, member, async |transaction, tournament| {
                tournament.check_unfinished()?;
                if number < tournament.round {
                    return Err(RoundError::NotLatest(tournament.round).into());
                }
                if store::rounds::find(transaction, id, number).await?.as_ref() != Some(&seen) {
                    return Err(TournamentError::GameChanged);
                }
                if !is_unplayed || seen.boards.iter().any(has_own_result) {
                    return Err(RoundError::UnderWay.into());
                }
                if seen.boards.iter().any(|board| is_awaited_at(board, member.id)) {
                    return Err(RoundError::OwnCheckIn.into());
                }
                if !stopped.store(transaction).await? {
                    return Err(TournamentError::GameChanged);
                }
                // The entries have paid for one game a round, and the round will need new ones.
                self.limits.store(games.len() as u64 * GAME_BYTES, Purpose::TournamentGame)?;
                remove_latest(transaction, tournament).await?;
                Ok(Some(Deed::of(Action::TakeBackRound).in_round(number)))
            });
            match taking.await {
                Err(TournamentError::GameChanged) => {}
                taken => return taken.map(|_| self.games.publish_stopped(stopped)),
            }
        }
    }
}

/// Not the forfeit that a round robin gives a withdrawn player's board when it is paired.
fn has_own_result(board: &Board) -> bool {
    board.result.is_some() && (board.game.is_some() || board.ruled_by.is_some())
}

/// Whether the player's opponent has come in vain. Taking the round back would erase the proof.
fn is_awaited_at(board: &Board, player: Uuid) -> bool {
    board.game.is_none() && board.side_of(player).is_some_and(|side| board.checked_in_at[side.opponent()].is_some())
}

async fn remove_latest(transaction: &mut Connection, tournament: &mut Tournament) -> TournamentResult<()> {
    store::rounds::delete_latest(transaction, tournament).await?;
    (tournament.round, tournament.next_round_at) = (tournament.round - 1, None);
    if tournament.round == 0 {
        (tournament.status, tournament.settings.starts_at) = (Status::Open, None);
        store::players::fix_seeds(transaction, tournament.id, &[]).await?;
        tournament.players = store::players::by_seed(transaction, tournament).await?.len() as u32;
    }
    Ok(())
}
