//! What rescues are worth to both sides.

use super::{by_rank::ByRank, evaluation::Evaluation};
use crate::{Move, Rank, Square, Squares};

/// What is left of a chance to rescue for each row that a piece has yet to cross.
const ROW_DECAY: f32 = 0.6;

/// One's own way to the back row may be barred.
const ON_THE_WAY: f32 = 0.5;

/// The mean gain of the rescue that a piece which has made none can make by moving to a square.
pub(crate) fn gain(eval: &Evaluation, rank: Rank, square: Square) -> f32 {
    match square {
        _ if !rank.rescues() || !Squares::back_row(eval.seen.side().opponent()).contains(square) => 0.0,
        _ if eval.open.contains(square) => eval.material.own_rescue,
        _ => eval.material.own_rescue * eval.beliefs.at(square).expect(eval.material.attacking[rank as usize].won),
    }
}

/// What a move does for rescues: it makes one, comes nearer to one, or takes an enemy that is near one.
pub(crate) fn progress(eval: &Evaluation, mv: Move) -> f32 {
    let Some((piece, rank)) = eval.seen.piece(mv.from).and_then(|piece| Some((piece, piece.rank?))) else { return 0.0 };
    let lost = eval.material.attacking[rank as usize].lost;
    let stopped = if eval.enemies.contains(mv.to) {
        threat(eval, mv.to) * (1.0 - eval.beliefs.at(mv.to).expect(lost))
    } else {
        0.0
    };
    if piece.has_rescued || !rank.rescues() {
        return stopped;
    }
    let rows = |square: Square| square.seen_by(eval.seen.side().opponent()).row().max(1);
    let [before, after] = [mv.from, mv.to].map(|square| ROW_DECAY.powi(rows(square).into()));
    stopped + gain(eval, rank, mv.to) + ON_THE_WAY * eval.material.own_rescue * (after - before)
}

/// What the enemy on a square threatens to gain by a rescue.
pub(crate) fn threat(eval: &Evaluation, square: Square) -> f32 {
    let is_under_way = eval.seen.piece(square).is_some_and(|piece| piece.moved && !piece.has_rescued);
    let rescues = f32::from(is_under_way) * eval.beliefs.at(square).expect(ByRank::those(Rank::rescues));
    // On the back row it needs one more step, along it.
    let rows = square.seen_by(eval.seen.side()).row().max(1);
    rescues * eval.material.enemy_rescue * ROW_DECAY.powi(rows.into())
}
