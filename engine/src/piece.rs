//! Ranks, and pieces as they stand on the board.

use crate::{Side, names::named_enum};

named_enum! {
    /// What a piece is, from the weakest to the strongest. Input may use the animals' names instead.
    pub enum Rank as "rank" {
        /// Never moves; whoever takes it wins.
        Flag = "flag" | "apple",
        /// Beats the marshal when it attacks.
        Spy = "spy" | "mouse",
        /// Runs any distance in a straight line.
        Scout = "scout" | "rabbit",
        /// Beats bombs.
        Miner = "miner" | "fox",
        /// Classic number 4.
        Sergeant = "sergeant" | "wolf",
        /// Classic number 5.
        Lieutenant = "lieutenant" | "tiger",
        /// Classic number 6.
        Captain = "captain" | "lion",
        /// Classic number 7.
        Major = "major" | "gorilla",
        /// Classic number 8.
        Colonel = "colonel" | "rhino",
        /// Classic number 9.
        General = "general" | "grizzly",
        /// The strongest piece that moves.
        Marshal = "marshal" | "elephant",
        /// Never moves; beats every attacker but the miner.
        Bomb = "bomb" | "trap",
    }
}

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

    /// False for the bomb and the flag.
    #[inline]
    pub const fn moves(self) -> bool {
        !matches!(self, Self::Flag | Self::Bomb)
    }
}

/// A piece with its true rank. Viewers get a [`SeenPiece`](crate::SeenPiece) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// What it is.
    pub rank: Rank,
    /// Whether it has ever moved or attacked.
    pub moved: bool,
    /// Whether a fight or a run has ever given its rank away.
    pub exposed: bool,
    /// The ply of its latest fight; 0 before the first.
    pub(crate) fought_at: u16,
}

impl Piece {
    /// A piece as it is set up.
    pub const fn new(side: Side, rank: Rank) -> Self {
        Self { side, rank, moved: false, exposed: false, fought_at: 0 }
    }
}
