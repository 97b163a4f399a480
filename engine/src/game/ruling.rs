//! What a game counts as in its tournament.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use crate::{Header, Side, User, names::impl_names};

/// Who won, or who did not play. With `both_lose` the game was played, and each gets the points of a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each name says it")]
pub enum BoardResult {
    Red,
    Blue,
    Draw,
    RedForfeits,
    BlueForfeits,
    BothForfeit,
    BothLose,
}

impl_names!(BoardResult, "result");

/// An arbiter's decision about a tournament's game. The tournament counts it in place of the game's own result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Ruling {
    /// What the board counts as.
    pub result: BoardResult,
    /// Why, in the arbiter's words.
    pub reason: String,
    /// Who decided; `null` in a ruling from before release 0.3.0.
    pub by: Option<User>,
}

impl BoardResult {
    /// What a finished game gives its board.
    pub fn of(game: &Header) -> Self {
        let forfeit = Self::forfeit(game.is_forfeited_by(Side::Red), game.is_forfeited_by(Side::Blue));
        forfeit.unwrap_or(match game.result.and_then(|result| result.winner) {
            Some(Side::Red) => Self::Red,
            Some(Side::Blue) => Self::Blue,
            None => Self::Draw,
        })
    }

    /// `None` if neither forfeits.
    pub fn forfeit(by_red: bool, by_blue: bool) -> Option<Self> {
        match (by_red, by_blue) {
            (true, true) => Some(Self::BothForfeit),
            (true, false) => Some(Self::RedForfeits),
            (false, true) => Some(Self::BlueForfeits),
            (false, false) => None,
        }
    }

    /// The side that gets the points of a win.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Red | Self::BlueForfeits => Some(Side::Red),
            Self::Blue | Self::RedForfeits => Some(Side::Blue),
            Self::Draw | Self::BothForfeit | Self::BothLose => None,
        }
    }
}
