//! A player's request in a game is timed, so that the clock gets back what a delay or failure costs.

use uuid::Uuid;

use super::{
    Games,
    delays::{Seat, Waiting},
};
use crate::platform::{KeyedGuard, ServerError, ServerResult, deadline, lanes::Lane};

/// A seat's one request that is under way.
pub struct Turn<'a> {
    waiting: Waiting<'a>,
    _guard: KeyedGuard<Seat>,
}

impl Games {
    /// Call it before the token is checked. The wait behind the player's own requests is not timed.
    pub async fn take_turn(&self, id: Uuid, account: Uuid) -> ServerResult<Turn<'_>> {
        let _guard = deadline::bounded(async { Ok::<_, ServerError>(self.seats.lock((id, account)).await) }).await?;
        Ok(Turn { waiting: self.delays.begin(&self.db, (id, account)), _guard })
    }
}

impl Turn<'_> {
    /// `has_failed` if the answer is a fault of the server's.
    pub fn end(mut self, has_failed: bool) {
        self.waiting.has_failed = Some(has_failed && Lane::current() == Lane::Play);
    }
}
