//! Who wins a fight.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use crate::{Rank, Rules, names::impl_names};

/// How a fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// The attacker takes the square.
    AttackerWins,
    /// The defender stays.
    DefenderWins,
    /// Both leave the board.
    BothLose,
}

impl_names!(Outcome, "fight's outcome");

/// Two ranks that met, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// The piece that moved.
    pub attacker: Rank,
    /// The piece that stood on the target.
    pub defender: Rank,
    /// Who won.
    pub outcome: Outcome,
}

impl Fight {
    /// Decides a fight.
    #[inline]
    pub fn between(attacker: Rank, defender: Rank, rules: &Rules) -> Self {
        let outcome = match (attacker, defender) {
            (_, Rank::Bomb) if attacker == rules.defuser => Outcome::AttackerWins,
            (_, Rank::Bomb) if rules.one_time_bombs => Outcome::BothLose,
            (Rank::Spy, Rank::Marshal) => Outcome::AttackerWins,
            _ if attacker < defender => Outcome::DefenderWins,
            _ if attacker > defender || rules.attacker_wins_ties => Outcome::AttackerWins,
            _ => Outcome::BothLose,
        };
        Self { attacker, defender, outcome }
    }
}
