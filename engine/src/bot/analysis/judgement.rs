//! Judging a move by what its player knew, and not by how it turned out.

use super::{observation, plies, rounded};
use crate::{
    BySide, Move, Observation, Rank, Record, Side,
    bot::{
        inputs::{evaluation::logistic, material::POINTS},
        models::{Knowledge, Weights},
        search::{
            Style, priors,
            tree::{self, Candidate},
        },
    },
};

/// Names what [`judge`] gives. It must change with the weights, the search, or anything below.
pub const ANALYSER: &str = "3";

/// Counted in positions and not in time, so that every machine gives the same analysis.
const POSITIONS: u64 = 40_000;
/// In logits. A greater lead counts as about this, or no blunder would cost anything in a lopsided game.
const GREATEST_LEAD: f32 = 1.0;
/// Wide enough that the search gives both moves their true values.
const MARGIN: f32 = 1e5;

/// What is made of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The move that `master` prefers before its rollouts.
    pub best: Move,
    /// The expected score that the played move gave away, from 0 to 1.
    pub loss: f32,
}

/// Judges a move of the side whose observation this is. One that it cannot make is left as it is, with no loss.
pub fn judge(seen: &Observation, played: Move) -> Judgement {
    let (weights, unjudged) = (Weights::built_in(), Judgement { best: played, loss: 0.0 });
    let Some(moves) = seen.legal_moves().filter(|moves| moves.contains(played)) else { return unjudged };
    let knowledge = Knowledge::new(weights, seen);
    let (eval, style) = (knowledge.evaluation(seen), &Style::MASTER);
    let lead = GREATEST_LEAD * (eval.material.lead / POINTS / GREATEST_LEAD).tanh();
    let score = |points: f32| logistic(lead + points / POINTS);

    let flag_at = |mv: Move| eval.beliefs.chance(mv.to, Rank::Flag);
    let mut candidates = priors::candidates(weights, style, &eval, &priors::moves_from(&eval, eval.movers), |_| 0.0);
    tree::rank(style, &eval, &mut candidates, 0.0, &mut |visited| visited < POSITIONS);
    let best = moves.iter().find(|&mv| flag_at(mv) > 0.99).unwrap_or(candidates[0].mv);
    if best == played || flag_at(played) > 0.99 {
        return unjudged;
    }
    // The policy's taste is left out: a move is no mistake for being unlike the bot's.
    let mut pair = [best, played].map(|mv| Candidate { mv, prior: 0.0, value: 0.0 });
    tree::rank(style, &eval, &mut pair, MARGIN, &mut |visited| visited < POSITIONS);
    let [of_best, of_played] = [best, played].map(|mv| pair.iter().find(|it| it.mv == mv).map_or(0.0, |it| it.value));
    // To the search, a likely win that can wait is as good as one that is taken. People's wins often cannot.
    let passed_up = if flag_at(best) >= 0.5 { (flag_at(best) - flag_at(played)) * (1.0 - score(0.0)) } else { 0.0 };
    Judgement { best, loss: rounded((score(of_best) - score(of_played)).max(passed_up).max(0.0)) }
}

/// Judges the plies of a game in order, leaving out the first `done`. Each takes some 20 ms.
pub fn judgements(record: &Record, done: usize) -> impl Iterator<Item = Judgement> {
    let mut seen = BySide::from_fn(|side| observation(record, side, done));
    plies(record).zip(1..).skip(done).map(move |(ply, number)| {
        let judgement = judge(&seen[Side::of_ply(number)], ply.mv);
        Side::BOTH.into_iter().for_each(|side| seen[side].observe(ply));
        judgement
    })
}
