//! Who wins a fight.

use serde::{Deserialize, Serialize};

use crate::{Rank, Rules, names::named_enum};

named_enum! {
    /// How a fight ended.
    pub enum Outcome as "fight's outcome" {
        /// The attacker takes the square.
        AttackerWins = "attacker_wins",
        /// The defender stays.
        DefenderWins = "defender_wins",
        /// Both leave the board.
        BothLose = "both_lose",
    }
}

/// Two ranks that met, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            (Rank::Miner, Rank::Bomb) | (Rank::Spy, Rank::Marshal) => Outcome::AttackerWins,
            _ if attacker < defender => Outcome::DefenderWins,
            _ if attacker > defender || rules.attacker_wins_ties => Outcome::AttackerWins,
            _ => Outcome::BothLose,
        };
        Self { attacker, defender, outcome }
    }
}
