//! The one program behind every level but `random`: a policy network's choice, checked by a search and by rollouts.

use rand::{Rng, RngExt};

use super::{
    Weights,
    beliefs::Beliefs,
    evaluation::{Evaluation, Material, stall},
    policy, rollouts,
    search::{self, Candidate},
    setup,
};
use crate::{LegalMoves, Move, Observation, Rules, Setup, Side};

/// The search leaves the rest of the time to rollouts after so many positions. More would add little.
const POSITIONS_BEFORE_ROLLOUTS: u64 = 5000;
/// A move that is so many logits behind the search's best gets none.
const ROLLOUT_MARGIN: f32 = 5.0;

/// What sets the levels apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// With 1 it prefers the moves that people make; with 0 those that won in self-play. Above 0 it also sets up as
    /// people do.
    pub(super) imitation: f32,
    /// Whether it reads hidden ranks from setups and behaviour, or only counts what is left.
    pub(super) infers: bool,
    /// How many plies it searches at most. With 0 it does not search.
    pub(super) depth: i8,
    /// How many points of the search it takes to outweigh a logit of the policy.
    pub(super) points_per_logit: f32,
    /// With 1 it draws its move by the policy's chances; with 0 it plays the likeliest.
    pub(super) temperature: f32,
    /// Whether it tries its best moves in rollouts.
    pub(super) rolls_out: bool,
}

impl Style {
    pub(super) fn set_up(&self, weights: &Weights, rules: &Rules, side: Side, rng: &mut dyn Rng) -> Setup {
        setup::draw(if self.imitation > 0.0 { &weights.human_setup } else { &weights.setup }, rules, side, rng)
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
        let beliefs =
            |side| if self.infers { Beliefs::inferred(weights, seen, side) } else { Beliefs::counted(seen, side) };
        let eval = Evaluation::new(seen, Material::new(weights, seen), beliefs);
        let mut candidates = self.candidates(weights, &eval, moves, &mut |_| gumbel(rng));
        if !self.rolls_out {
            search::rank(&eval, &mut candidates, self.depth, 0.0, may_think);
            return candidates.first().map(|best| best.mv);
        }
        let mut searched = 0;
        search::rank(&eval, &mut candidates, self.depth, ROLLOUT_MARGIN * self.points_per_logit, &mut |visited| {
            searched = visited;
            visited < POSITIONS_BEFORE_ROLLOUTS && may_think(visited)
        });
        let best = candidates.first()?.total();
        let logits = candidates.iter().map(|it| (it.mv, ((it.total() - best) / self.points_per_logit).min(0.0)));
        // The search gives up on a move at the margin, and says that it is about there.
        let near = logits.filter(|&(_, logit)| logit > 0.01 - ROLLOUT_MARGIN);
        rollouts::best(weights, &eval, near, rng, &mut |visited| may_think(searched + visited))
    }

    /// The moves with their priors. `noise` is asked once for each.
    pub(super) fn candidates(
        &self,
        weights: &Weights,
        eval: &Evaluation,
        moves: LegalMoves,
        noise: &mut dyn FnMut(Move) -> f32,
    ) -> Vec<Candidate> {
        let policies = [(&weights.human_policy, self.imitation), (&weights.policy, 1.0 - self.imitation)];
        // The likeliest moves go round in circles, so chance takes over while nothing happens.
        let stall = stall(eval.seen.quiet_plies(), eval.seen.rules()) / 2.0;
        let temperature = self.temperature + (1.0 - self.temperature) * stall;
        let mut candidates = Vec::with_capacity(moves.len());
        policy::describe_moves(eval, moves, |mv, inputs| {
            let heeded = policies.iter().filter(|(_, share)| *share > 0.0);
            let logit: f32 = heeded.map(|(policy, share)| share * policy.run(inputs)[0]).sum();
            let prior = self.points_per_logit * (logit + temperature * noise(mv)) + eval.unsearched(mv);
            candidates.push(Candidate { mv, prior, value: 0.0 });
        });
        candidates
    }
}

/// With this added to each logit, the greatest is a draw from their softmax.
pub(super) fn gumbel(rng: &mut dyn Rng) -> f32 {
    gumbel_of(rng.random_range(1e-7_f32..1.0))
}

/// The same, from a number that is drawn evenly between 0 and 1.
pub(super) fn gumbel_of(uniform: f32) -> f32 {
    -(-uniform.ln()).ln()
}
