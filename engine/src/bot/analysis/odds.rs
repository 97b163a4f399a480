//! What an attack may come to, and how lucky it was.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::course::rounded;
use crate::{
    Fight, Move, Observation, Outcome, Rank, Rules, Setup, Square,
    bot::{
        inputs::{beliefs::Beliefs, by_rank::ByRank, evaluation::Evaluation},
        models::value::{expected_score, for_side},
    },
};

/// Luck is measured in so many guesses at the other hidden ranks.
const WORLDS: usize = 12;

/// The chances of a fight with a hidden piece, for the attacker. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Odds {
    /// The attacker takes the square, or the flag.
    pub wins: f32,
    /// Both leave the board.
    pub ties: f32,
    /// Only the defender stays.
    pub loses: f32,
}

impl Odds {
    /// From the chances of the hidden piece's rank, and what each would make of the fight.
    pub(super) fn new(chances: ByRank, rules: &Rules, ranks: impl Fn(Rank) -> (Rank, Rank)) -> Self {
        let outcome = |rank| Fight::between(ranks(rank).0, ranks(rank).1, rules).outcome;
        let chance = |ending| rounded(chances.expect(ByRank::those(|rank| outcome(rank) == ending)));
        Self {
            wins: chance(Outcome::AttackerWins),
            ties: chance(Outcome::BothLose),
            loses: chance(Outcome::DefenderWins),
        }
    }

    /// Of the observer's move, if that attacks a hidden piece.
    pub(super) fn of(eval: &Evaluation, mv: Move) -> Option<Self> {
        let attacker = eval.seen.rank(mv.from).filter(|_| eval.beliefs.hidden.contains(mv.to))?;
        Some(Self::new(eval.beliefs.at(mv.to), eval.seen.rules(), |rank| (attacker, rank)))
    }
}

/// The chance that a move ends the game with a win: it takes the flag, or the last piece that can move.
pub(super) fn winning_chance(eval: &Evaluation, mv: Move) -> f32 {
    let Some(rank) = eval.seen.rank(mv.from) else { return 0.0 };
    let fight = &eval.material.attacking[rank as usize];
    let is_last = eval.seen.army(eval.seen.side().opponent()).pieces().filter(|rank| rank.moves()).count() == 1;
    let ends_it = |enemy: Rank| fight.won[enemy] > 0.0 || fight.lost[enemy] == 0.0 && eval.movers.len() > 1;
    eval.beliefs
        .at(mv.to)
        .expect(ByRank::those(|enemy| enemy == Rank::Flag || is_last && enemy.moves() && ends_it(enemy)))
}

/// How much more the observer could expect after attacking a hidden piece and meeting this rank, than before it knew.
pub(super) fn luck(seen: &Observation, mv: Move, met: Rank, rng: &mut dyn Rng) -> f32 {
    let beliefs = Beliefs::new(seen, seen.side().opponent());
    let (mut sums, mut counts) = (ByRank::default(), ByRank::default());
    for guess in (0..WORLDS).filter_map(|_| beliefs.sample(rng)) {
        for &rank in Rank::ALL.iter().filter(|&&rank| beliefs.chance(mv.to, rank) > 0.0) {
            let guess = exchanged(&beliefs, &guess, mv.to, rank);
            if let Some(mut position) = guess.and_then(|guess| seen.determinize(&guess).ok()) {
                position.play_unchecked(mv);
                sums[rank] += for_side(seen.side(), expected_score(&position));
                counts[rank] += 1.0;
            }
        }
    }
    let scores = sums * counts.map(|count| 1.0 / count.max(1.0));
    let chances = (beliefs.at(mv.to) * counts.map(|count| count.min(1.0))).normalised();
    if counts[met] > 0.0 { rounded(scores[met] - chances.expect(scores)) } else { 0.0 }
}

/// The guess with this rank on a square. The piece that had it takes the other rank, which must suit it.
fn exchanged(beliefs: &Beliefs, guess: &Setup, square: Square, rank: Rank) -> Option<Setup> {
    let (other, mut guess) = (guess.get(square)?, guess.clone());
    if other != rank {
        let holders = guess.pieces().filter(|&(_, it)| it == rank).map(|(at, _)| (at, beliefs.chance(at, other)));
        let (holder, _) = holders.max_by(|left, right| left.1.total_cmp(&right.1))?;
        guess.set(holder, Some(other));
        guess.set(square, Some(rank));
    }
    Some(guess)
}
