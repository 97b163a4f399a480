//! Wins that the mover can see to the end. The search overlooks those that begin far from any enemy.

use rand::Rng;

use super::odds::winning_chance;
use crate::{Move, Position, Rank, Square, bot::inputs::evaluation::Evaluation};

const CERTAIN: f32 = 0.99;
/// A threat must hold in so many guesses at the other hidden ranks.
const WORLDS: usize = 32;

/// The moves that win at once, or else those that make a threat to the flag which no reply meets.
pub(super) fn sure_wins(eval: &Evaluation, rng: &mut dyn Rng) -> Vec<Move> {
    let mut moves: Vec<Move> = eval.seen.legal_moves().into_iter().flat_map(|moves| moves.iter()).collect();
    let at_once: Vec<Move> = moves.iter().copied().filter(|&mv| winning_chance(eval, mv) > CERTAIN).collect();
    let flag = eval.enemies.into_iter().find(|&square| eval.beliefs.at(square)[Rank::Flag] > CERTAIN);
    let Some(flag) = flag.filter(|_| at_once.is_empty()) else { return at_once };
    let worlds = (0..WORLDS).filter_map(|_| eval.seen.determinize(&eval.beliefs.sample(rng)?).ok());
    let mut is_tried = false;
    for world in worlds {
        is_tried = true;
        moves.retain(|&mv| takes_flag_next(&world, mv, flag));
        if moves.is_empty() {
            break;
        }
    }
    if is_tried { moves } else { Vec::new() }
}

fn takes_flag_next(position: &Position, mv: Move, flag: Square) -> bool {
    let after = |position: &Position, mv| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        next.result().is_none().then_some(next)
    };
    after(position, mv).is_some_and(|threat| {
        let falls = |position: Position| position.legal_moves().iter().any(|mv| mv.to == flag);
        threat.legal_moves().iter().all(|reply| after(&threat, reply).is_some_and(falls))
    })
}
