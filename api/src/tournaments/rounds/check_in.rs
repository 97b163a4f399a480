//! Meeting within a round's window. A board gets its game only when both players are there.

use std::slice;

use chrono::TimeDelta;
use uuid::Uuid;

use super::{BoardView, RoundError};
use crate::{
    http::limits::Allowance,
    live::{News, announce},
    push::{self, PushKind},
    tournaments::{Entry, TournamentError, TournamentResult, Tournaments, settings::Venue, store},
};

/// How long a player who has checked in counts as being there.
const PRESENCE: TimeDelta = TimeDelta::minutes(5);

impl Tournaments {
    pub(in crate::tournaments) async fn check_in(&self, id: Uuid, player: Uuid) -> TournamentResult<BoardView> {
        self.limits.spend(Allowance::TournamentJoins)?;
        let checking = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            if tournament.settings.venue == Venue::Table {
                return Err(RoundError::CheckInAtTable.into());
            }
            let own = store::boards::of_player(transaction, &tournament, player).await?;
            let own = own.filter(|board| board.result.is_none()).and_then(|it| Some((it.side_of(player)?, it)));
            let (side, mut board) = own.ok_or(RoundError::NotPaired)?;
            if board.game.is_some() {
                return Ok((board, None));
            }
            tournament.check_unfinished()?;
            if store::players::find(transaction, id, player).await?.is_some_and(|it| it.entry == Entry::Removed) {
                return Err(TournamentError::Removed);
            }
            let now = self.db.now();
            if store::rounds::closes_at(transaction, &tournament).await?.is_some_and(|at| at <= now) {
                return Err(RoundError::RoundClosed.into());
            }
            let before = board.checked_in_at[side].replace(now);
            board.game =
                board.checked_in_at[side.opponent()].filter(|&at| now - at <= PRESENCE).map(|_| Uuid::new_v4());
            store::boards::update(transaction, id, &board).await?;
            let games = self.seat(transaction, &tournament, slice::from_ref(&board)).await?;
            if board.game.is_none() {
                let awaited = board.players[side.opponent()];
                announce(transaction, &[News::Notices(awaited)]).await?;
                // A player who keeps checking in is still there, which is no news.
                if before.is_none_or(|at| now - at > PRESENCE) {
                    push::queue_for_tournament(transaction, PushKind::CheckIn, id, [(awaited, Some(player))]).await?;
                }
            }
            store::tournaments::save(transaction, &mut tournament, now).await?;
            Ok((board, Some(games)))
        });
        let (board, games) = checking.await?;
        if let Some(games) = games {
            self.games.publish_seated(games).await;
        }
        Ok(self.board_view(id, board).await?)
    }
}
