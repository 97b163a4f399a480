//! How games end.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::{Side, names::impl_names};

/// Why a game ended. Later releases may add reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The flag was taken.
    FlagCaptured,
    /// A side had no legal move left.
    NoMoves,
    /// Too many plies passed without a fight.
    QuietLimit,
    /// The game reached its greatest length.
    MoveLimit,
    /// A player gave up.
    Resigned,
    /// The players agreed.
    AgreedDraw,
    /// A clock ran out.
    Timeout,
    /// It was called off before play began, or stopped by a tournament's arbiter.
    Aborted,
    /// A player left, and the other claimed the win.
    Abandoned,
    /// In an imported record: a player broke the rules or crashed.
    Forfeit,
    /// An imported record does not say.
    Unknown,
    /// A tournament's arbiter decided it in play. It is not rated.
    Adjudicated,
}

impl_names!(Reason, "reason");

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameResult {
    /// `null` for a draw or an aborted game.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Reason,
}

impl GameResult {
    /// A win for `winner`.
    pub const fn won(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// An end without a winner.
    pub const fn undecided(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(formatter, "{winner} wins ({})", self.reason),
            None => write!(formatter, "no winner ({})", self.reason),
        }
    }
}
