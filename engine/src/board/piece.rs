//! Ranks, and pieces as they stand on the board.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use crate::{Side, names::impl_names};

/// What a piece is, from the weakest to the strongest. Input may use the animals' names instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rank {
    /// Never moves; whoever takes it wins.
    Flag,
    /// Beats the marshal when it attacks.
    Spy,
    /// Runs any distance in a straight line.
    Scout,
    /// Beats bombs, unless the rules name another `defuser`.
    Miner,
    /// Classic number 4.
    Sergeant,
    /// Classic number 5.
    Lieutenant,
    /// Classic number 6.
    Captain,
    /// Classic number 7.
    Major,
    /// Classic number 8.
    Colonel,
    /// Classic number 9.
    General,
    /// The strongest piece that moves.
    Marshal,
    /// Never moves; beats every attacker but the `defuser`.
    Bomb,
}

impl_names!(Rank, "rank", Rank::animal);

const ANIMALS: [&str; 12] =
    ["apple", "mouse", "rabbit", "fox", "wolf", "tiger", "lion", "gorilla", "rhino", "grizzly", "elephant", "trap"];

impl Rank {
    /// The order in which armies are listed: marshal down to spy, then bomb and flag.
    pub const LISTED: [Self; 12] = {
        use Rank::*;
        [Marshal, General, Colonel, Major, Captain, Lieutenant, Sergeant, Miner, Scout, Spy, Bomb, Flag]
    };

    /// The character that stands for this rank in the rows of a setup.
    pub const fn symbol(self) -> char {
        b"FS23456789MB"[self as usize] as char
    }

    /// The rank with this symbol, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|rank| rank.symbol() == symbol.to_ascii_uppercase())
    }

    /// Its name in the animal edition.
    pub(super) const fn animal(self) -> &'static str {
        ANIMALS[self as usize]
    }

    /// False for the bomb and the flag.
    #[inline]
    pub const fn moves(self) -> bool {
        !matches!(self, Self::Flag | Self::Bomb)
    }
}

/// A piece with its true rank. Viewers get a [`SeenPiece`](crate::SeenPiece) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// What it is.
    pub rank: Rank,
    /// Whether it has ever moved or attacked.
    pub moved: bool,
    /// Whether a fight, a move or its own rescue has ever given its rank away.
    pub exposed: bool,
    /// Whether it has rescued another piece.
    pub has_rescued: bool,
    /// The ply of its latest fight, or of its own rescue; 0 before the first.
    pub(crate) fought_at: u16,
}

impl Piece {
    /// A piece as it is set up.
    pub const fn new(side: Side, rank: Rank) -> Self {
        Self { side, rank, moved: false, exposed: false, has_rescued: false, fought_at: 0 }
    }
}
