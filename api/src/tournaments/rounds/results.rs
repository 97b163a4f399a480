//! How a board gets its result: from its game, or from the organiser.

use stratego_engine::{Header, Side};
use uuid::Uuid;

use super::{BoardView, RoundError, progress};
use crate::{
    accounts::Member,
    games::{GameError, StoppedGame, reports},
    platform::ServerError,
    tournaments::{
        TournamentResult, Tournaments,
        store::{self, boards::Board},
        system::BoardResult,
    },
};

const LONGEST_REASON: usize = 200;

impl BoardResult {
    /// What a finished game gives its board.
    pub fn of(game: &Header) -> Self {
        let forfeit = Self::forfeit(game.is_forfeited_by(Side::Red), game.is_forfeited_by(Side::Blue));
        forfeit.unwrap_or(match game.result.and_then(|result| result.winner) {
            Some(Side::Red) => Self::Red,
            Some(Side::Blue) => Self::Blue,
            None => Self::Draw,
        })
    }
}

impl Tournaments {
    /// Gives boards the results of their finished games. A damaged game holds up only its own board.
    pub(super) async fn take_results(&self, id: Uuid) -> TournamentResult<()> {
        let finished = reports::lacking(&self.db, id).await?;
        if finished.is_empty() {
            return Ok(());
        }
        let awaited = self.db.run(async |connection| store::boards::awaited_games(connection, id).await).await?;
        let (wanted, mut seen): (Vec<Uuid>, Vec<Uuid>) = finished.into_iter().partition(|game| awaited.contains(game));
        let headers = self.games.headers(&wanted).await?;
        let results: Vec<_> = headers.iter().flatten().map(|game| (game.id, BoardResult::of(game))).collect();
        let deciding = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            if store::boards::decide(transaction, id, &results).await? {
                progress::close_if_decided(transaction, &mut tournament, self.db.now()).await?;
                store::tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            }
            Ok(())
        });
        deciding.await?;
        seen.extend(results.iter().map(|&(game, _)| game));
        reports::note(&self.db, &seen).await?;
        if results.len() < wanted.len() {
            let damage = headers.into_iter().find_map(Result::err);
            return Err(damage.unwrap_or_else(|| ServerError::internal("a game's first event is missing")).into());
        }
        Ok(())
    }

    /// Sets or corrects a result. A game that has not ended is stopped in the same transaction.
    pub(in crate::tournaments) async fn set_result(
        &self,
        id: Uuid,
        (round, number): (u32, u32),
        member: Member,
        result: BoardResult,
        reason: &str,
    ) -> TournamentResult<BoardView> {
        self.stored(id).await?.check_organiser(&member)?;
        let reason = reason.trim();
        if !(1..=LONGEST_REASON).contains(&reason.chars().count()) || reason.contains(char::is_control) {
            return Err(RoundError::InvalidReason(LONGEST_REASON).into());
        }
        let board = self.db.run(async |connection| store::boards::find(connection, id, round, number).await).await?;
        let board =
            Board { result: Some(result), reason: Some(reason.to_owned()), ..board.ok_or(RoundError::NoSuchBoard)? };
        // Retry while the game keeps changing. The request's deadline ends the loop.
        loop {
            let stopped = self.stop_game(&board).await?;
            if self.store_result(id, &board, member, stopped.as_ref()).await? {
                if let Some(stopped) = stopped {
                    self.games.publish_stopped(stopped);
                }
                return Ok(self.board_view(board).await?);
            }
        }
    }

    async fn stop_game(&self, board: &Board) -> TournamentResult<Option<StoppedGame>> {
        let Some(game) = board.game else { return Ok(None) };
        match self.games.stop(game).await {
            // A damaged game must not keep the tournament from going on.
            Err(GameError::Server(damage @ ServerError::Internal(_))) => {
                damage.report();
                Ok(None)
            }
            stopped => Ok(stopped?),
        }
    }

    /// False, with nothing stored, if the game has changed since it was read.
    async fn store_result(
        &self,
        id: Uuid,
        board: &Board,
        member: Member,
        stopped: Option<&StoppedGame>,
    ) -> TournamentResult<bool> {
        let storing = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            if let Some(stopped) = stopped
                && !stopped.store(transaction).await?
            {
                return Ok(false);
            }
            let before = store::boards::find(transaction, id, board.round, board.number).await?;
            if before.as_ref() != Some(board) {
                store::boards::update(transaction, id, board).await?;
                if before.is_some_and(|before| before.result.is_none()) {
                    progress::close_if_decided(transaction, &mut tournament, self.db.now()).await?;
                }
                tournament.note_action(transaction, &member, "set_result").await?;
                store::tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            }
            Ok(true)
        });
        storing.await
    }
}
