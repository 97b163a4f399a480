//! What a move is worth before any search: the policy's logit, chance, and what the search cannot see.

use super::{style::Style, tree::Candidate};
use crate::{
    Move, Squares,
    bot::{
        inputs::{
            evaluation::{Evaluation, stall},
            moves::Scene,
            rescues,
        },
        models::{Weights, policy},
    },
};

/// The legal moves of the pieces on these squares, piece by piece.
pub(crate) fn moves_from(eval: &Evaluation, squares: Squares) -> Vec<Move> {
    let legal = eval.seen.legal_moves();
    let mut moves = Vec::with_capacity(legal.map_or(0, |legal| legal.len()));
    legal.into_iter().for_each(|legal| moves.extend(legal.iter().filter(|mv| squares.contains(mv.from))));
    moves.sort_unstable();
    moves
}

/// Those moves with their priors. `noise` is asked once for each.
pub(crate) fn candidates(
    weights: &Weights,
    style: &Style,
    eval: &Evaluation,
    moves: &[Move],
    mut noise: impl FnMut(Move) -> f32,
) -> Vec<Candidate> {
    // The likeliest moves go round in circles, so chance takes over while nothing happens.
    let stall = stall(eval.seen.quiet_plies(), eval.seen.rules()) / 2.0;
    let temperature = style.temperature + (1.0 - style.temperature) * stall;
    let mut prior = |mv| style.points_per_logit * temperature * noise(mv) + unsearched(style, eval, mv);
    let mut candidates: Vec<_> = moves.iter().map(|&mv| Candidate { mv, prior: prior(mv), value: 0.0 }).collect();
    let scene = Scene::new(eval);
    for (policy, share) in [(&weights.human_policy, style.imitation), (&weights.policy, 1.0 - style.imitation)] {
        if share > 0.0 {
            policy::score(policy, &scene, moves, |index, logit, _, _| {
                candidates[index].prior += style.points_per_logit * share * logit
            });
        }
    }
    candidates
}

/// What a move gains that the search cannot see: it knows neither rescues nor repetitions.
pub(crate) fn unsearched(style: &Style, eval: &Evaluation, mv: Move) -> f32 {
    let has_rescues = eval.seen.rules().rescues > 0;
    (if has_rescues { rescues::progress(eval, mv) } else { 0.0 }) - repetition_cost(style, eval, mv)
}

/// The oftener a position has stood, the more it is a draw, which gives up the lead.
fn repetition_cost(style: &Style, eval: &Evaluation, mv: Move) -> f32 {
    let times = f32::from(eval.seen.repetitions(mv));
    // The cost has no bound for whoever is not fleeing, so that no chase lasts for ever.
    let flees = (mv.from.neighbours() & eval.enemies).into_iter().any(|enemy| eval.has_moved(enemy));
    let weariness = if flees { 0.0 } else { times / style.patience };
    (eval.material.lead + style.contempt).max(style.contempt / 2.0) * ((times / (times + 3.0)).powi(2) + weariness)
}
