//! How good each move is in the long run.

use super::weights::Policy;
use crate::{Move, bot::inputs::moves::Scene};

/// The logit of each move. Those of one piece must follow each other.
pub(crate) fn logits(policy: &Policy, scene: &Scene, moves: &[Move]) -> Vec<f32> {
    let mut logits = Vec::with_capacity(moves.len());
    for moves in moves.chunk_by(|one, other| one.from == other.from) {
        let Some(mover) = scene.mover(moves[0].from) else { break };
        let begun = policy.begin(&mover.inputs());
        logits.extend(moves.iter().map(|&mv| policy.finish(&begun, &mover.move_inputs(mv))[0]));
    }
    logits
}
