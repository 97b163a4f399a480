//! What a bot makes of a position before it looks at any move.

use super::{beliefs::Beliefs, by_rank::ByRank, material::Material};
use crate::{BySide, Observation, Rank, Rules, Square, Squares};

/// What the parts of a bot share while it chooses one move.
pub(crate) struct Evaluation<'a> {
    pub(crate) seen: &'a Observation,
    pub(crate) material: &'a Material,
    /// About the enemy's pieces.
    pub(crate) beliefs: &'a Beliefs,
    /// What the enemy may believe of the observer's.
    pub(crate) appearances: &'a Beliefs,
    pub(crate) own: Squares,
    pub(crate) movers: Squares,
    pub(crate) enemies: Squares,
    /// Neither a lake nor taken.
    pub(crate) open: Squares,
    pub(crate) flag: Squares,
    /// 1 for a rank that may take two steps.
    pub(crate) steps_twice: ByRank,
}

impl<'a> Evaluation<'a> {
    pub(crate) fn new(seen: &'a Observation, material: &'a Material, beliefs: &'a BySide<Beliefs>) -> Self {
        let (own, enemies) = (seen.squares(seen.side()), seen.squares(seen.side().opponent()));
        Self {
            seen,
            material,
            beliefs: &beliefs[seen.side().opponent()],
            appearances: &beliefs[seen.side()],
            own,
            movers: seen.movers(),
            enemies,
            open: !(own | enemies | seen.rules().lake_squares()),
            flag: (own - seen.movers()).into_iter().filter(|&square| seen.rank(square) == Some(Rank::Flag)).collect(),
            steps_twice: ByRank::those(|rank| seen.rules().steps_twice(rank)),
        }
    }

    pub(crate) fn is_hidden(&self, square: Square) -> bool {
        self.seen.piece(square).is_some_and(|piece| !piece.exposed)
    }

    pub(crate) fn has_moved(&self, square: Square) -> bool {
        self.seen.piece(square).is_some_and(|piece| piece.moved)
    }

    pub(crate) fn attack_gain(&self, rank: Rank, hidden: bool, target: Square) -> f32 {
        self.material.attack(rank, hidden, self.beliefs.at(target), self.is_hidden(target))
    }

    /// The chance that one of the enemies on these squares would beat a rank by attacking it.
    pub(crate) fn risk_of_capture(&self, rank: Rank, from: Squares) -> f32 {
        let beaten: ByRank = self.material.defending[rank as usize].lost;
        let safe: f32 =
            (from & self.enemies).into_iter().map(|enemy| 1.0 - self.beliefs.at(enemy).expect(beaten)).product();
        1.0 - safe
    }

    /// The chance that one of these enemies would beat a rank on a square, from beside it or by a double step.
    pub(crate) fn risk_on(&self, rank: Rank, square: Square, among: Squares) -> f32 {
        let near = self.risk_of_capture(rank, square.neighbours() & among);
        // The piece may itself have stood in the way until now.
        let far = self.double_steps(square.into(), self.open | self.movers) & among & self.enemies;
        let beaten = self.material.defending[rank as usize].lost * self.steps_twice;
        (far - square).into_iter().fold(near, |risk, enemy| risk + (1.0 - risk) * self.beliefs.at(enemy).expect(beaten))
    }

    /// Where two steps lead from these squares across an open one, back included; nowhere if no rank may take them.
    #[inline]
    pub(crate) fn double_steps(&self, from: Squares, open: Squares) -> Squares {
        if self.seen.rules().captain_double_step { (from.neighbours() & open).neighbours() } else { Squares::EMPTY }
    }
}

/// The expected score that a logit stands for.
pub(crate) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// How long nothing has happened: 1 halfway to a draw by the quiet limit, or after 100 plies, and at most 2.
pub(crate) fn stall(quiet_plies: u16, rules: &Rules) -> f32 {
    (2.0 * f32::from(quiet_plies) / f32::from(rules.quiet_limit.unwrap_or(200).min(200))).min(2.0)
}
