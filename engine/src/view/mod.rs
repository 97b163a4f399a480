//! What viewers get. Nothing else that comes from a game's pieces can be serialised.

mod change;
mod events;
mod observation;
mod replay;
mod summary;
mod table;
mod text;

use serde::Serialize;
use uuid::Uuid;

pub use change::{ChangedFields, ChangedSquares};
pub use events::{Happening, ReadyPiece, SeenEvent, Setups};
pub use observation::{Behaviour, InvalidGuess, Observation, ObservedPiece};
pub use replay::{Frame, Replay};
pub use summary::{ClockReading, Seat, SeatRating, Seats, Summary};
pub use table::{
    Captured, Perspective, RescueOptions, RescuesLeft, SeenFight, SeenMove, SeenPiece, SeenRescue, Table, Targets,
};

use crate::{Game, Setup, Side, Timestamp, User};

/// A game as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Game))]
pub struct View {
    /// What lists show too.
    #[serde(flatten)]
    pub summary: Summary,
    /// The pieces.
    #[serde(flatten)]
    pub table: Table,
}

impl Game {
    /// The game as one side sees it, or with `None` a spectator. `draft` is that side's own, and `names` looks
    /// accounts up.
    pub fn view(
        &self,
        viewer: Option<Side>,
        draft: Option<&Setup>,
        now: Timestamp,
        names: impl Fn(Uuid) -> User,
    ) -> View {
        View { summary: self.header.summary(viewer, now, names), table: self.table(viewer, draft) }
    }
}

impl Game {
    /// Brings an earlier [`observation`](Self::observation) of this game up to date, which costs only the plies since.
    pub fn update_observation(&self, seen: &mut Observation) {
        (seen.ply() + 1..=self.header.ply).filter_map(|ply| self.play.get(ply)).for_each(|ply| seen.observe(ply));
    }
}
