//! One game's own outage: its log is damaged or its row is locked. When that is over, its clock gets the time back.

use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{GameError, Games, store};
use crate::platform::{ServerError, lanes::Ticket};

impl GameError {
    /// Whether it is a fault of one game, and not a refusal or an outage of all.
    pub fn is_stall(&self) -> bool {
        matches!(self, Self::Locked | Self::Server(ServerError::Internal(_)))
    }
}

impl Games {
    /// Records the stall if `error`, of something that began `at` that time, is one. Gives the error to pass on.
    pub(super) async fn note_failure(&self, id: Uuid, at: Timestamp, error: GameError) -> GameError {
        if !error.is_stall() {
            return error;
        }
        // A change to a cached game is decided without its row, which is what tells of the stall.
        self.cache.remove(id);
        // The game may have missed its share of an outage, which will be closed without it.
        let since = self.db.last_known_time().outages.first().map_or(at, |outage| outage.start.min(at));
        let seat = Ticket::current().payer.account.map(|account| (id, account));
        let since = seat.and_then(|seat| self.delays.earliest(seat)).map_or(since, |delayed| delayed.min(since));
        match store::stalls::record(&self.db, id, since).await {
            Ok(()) => {
                // The stall now stands for the caller's delay too.
                seat.inspect(|&seat| self.delays.forget(seat));
                error
            }
            Err(cause) => {
                ServerError::Unavailable(format!("game {id} is stalled, and noting that failed: {cause}")).into()
            }
        }
    }
}
