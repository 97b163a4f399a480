//! Giving time back after an outage. Any change to a game does that first; this reaches the games that nobody touches.

use std::sync::Arc;

use futures_util::future::join_all;

use crate::{
    games::{GameError, Games, store},
    platform::{ServerError, ServerResult},
};

const AT_ONCE: usize = 128;

pub(super) async fn give_time_back(games: Arc<Games>) -> ServerResult<()> {
    let Some(latest) = games.db.last_known_time().outages.last().cloned() else { return Ok(()) };
    for ids in store::due::running_clocks(&games.db).await?.chunks(AT_ONCE) {
        for outcome in join_all(ids.iter().map(|&id| games.apply_time(id))).await {
            match outcome {
                Ok(_) | Err(GameError::NotFound) => {}
                // This game's lost time is recorded as a stall, so the outage can be closed without it.
                Err(fault) if fault.is_stall() => ServerError::from(fault).report(),
                Err(error) => return Err(error.into()),
            }
        }
    }
    games.db.close_outages(latest.end).await
}
