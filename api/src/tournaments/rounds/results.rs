//! How a board gets its result: from its game, or from an arbiter.

use serde_json::json;
use stratego_engine::{BoardResult, Command};
use uuid::Uuid;

use super::{BoardView, ChosenBoard, RoundError, progress};
use crate::{
    accounts::Member,
    games::{GameError, StoppedGames, reports},
    live::{News, announce},
    platform::{ServerError, db::Connection},
    tournaments::{
        Status, Tournament, TournamentError, TournamentResult, Tournaments,
        log::{self, Action, Deed},
        settings::Venue,
        store::{self, boards::Board},
    },
};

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

    /// Sets, corrects or clears a result. A game that has not ended is ended in the same transaction.
    pub(in crate::tournaments) async fn set_result(
        &self,
        id: Uuid,
        (round, number): (u32, u32),
        member: Member,
        result: Option<BoardResult>,
        reason: Option<&str>,
        players: Option<ChosenBoard>,
    ) -> TournamentResult<BoardView> {
        let tournament = self.stored(id).await?;
        tournament.check_arbiter(&member)?;
        let reason = reason.map(log::reason).transpose()?;
        // Retry while the game keeps changing. The request's deadline ends the loop.
        loop {
            let found =
                self.db.run(async |connection| store::boards::find(connection, id, round, number).await).await?;
            let seen = found.ok_or(RoundError::NoSuchBoard)?;
            if seen.side_of(member.id).is_some() {
                return Err(RoundError::OwnBoard.into());
            }
            if let Some(players) = &players {
                let names = self.names(id, [seen.players.red, seen.players.blue].into_iter()).await?;
                if !players.names(seen.players.map(|player| names(player).username)) {
                    return Err(RoundError::OtherPlayers.into());
                }
            }
            let is_repeat =
                seen.ruled_by.is_some() && seen.result == result && (reason.is_none() || seen.reason == reason);
            if is_repeat {
                return Ok(self.board_view(id, seen).await?);
            }
            if reason.is_none() && (tournament.settings.venue == Venue::Online || seen.result.is_some()) {
                return Err(RoundError::NoReason.into());
            }
            let (reason, ruled_by) = (reason.clone(), Some(member.id));
            let ruled = Board { result, reason, ruled_by, ..seen.clone() };
            let stopped = self.adjudicate(&ruled).await?;
            let storing = self.arbitrate(id, member, async |transaction, tournament| {
                let is_as_seen = store::boards::find(transaction, id, round, number).await?.as_ref() == Some(&seen);
                if !is_as_seen || !stopped.store(transaction).await? {
                    return Err(TournamentError::GameChanged);
                }
                self.store_ruling(transaction, tournament, &seen, &ruled).await?;
                let details = json!({"result": result, "reason": ruled.reason, "was": seen.result});
                Ok(Some(Deed { board: Some(number), ..Deed::of(Action::SetResult).in_round(round).with(details) }))
            });
            match storing.await {
                Err(TournamentError::GameChanged) => continue,
                stored => drop(stored?),
            }
            self.games.publish_stopped(stopped);
            return Ok(self.board_view(id, ruled).await?);
        }
    }

    async fn adjudicate(&self, board: &Board) -> TournamentResult<StoppedGames> {
        let command = Command::Adjudicate(board.result.and_then(BoardResult::winner));
        match self.games.stop(board.game.as_slice(), &command).await {
            // A damaged game must not keep the tournament from going on.
            Err(GameError::Server(damage @ ServerError::Internal(_))) => {
                damage.report();
                Ok(StoppedGames::default())
            }
            stopped => Ok(stopped?),
        }
    }

    async fn store_ruling(
        &self,
        transaction: &mut Connection,
        tournament: &mut Tournament,
        before: &Board,
        board: &Board,
    ) -> TournamentResult<()> {
        if board.result.is_none() {
            if board.game.is_some() || board.round < tournament.round || tournament.status != Status::Running {
                return Err(RoundError::NotClearable.into());
            }
            tournament.next_round_at = None;
        }
        store::boards::update(transaction, tournament.id, board).await?;
        match before.result {
            None => progress::close_if_decided(transaction, tournament, self.db.now()).await?,
            Some(_) => progress::undo_withdrawals(transaction, tournament, board).await?,
        }
        if let Some(game) = board.game {
            announce(transaction, &[News::Details(game)]).await?;
        }
        Ok(())
    }
}
