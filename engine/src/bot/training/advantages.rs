//! How much better than expected each move of a game turned out, by generalised advantage estimation.

use crate::Side;

/// How much of what follows a ply counts for it (λ), and for the score that its position is taught.
const ADVANTAGE_DECAY: f32 = 0.95;
const SCORE_DECAY: f32 = 0.99;
/// What a ply costs both sides for each quiet one before it. Waiting is often best for both, and no game to play.
const STALL_COST: f32 = 7e-6;

/// A position of a game. Scores are red's.
pub(super) struct Turn {
    pub(super) mover: Side,
    pub(super) quiet_plies: u16,
    pub(super) expected: f32,
}

/// For each turn, the advantage for the side to move, and a better estimate of red's score.
pub(super) fn estimate(turns: &[Turn], result: f32) -> Vec<(f32, f32)> {
    let (mut next, mut score, mut gain, mut stall) = (result, result, 0.0, 0.0);
    let mut next_quiet = turns.last().map_or(0, |turn| turn.quiet_plies + 1);
    let estimates = turns.iter().rev().map(|&Turn { mover, quiet_plies: quiet, expected }| {
        // An attack's luck stays in. A mean over the believed ranks would hide where beliefs are wrong, and reward gambling.
        gain = next - expected + ADVANTAGE_DECAY * gain;
        // The quiet plies that fights save, against none from here on.
        stall = (f32::from(quiet) + 1.0 - f32::from(next_quiet)) / (1.0 - ADVANTAGE_DECAY) + ADVANTAGE_DECAY * stall;
        score = next + SCORE_DECAY * (score - next);
        (next, next_quiet) = (expected, quiet);
        // A game that is nearly decided moves the score little, and must be played well all the same.
        let spread = (4.0 * expected * (1.0 - expected) + 0.1).sqrt();
        let advantage = if mover == Side::Red { gain } else { -gain };
        (advantage / spread + STALL_COST * stall, score)
    });
    let mut estimates: Vec<_> = estimates.collect();
    estimates.reverse();
    estimates
}
