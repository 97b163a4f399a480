//! How good each move is in the long run.

use super::weights::Policy;
use crate::{
    Move,
    bot::{
        inputs::moves::{MOVE_INPUTS, MOVER_INPUTS, Scene},
        network::Inputs,
    },
};

/// Calls `take` with the index of each move, its logit, and the inputs of that. A piece's moves must follow each other.
pub(crate) fn score(
    policy: &Policy,
    scene: &Scene,
    moves: &[Move],
    mut take: impl FnMut(usize, f32, &Inputs<MOVER_INPUTS>, &Inputs<MOVE_INPUTS>),
) {
    let mut indexes = 0..;
    for moves in moves.chunk_by(|one, other| one.from == other.from) {
        let Some(mover) = scene.mover(moves[0].from) else { return };
        let shared = mover.inputs();
        let begun = policy.begin(&shared);
        for (&mv, index) in moves.iter().zip(&mut indexes) {
            let inputs = mover.move_inputs(mv);
            take(index, policy.finish(&begun, &inputs)[0], &shared, &inputs);
        }
    }
}
