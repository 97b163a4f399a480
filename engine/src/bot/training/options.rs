//! The moves that the policy chooses among in training, with what it was told of each.

use rand::Rng;

use super::examples::Choice;
use crate::{
    Move,
    bot::{
        inputs::{
            evaluation::Evaluation,
            moves::{MOVE_INPUTS, MOVER_INPUTS, Scene},
        },
        models::{Weights, policy},
        search::{
            Style,
            noise::gumbel,
            priors,
            tree::{self, Candidate},
        },
    },
};

pub(super) const INPUTS: usize = MOVER_INPUTS + MOVE_INPUTS;
const STYLE: Style = Style::SELF_PLAY;

pub(super) struct Options {
    /// Each with how many logits it is behind the best, by the policy and a short search.
    pub(super) moves: Vec<(Move, f32)>,
    /// For each: the policy's inputs, and the search's part of that lag.
    rows: Vec<([f32; INPUTS], f32)>,
}

impl Options {
    /// The moves that are less than `margin` logits behind the best.
    pub(super) fn new(weights: &Weights, eval: &Evaluation, margin: f32) -> Self {
        let legal = priors::moves_from(eval, eval.movers);
        let mut described = Vec::with_capacity(legal.len());
        policy::score(&weights.policy, &Scene::new(eval), &legal, |index, logit, mover, own| {
            described.push((legal[index], logit, mover.clone(), own.clone()));
        });
        let prior = |mv, logit| STYLE.points_per_logit * logit + priors::unsearched(&STYLE, eval, mv);
        let candidates = described.iter().map(|&(mv, logit, ..)| Candidate { mv, prior: prior(mv, logit), value: 0.0 });
        let moves = tree::near_best(&STYLE, eval, candidates.collect(), margin, &mut |_| true);
        let find = |mv: Move| described.iter().find(|it| it.0 == mv);
        let best = moves.first().and_then(|&(mv, _)| find(mv)).map_or(0.0, |it| it.1);
        let row = |&(mv, lag): &(Move, f32)| {
            let ((_, logit, mover, own), mut row) = (find(mv)?, [0.0; INPUTS]);
            row[..MOVER_INPUTS].copy_from_slice(&mover.values());
            row[MOVER_INPUTS..].copy_from_slice(&own.values());
            Some((row, lag - (logit - best)))
        };
        Self { rows: moves.iter().filter_map(row).collect(), moves }
    }

    /// The index of one, drawn by their chances.
    pub(super) fn draw(&self, rng: &mut dyn Rng) -> Option<usize> {
        let drawn = self.moves.iter().map(|&(_, lag)| lag + gumbel(rng)).enumerate();
        drawn.max_by(|left, right| left.1.total_cmp(&right.1)).map(|(index, _)| index)
    }

    pub(super) fn into_choice(self, chosen: usize) -> Choice<INPUTS> {
        let log_chance = self.moves[chosen].1 - self.moves.iter().map(|(_, lag)| lag.exp()).sum::<f32>().ln();
        Choice { options: self.rows, chosen, log_chance }
    }
}
