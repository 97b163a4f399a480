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
    /// Records a stall if `error` is one. `at` is when the failed work began. Returns the error to pass on.
    pub(super) async fn note_failure(&self, id: Uuid, at: Timestamp, error: GameError) -> GameError {
        if !error.is_stall() {
            return error;
        }
        // Drop the cached game, so that the next change reads the game's row and learns of the stall.
        self.cache.remove(id);
        // The stall starts no later than any open outage, which will be closed without giving this game its time back.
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
