//! Choosing among the search's best moves by playing each of them on, in worlds that are drawn from the beliefs.
//!
//! This sees what the search cannot: a race to a flag, a chase that ends in a trap, and what a bluff or a probe leads
//! to. The moves of a round are played in the same world with the same luck, so that only they make the difference.

mod rollout;

use rand::Rng;

use super::{MayThink, Weights, evaluation::Evaluation};
use crate::Move;
use rollout::Start;

/// What a logit of the search and the policy is worth in score: before any rollout, and after any number of them,
/// since the opponent will not play quite as it does there.
const FIRST_TRUST: f32 = 0.012;
const LASTING_TRUST: f32 = 0.004;
/// What is expected before any rollout counts as so many of them.
const PRIOR_ROLLOUTS: f32 = 4.0;
/// Of the difference between two moves in one world.
const PRIOR_VARIANCE: f32 = 0.02;
/// A move is tried for as long as so many standard errors would put it so far ahead of the best.
const OPTIMISM: f32 = 1.3;
const WORTH_KNOWING: f32 = 0.004;
const MOVES_IN_A_ROUND: usize = 4;
const MOST_ROUNDS: usize = 1000;
/// A ply of a rollout takes about as long as so many positions of the search, and is counted so.
const POSITIONS_A_PLY: u64 = 128;

/// A move and what is known of it, as in a many-armed bandit. Scores count only against those of the other arms.
struct Arm {
    mv: Move,
    logit: f32,
    rollouts: f32,
    mean: f32,
    squares: f32,
}

impl Arm {
    fn new((mv, logit): (Move, f32)) -> Self {
        Self { mv, logit, rollouts: 0.0, mean: FIRST_TRUST * logit, squares: PRIOR_VARIANCE }
    }

    fn score(&self) -> f32 {
        self.mean + LASTING_TRUST * self.logit
    }

    fn upper_bound(&self) -> f32 {
        let variance = self.squares / (self.rollouts + 1.0);
        self.score() + OPTIMISM * (variance / (self.rollouts + PRIOR_ROLLOUTS)).sqrt()
    }
}

/// The best of these moves, each of which is given with its logit by the policy and the search.
pub(super) fn best(
    weights: &Weights,
    eval: &Evaluation,
    moves: impl Iterator<Item = (Move, f32)>,
    rng: &mut dyn Rng,
    may_think: MayThink,
) -> Option<Move> {
    let mut arms: Vec<_> = moves.map(Arm::new).collect();
    let mut start = Start::new(weights, eval);
    let mut visited = 0;
    let mut may_play = || {
        visited += POSITIONS_A_PLY;
        may_think(visited)
    };
    for _ in 0..MOST_ROUNDS {
        let round = next_round(&mut arms);
        if round.len() < 2 || !may_play() {
            break;
        }
        let Some(world) = start.draw_world(rng) else { continue };
        let scores = round.iter().map(|arm| world.clone().play(arm.mv, rng, &mut may_play));
        let Some(scores) = scores.collect::<Option<Vec<f32>>>() else { break };
        learn(round, &scores);
    }
    arms.first().map(|best| best.mv)
}

/// Brings the best arm to the front, and returns it with those that may yet prove better.
fn next_round(arms: &mut [Arm]) -> &mut [Arm] {
    arms.sort_by(|left, right| right.score().total_cmp(&left.score()));
    let Some((best, others)) = arms.split_first_mut() else { return arms };
    others.sort_by(|left, right| right.upper_bound().total_cmp(&left.upper_bound()));
    let rivals = others.iter().filter(|arm| arm.upper_bound() > best.score() + WORTH_KNOWING).count();
    &mut arms[..(1 + rivals).min(MOVES_IN_A_ROUND)]
}

/// Takes in the scores of one world, less what all of them owe to that world.
fn learn(arms: &mut [Arm], scores: &[f32]) {
    let count = arms.len() as f32;
    let shared = arms.iter().zip(scores).map(|(arm, score)| score - arm.mean).sum::<f32>() / count;
    for (arm, score) in arms.iter_mut().zip(scores) {
        let surprise = score - shared - arm.mean;
        arm.rollouts += 1.0;
        arm.mean += surprise / (arm.rollouts + PRIOR_ROLLOUTS);
        // Scaled from a distance to the mean, to one between two arms.
        arm.squares += surprise * surprise * 2.0 * count / (count - 1.0);
    }
}
