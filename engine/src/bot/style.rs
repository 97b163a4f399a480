//! The one program behind every level but `random`: a policy network's choice, checked by a search.

use rand::{Rng, RngExt};

use super::{
    Weights,
    beliefs::Beliefs,
    evaluation::{Evaluation, Material, stall},
    policy,
    search::{self, Candidate},
    setup,
};
use crate::{LegalMoves, Move, Observation, Rules, Setup, Side};

/// What sets the levels apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// Whether it prefers the setups and moves that people make to those that won in self-play.
    pub(super) imitates: bool,
    /// With 1 it reads hidden ranks from setups and behaviour; with 0 it only counts what is left.
    pub(super) insight: f32,
    /// How many plies it searches at most. With 0 it does not search.
    pub(super) depth: i8,
    /// How many points of the search it takes to outweigh a logit of the policy.
    pub(super) points_per_logit: f32,
    /// With 1 it draws its move by the policy's chances; with 0 it plays the likeliest.
    pub(super) temperature: f32,
}

impl Style {
    pub(super) fn set_up(&self, weights: &Weights, rules: &Rules, side: Side, rng: &mut dyn Rng) -> Setup {
        setup::draw(if self.imitates { &weights.human_setup } else { &weights.setup }, rules, side, rng)
    }

    /// A legal move; `None` if there is none, or it is the opponent's turn.
    pub(super) fn choose(
        &self,
        weights: &Weights,
        seen: &Observation,
        rng: &mut dyn Rng,
        may_think: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Move> {
        let moves = seen.legal_moves()?;
        let beliefs = |side| Beliefs::with_insight(weights, seen, side, self.insight);
        let eval = Evaluation::new(seen, Material::new(weights, seen), beliefs);
        let mut candidates = self.candidates(weights, &eval, moves, &mut || gumbel(rng));
        search::rank(&eval, &mut candidates, self.depth, 0.0, may_think);
        candidates.first().map(|best| best.mv)
    }

    /// The moves with their priors. `noise` is asked once for each.
    pub(super) fn candidates(
        &self,
        weights: &Weights,
        eval: &Evaluation,
        moves: LegalMoves,
        noise: &mut dyn FnMut() -> f32,
    ) -> Vec<Candidate> {
        let policy = if self.imitates { &weights.human_policy } else { &weights.policy };
        // The likeliest moves go round in circles, so chance takes over while nothing happens.
        let stall = stall(eval.seen.quiet_plies(), eval.seen.rules()) / 2.0;
        let temperature = self.temperature + (1.0 - self.temperature) * stall;
        let mut candidates = Vec::with_capacity(moves.len());
        policy::describe_moves(eval, moves, |mv, inputs| {
            let [logit] = policy.run(inputs);
            let prior = self.points_per_logit * (logit + temperature * noise()) + eval.unsearched(mv);
            candidates.push(Candidate { mv, prior, value: 0.0 });
        });
        candidates
    }
}

/// With this added to each logit, the greatest is a draw from their softmax.
pub(super) fn gumbel(rng: &mut dyn Rng) -> f32 {
    -(-rng.random_range(1e-7_f32..1.0).ln()).ln()
}
