//! Choosing among the search's best moves by playing each of them on, in worlds that are drawn from the beliefs.
//!
//! This sees what the search cannot: a race to a flag, a chase that ends in a trap, and what a bluff or a probe leads
//! to. The moves of a round are played in the same world with the same luck, so that only they make the difference.

use rand::Rng;

use super::{rollout::Worlds, style::Style};
use crate::Move;

const MOST_ROUNDS: usize = 4000;

/// A move and what is known of it, as in a many-armed bandit. Scores count only against those of the other arms.
struct Arm {
    mv: Move,
    logit: f32,
    rollouts: f32,
    mean: f32,
    squares: f32,
}

impl Arm {
    fn score(&self, style: &Style) -> f32 {
        self.mean + style.lasting_trust * self.logit
    }

    fn upper_bound(&self, style: &Style) -> f32 {
        let variance = self.squares / (self.rollouts + 1.0);
        self.score(style) + style.optimism * (variance / (self.rollouts + style.prior_rollouts)).sqrt()
    }
}

/// The best of these moves, each of which is given with its logit by the policy and the search.
pub(super) fn best(
    style: &Style,
    worlds: &Worlds,
    moves: Vec<(Move, f32)>,
    rng: &mut dyn Rng,
    may_think: &mut dyn FnMut(u64) -> bool,
) -> Option<Move> {
    let arm =
        |(mv, logit)| Arm { mv, logit, rollouts: 0.0, mean: style.first_trust * logit, squares: style.prior_variance };
    let (mut arms, mut visited): (Vec<_>, _) = (moves.into_iter().map(arm).collect(), 0);
    let mut may_play = || {
        visited += style.positions_a_ply;
        may_think(visited)
    };
    for _ in 0..MOST_ROUNDS {
        let round = next_round(style, &mut arms);
        if round.len() < 2 || !may_play() {
            break;
        }
        let Some(world) = worlds.draw(rng) else { continue };
        // A round that is cut short still compares the moves that it has reached.
        let scores: Vec<_> = round.iter().map_while(|arm| world.clone().play(arm.mv, rng, |_| may_play())).collect();
        if scores.len() >= 2 {
            learn(style, &mut round[..scores.len()], &scores);
        }
    }
    arms.first().map(|best| best.mv)
}

/// Brings the best arm to the front, and returns it with those that may yet prove better.
fn next_round<'a>(style: &Style, arms: &'a mut [Arm]) -> &'a mut [Arm] {
    arms.sort_by(|left, right| right.score(style).total_cmp(&left.score(style)));
    let Some((best, others)) = arms.split_first_mut() else { return arms };
    others.sort_by(|left, right| right.upper_bound(style).total_cmp(&left.upper_bound(style)));
    let rivals = others.iter().filter(|arm| arm.upper_bound(style) > best.score(style) + style.worth_knowing).count();
    &mut arms[..(1 + rivals).min(style.moves_in_a_round)]
}

/// Takes in the scores of one world, less what all of them owe to that world.
fn learn(style: &Style, arms: &mut [Arm], scores: &[f32]) {
    let count = arms.len() as f32;
    let shared = arms.iter().zip(scores).map(|(arm, score)| score - arm.mean).sum::<f32>() / count;
    for (arm, score) in arms.iter_mut().zip(scores) {
        let surprise = score - shared - arm.mean;
        arm.rollouts += 1.0;
        arm.mean += surprise / (arm.rollouts + style.prior_rollouts);
        // Scaled from a distance to the mean, to one between two arms.
        arm.squares += surprise * surprise * 2.0 * count / (count - 1.0);
    }
}
