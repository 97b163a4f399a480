//! Whom a player wants to be paired with.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use crate::{UserKind, names::impl_names};

/// What a seek asks of an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Wishes {
    /// The largest difference in rating that is accepted; `null` for any.
    pub rating_range: Option<u32>,
    /// The kind of opponent.
    pub opponents: Opponents,
}

/// Whom to be paired with. `people`: users and guests. `bots`: accounts run by programs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Opponents {
    /// People and bots.
    #[default]
    Anyone,
    /// Users and guests.
    People,
    /// Accounts run by programs.
    Bots,
}

impl_names!(Opponents, "kind of opponent");

impl Opponents {
    /// The group that an account of this kind is in.
    pub fn of(kind: UserKind) -> Self {
        if kind == UserKind::Bot { Self::Bots } else { Self::People }
    }
}
