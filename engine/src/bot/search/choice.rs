//! The one program behind every level but `random`.

use rand::Rng;

use super::{bandit, noise::gumbel, priors, rollout::Worlds, style::Style, tree};
use crate::{
    Move, Observation, Rules, Setup, Side,
    bot::models::{Knowledge, Weights, setup},
};

/// Weights, and a style to play by.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the types say it")]
pub struct Player<'a> {
    pub weights: &'a Weights,
    pub style: Style,
}

impl Player<'_> {
    pub(crate) fn set_up(&self, rules: &Rules, side: Side, rng: &mut dyn Rng) -> Setup {
        let placer = if self.style.sets_up_as_people { &self.weights.human_setup } else { &self.weights.setup };
        setup::draw(placer, rules, side, rng)
    }

    /// A legal move; `None` if there is none, or it is the opponent's turn.
    pub(crate) fn choose(
        &self,
        seen: &Observation,
        rng: &mut dyn Rng,
        may_think: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Move> {
        let (weights, style) = (self.weights, &self.style);
        let knowledge = if style.infers { Knowledge::new(weights, seen) } else { Knowledge::counted(weights, seen) };
        let eval = knowledge.evaluation(seen);
        let moves = priors::moves_from(&eval, eval.movers);
        let mut candidates = priors::candidates(weights, style, &eval, &moves, |_| gumbel(rng));
        if style.rollout_plies == 0 {
            tree::rank(style, &eval, &mut candidates, 0.0, may_think);
            return candidates.first().map(|best| best.mv);
        }
        let mut searched = 0;
        let near = tree::near_best(style, &eval, candidates, style.rollout_margin, &mut |visited| {
            searched = visited;
            visited < style.positions_before_rollouts && may_think(visited)
        });
        let worlds = Worlds::new(weights, style, &weights.judge, seen, &knowledge);
        bandit::best(style, &worlds, near, rng, &mut |visited| may_think(searched + visited))
    }
}

/// The chance that the built-in policy, with a search of two plies, gives each legal move. The likeliest is first.
pub fn move_chances(seen: &Observation) -> Vec<(Move, f32)> {
    let (weights, style) = (Weights::built_in(), &Style::SELF_PLAY);
    let knowledge = Knowledge::new(weights, seen);
    let eval = knowledge.evaluation(seen);
    let candidates = priors::candidates(weights, style, &eval, &priors::moves_from(&eval, eval.movers), |_| 0.0);
    let mut lags = tree::near_best(style, &eval, candidates, 1e4, &mut |_| true);
    lags.sort_by(|left, right| right.1.total_cmp(&left.1));
    let sum: f32 = lags.iter().map(|(_, lag)| lag.exp()).sum();
    lags.into_iter().map(|(mv, lag)| (mv, lag.exp() / sum)).collect()
}
