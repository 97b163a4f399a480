//! What each edition calls and numbers the ranks.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use crate::{Rank, names::impl_names};

/// How pieces are labelled and numbered. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    /// Marshal 10 down to spy 1.
    Military,
    /// Elephant 1 down to mouse 10.
    Animals,
}

impl_names!(Theme, "theme");

impl Theme {
    /// What this edition calls a rank.
    pub const fn label(self, rank: Rank) -> &'static str {
        match self {
            Self::Military => rank.name(),
            Self::Animals => rank.animal(),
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
