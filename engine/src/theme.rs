//! What each edition calls and numbers the ranks.

use crate::{Rank, names::named_enum};

named_enum! {
    /// How pieces are labelled and numbered. It changes no rule.
    #[non_exhaustive]
    pub enum Theme as "theme" {
        /// Marshal 10 down to spy 1.
        Military = "military",
        /// Elephant 1 down to mouse 10.
        Animals = "animals",
    }
}

const ANIMALS: [&str; 12] =
    ["apple", "mouse", "rabbit", "fox", "wolf", "tiger", "lion", "gorilla", "rhino", "grizzly", "elephant", "trap"];

impl Theme {
    /// What this edition calls a rank.
    pub const fn label(self, rank: Rank) -> &'static str {
        match self {
            Self::Military => rank.name(),
            Self::Animals => ANIMALS[rank as usize],
        }
    }

    /// The number printed on the piece; the bomb and the flag have none.
    pub const fn number(self, rank: Rank) -> Option<u8> {
        match self {
            _ if !rank.moves() => None,
            Self::Military => Some(rank as u8),
            Self::Animals => Some(11 - rank as u8),
        }
    }
}
