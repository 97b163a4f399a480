//! Judging a move by what its player knew, and not by how it turned out.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use super::{
    comparison::{Comparison, PEOPLE},
    course::rounded,
    explanation::{LineMove, VerdictReason, line, reason},
    odds::Odds,
    sure_wins::sure_wins,
};
use crate::{
    Move, Observation, Square,
    bot::{
        inputs::evaluation::Evaluation,
        models::{Knowledge, Weights},
        search::{Style, priors, rollout::Worlds, tree},
    },
};

/// Names what [`judge`] gives. It must change with the weights, the search, or anything in this folder.
pub const ANALYSER: &str = "3";

/// The search that names the rivals. Counted in positions and not in time, so that every machine gives the same.
const POSITIONS: u64 = 3000;
const MOST_RIVALS: usize = 3;
/// In logits behind the master's choice.
const RIVAL_MARGIN: f32 = 4.0;
const MISTAKE: f32 = 0.1;
/// The share of what a move costs in rollouts that comes true between people: if it or the reply is a fight, and if not.
const TRUE_AT_ONCE: f32 = 0.9;
const TRUE_LATER: f32 = 0.55;

/// What is made of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The move that did best in rollouts, of the played one and those that `master` considers.
    pub best: Move,
    /// The expected score that the played move gave away, from 0 to 1.
    pub loss: f32,
    /// For an attack on a hidden piece.
    pub odds: Option<Odds>,
    /// Why, if there is a [`verdict`](Self::verdict).
    pub reason: Option<VerdictReason>,
    /// The moves that show it.
    pub line: Vec<LineMove>,
    /// The piece that `best` attacks or else moves, by where it was set up. It tells a chance that is missed again, and
    /// is `None` without a verdict, and for an attack, which is always a new decision.
    pub subject: Option<Square>,
}

/// `inaccuracy`: a loss of 0.05 or more. `mistake`: 0.1. `blunder`: 0.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the type says it")]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// Of a move with which nothing is wrong.
    pub fn sound(played: Move) -> Self {
        Self { best: played, loss: 0.0, odds: None, reason: None, line: Vec::new(), subject: None }
    }

    /// What its loss is called.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.loss {
            0.2.. => Some(Verdict::Blunder),
            MISTAKE.. => Some(Verdict::Mistake),
            0.05.. => Some(Verdict::Inaccuracy),
            _ => None,
        }
    }
}

/// The same for the same ply, so that every machine gives the same analysis.
pub(super) fn rng(seen: &Observation) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seen.ply().into())
}

/// Judges a move of the side whose observation this is. One that it cannot make is left as it is, with no loss.
pub fn judge(seen: &Observation, played: Move) -> Judgement {
    if !seen.legal_moves().is_some_and(|moves| moves.contains(played)) {
        return Judgement::sound(played);
    }
    let weights = Weights::built_in();
    let knowledge = Knowledge::new(weights, seen);
    let eval = knowledge.evaluation(seen);
    let mut judgement = Judgement { odds: Odds::of(&eval, played), ..Judgement::sound(played) };
    let worlds = Worlds::new(weights, &PEOPLE, &weights.human_judge, seen, &knowledge);
    let wins = sure_wins(&eval, &mut rng(seen));
    let rivals = match wins.first() {
        Some(_) if wins.contains(&played) => Vec::new(),
        Some(&win) => vec![win],
        None => rivals(&eval, played),
    };
    let Some(comparison) = Comparison::new(&worlds, played, &rivals, &mut rng(seen)) else {
        return judgement;
    };
    // People's wins often cannot wait, even if they do in a rollout.
    let least = if wins.is_empty() { 0.0 } else { MISTAKE };
    judgement.loss = rounded(loss(&comparison).clamp(least, 1.0));
    if judgement.loss > 0.0 {
        judgement.best = comparison.rival;
    }
    if judgement.verdict().is_some() {
        let reason = if wins.is_empty() { reason(&eval, played, &comparison) } else { VerdictReason::MissesWin };
        let Move { from, to } = comparison.rival;
        let subject = seen.piece(to).or(seen.piece(from)).filter(|_| seen.piece(played.to).is_none());
        (judgement.reason, judgement.line) = (Some(reason), line(&eval, reason, &comparison));
        judgement.subject = subject.map(|piece| piece.origin);
    }
    judgement
}

/// The moves to compare with, the master's choice first.
fn rivals(eval: &Evaluation, played: Move) -> Vec<Move> {
    let (style, moves) = (&Style::MASTER, priors::moves_from(eval, eval.movers));
    let candidates = priors::candidates(Weights::built_in(), style, eval, &moves, |_| 0.0);
    let mut near = tree::near_best(style, eval, candidates, RIVAL_MARGIN, &mut |visited| visited < POSITIONS);
    near.sort_by(|left, right| right.1.total_cmp(&left.1));
    near.into_iter().map(|(mv, _)| mv).take_while(|&mv| mv != played).take(MOST_RIVALS).collect()
}

/// How far the played move surely ends behind its rival, but no more than the chances fall: what only a better player
/// would have gained was never had.
fn loss(comparison: &Comparison) -> f32 {
    let (gap, error) = comparison.mean(|pair| pair.rival.score - pair.played.score);
    let (fall, _) = comparison.mean(|pair| pair.before - pair.played.score);
    let (comes_true, _) = comparison.mean(|pair| {
        let fights_at_once = pair.played.plies.iter().take(2).any(|ply| ply.fight.is_some());
        if fights_at_once { TRUE_AT_ONCE } else { TRUE_LATER }
    });
    (gap - error).min(fall) * comes_true * comparison.openness()
}
