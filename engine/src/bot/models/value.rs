//! The expected score of a position with every rank known.

use super::{
    material::lead,
    weights::{Judge, POOLED, Weights},
};
use crate::{
    Position, Side,
    bot::{
        inputs::{
            evaluation::logistic,
            pieces::describe_pieces,
            position::{force, position_inputs},
        },
        network::Inputs,
    },
};

/// What the sum over a side's pieces is divided by, to be of the size of other inputs.
const POOL_SCALE: f32 = 8.0;

/// Red's expected score, from 0 to 1, in a game between people. It takes in every rank, and which are still secret.
pub fn expected_score(position: &Position) -> f32 {
    let weights = Weights::built_in();
    score(weights, &weights.human_judge, position)
}

/// Red's expected score: its lead in material, and what the judge adds to that.
pub(crate) fn score(weights: &Weights, judge: &Judge, position: &Position) -> f32 {
    if let Some(result) = position.result() {
        return result.winner.map_or(0.5, |winner| f32::from(winner == Side::Red));
    }
    let pools = Side::BOTH.map(|side| {
        let mut pool = [0.0; POOLED];
        describe_pieces(position, side, |piece| judge.pieces.pool(piece, &mut pool));
        pool.map(|sum| sum / POOL_SCALE)
    });
    let whole = position_inputs(position);
    let [[for_red], [for_blue]] = [0, 1].map(|seat| {
        let mut pieces = Inputs::<{ 2 * POOLED }>::new();
        pieces.numbers(pools[seat]);
        pieces.numbers(pools[1 - seat]);
        judge.position.finish(&judge.position.begin(&whole[seat]), &pieces)
    });
    let [red, blue] = Side::BOTH.map(|side| force(position, side));
    logistic(lead(weights, red, blue, position.rules()) + for_red - for_blue)
}

/// A side's score, from red's.
pub(crate) fn for_side(side: Side, red: f32) -> f32 {
    if side == Side::Red { red } else { 1.0 - red }
}
