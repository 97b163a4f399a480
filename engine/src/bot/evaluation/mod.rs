//! How good a position is, and what a bot makes of one before it looks at any move.

mod armies;
mod material;
mod patterns;
mod position;

pub(super) use armies::{Force, MATERIAL_INPUTS, lead};
pub(super) use material::{Material, POINTS, WIN, best_rescue};
pub(super) use patterns::PatternTable;
pub use position::expected_score;
pub(super) use position::{Judge, self_play_score};
#[cfg(feature = "training")]
pub(super) use {
    patterns::patterns,
    position::{human_score, logit, position_inputs},
};

use super::{Observation, Weights, beliefs::Beliefs, by_rank::ByRank, rescue};
use crate::{Move, Rank, Rules, Side, Square, Squares};

/// What a bot would give to play on in an even game, in points.
const CONTEMPT: f32 = 100.0;
/// So many repetitions cost a chaser as much again as a draw.
const PATIENCE: f32 = 10.0;
pub(super) const UNREACHABLE: u8 = 40;

/// What the parts of a bot share while it chooses one move.
pub(super) struct Evaluation<'a> {
    pub(super) seen: &'a Observation,
    pub(super) material: Material,
    /// About the enemy's pieces.
    pub(super) beliefs: Beliefs,
    /// What the enemy may believe of the observer's.
    pub(super) appearances: Beliefs,
    pub(super) own: Squares,
    pub(super) movers: Squares,
    pub(super) enemies: Squares,
    /// Neither a lake nor taken.
    pub(super) open: Squares,
    pub(super) flag: Squares,
    /// 1 for a rank that may take two steps.
    pub(super) steps_twice: ByRank,
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(seen: &'a Observation, material: Material, beliefs: impl Fn(Side) -> Beliefs) -> Self {
        let (own, enemies) = (seen.squares(seen.side()), seen.squares(seen.side().opponent()));
        Self {
            seen,
            material,
            beliefs: beliefs(seen.side().opponent()),
            appearances: beliefs(seen.side()),
            own,
            movers: seen.movers(),
            enemies,
            open: !(own | enemies | seen.rules().lake_squares()),
            flag: own.into_iter().filter(|&square| seen.rank(square) == Some(Rank::Flag)).collect(),
            steps_twice: ByRank::those(|rank| seen.rules().steps_twice(rank)),
        }
    }

    pub(super) fn inferred(weights: &Weights, seen: &'a Observation) -> Self {
        Self::new(seen, Material::new(weights, seen), |side| Beliefs::inferred(weights, seen, side))
    }

    pub(super) fn is_hidden(&self, square: Square) -> bool {
        self.seen.piece(square).is_some_and(|piece| !piece.exposed)
    }

    pub(super) fn has_moved(&self, square: Square) -> bool {
        self.seen.piece(square).is_some_and(|piece| piece.moved)
    }

    pub(super) fn attack_gain(&self, rank: Rank, hidden: bool, target: Square) -> f32 {
        self.material.attack(rank, hidden, self.beliefs.at(target), self.is_hidden(target))
    }

    /// What a move gains that the search cannot see: it knows neither rescues nor repetitions.
    pub(super) fn unsearched(&self, mv: Move) -> f32 {
        let has_rescues = self.seen.rules().rescues > 0;
        (if has_rescues { rescue::progress(self, mv) } else { 0.0 }) - self.repetition_cost(mv)
    }

    /// The oftener a position has stood, the more it is a draw, which gives up the lead.
    fn repetition_cost(&self, mv: Move) -> f32 {
        let times = f32::from(self.seen.repetitions(mv));
        // The cost has no bound for whoever is not fleeing, so that no chase lasts for ever.
        let flees = (mv.from.neighbours() & self.enemies).into_iter().any(|enemy| self.has_moved(enemy));
        let weariness = if flees { 0.0 } else { times / PATIENCE };
        (self.material.lead + CONTEMPT).max(CONTEMPT / 2.0) * ((times / (times + 3.0)).powi(2) + weariness)
    }

    /// The chance that one of the enemies on these squares would beat a rank by attacking it.
    pub(super) fn risk_of_capture(&self, rank: Rank, from: Squares) -> f32 {
        let beaten: ByRank = self.material.defending[rank as usize].lost;
        let safe: f32 =
            (from & self.enemies).into_iter().map(|enemy| 1.0 - self.beliefs.at(enemy).expect(beaten)).product();
        1.0 - safe
    }

    /// The chance that one of these enemies would beat a rank on a square, from beside it or by a double step.
    pub(super) fn risk_on(&self, rank: Rank, square: Square, among: Squares) -> f32 {
        let near = self.risk_of_capture(rank, square.neighbours() & among);
        // The piece may itself have stood in the way until now.
        let far = self.double_steps(square.into(), self.open | self.movers) & among & self.enemies;
        let beaten = self.material.defending[rank as usize].lost * self.steps_twice;
        (far - square).into_iter().fold(near, |risk, enemy| risk + (1.0 - risk) * self.beliefs.at(enemy).expect(beaten))
    }

    /// Where two steps lead from these squares across an open one, back included; nowhere if no rank may take them.
    #[inline]
    pub(super) fn double_steps(&self, from: Squares, open: Squares) -> Squares {
        if self.seen.rules().captain_double_step { (from.neighbours() & open).neighbours() } else { Squares::EMPTY }
    }
}

/// The expected score that a logit stands for.
pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// How long nothing has happened: 1 halfway to a draw by the quiet limit, or after 100 plies, and at most 2.
pub(super) fn stall(quiet_plies: u16, rules: &Rules) -> f32 {
    (2.0 * f32::from(quiet_plies) / f32::from(rules.quiet_limit.unwrap_or(200).min(200))).min(2.0)
}

/// For each square, the steps to a goal over passable ones.
pub(super) fn steps_to(goal: Square, passable: Squares) -> [u8; 100] {
    let (mut steps, mut reached, mut edge) = ([UNREACHABLE; 100], Squares::from(goal), Squares::from(goal));
    for step in 0..UNREACHABLE {
        edge.into_iter().for_each(|square| steps[square.index()] = step);
        edge = (edge.neighbours() & passable) - reached;
        reached |= edge;
        if edge.is_empty() {
            break;
        }
    }
    steps
}
