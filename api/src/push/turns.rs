//! Noticing a long turn, and a clock that runs low.
//!
//! While a game's turns are short, its watch looks again whenever the present turn would become long, and moves know
//! nothing of it. Once a turn is long the watch lies dormant, and the next move wakes it. So a game with a day for each
//! move costs nothing between its moves.

use std::{sync::Arc, time::Duration};

use chrono::TimeDelta;
use stratego_engine::{Header, Timestamp};
use uuid::Uuid;

use super::{
    Push,
    store::watches::{self, Look},
};
use crate::platform::{ServerResult, jobs::Job};

/// A player who answers sooner is at the board.
const LONG_TURN: TimeDelta = TimeDelta::seconds(20);
const GAMES_AT_ONCE: i64 = 200;
const POLL: Duration = Duration::from_millis(500);

pub(super) struct Watching(pub(super) Arc<Push>);

impl Job for Watching {
    type Item = Vec<Uuid>;
    const CONCURRENCY: usize = 1;

    async fn find(&self, _: usize, _: &[Vec<Uuid>]) -> ServerResult<Vec<Vec<Uuid>>> {
        let games = watches::claim(&self.0.db, GAMES_AT_ONCE).await?;
        Ok(Vec::from_iter(Some(games).filter(|games| !games.is_empty())))
    }

    async fn run(&self, games: &Vec<Uuid>) -> ServerResult<()> {
        let (db, headers) = (&self.0.db, self.0.games.headers(games).await?);
        let looks: Vec<Look> = headers.iter().flatten().filter_map(|header| look_at(header, db.now())).collect();
        let ended: Vec<Uuid> = games.iter().copied().filter(|&id| looks.iter().all(|look| look.game != id)).collect();
        watches::store(db, &looks, &ended).await
    }

    async fn wait(&self) {
        self.0.db.poll_after(POLL).await;
    }
}

/// `None` if the game is not in play.
fn look_at(header: &Header, now: Timestamp) -> Option<Look> {
    let (side, began_at) = (header.turn()?, header.turn_began_at()?);
    let deadline = header.deadline().filter(|_| header.settings.clock.is_some_and(|control| control.is_per_move()));
    let (long_at, low_at) = (began_at + LONG_TURN, deadline.map(|deadline| deadline - (deadline - began_at) / 10));
    Some(Look {
        game: header.id,
        ply: header.ply.into(),
        player: header.account(side),
        opponent: header.account(side.opponent()),
        is_long: long_at <= now,
        is_low: low_at.is_some_and(|at| at <= now),
        next_at: low_at.into_iter().chain([long_at]).filter(|&at| at > now).min(),
    })
}
