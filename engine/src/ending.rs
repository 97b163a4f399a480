//! How games end.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Side, names::named_enum};

named_enum! {
    /// Why a game ended. Later releases may add reasons.
    #[non_exhaustive]
    pub enum Reason as "reason" {
        /// The flag was taken.
        FlagCaptured = "flag_captured",
        /// A side had no legal move left.
        NoMoves = "no_moves",
        /// Too many plies passed without a fight.
        QuietLimit = "quiet_limit",
        /// The game reached its greatest length.
        MoveLimit = "move_limit",
        /// A player gave up.
        Resigned = "resigned",
        /// The players agreed.
        AgreedDraw = "agreed_draw",
        /// A clock ran out.
        Timeout = "timeout",
        /// It was called off before play began.
        Aborted = "aborted",
        /// In an imported record: a player left.
        Abandoned = "abandoned",
        /// In an imported record: a player broke the rules or crashed.
        Forfeit = "forfeit",
        /// An imported record does not say.
        Unknown = "unknown",
    }
}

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
