//! Judges each move by itself: it takes what it can, steps out of known danger, and otherwise walks towards a fight.

use rand::{Rng, RngExt};

use super::{Observation, beliefs::Beliefs, home::Home, outlook::Outlook, plans::Plans};
use crate::{LegalMoves, Move, Square, Squares};

/// Enough to make it wander, and too little to make it miss a piece.
const WHIM: f32 = 6.0;

pub(super) fn choose(seen: &Observation, moves: LegalMoves, rng: &mut impl Rng) -> Option<Move> {
    let outlook = Outlook::new(seen, Beliefs::counted(seen, seen.side().opponent()));
    let plans = Plans::new(&outlook, &Home::new(&outlook));
    let known: Squares = outlook.enemies.into_iter().filter(|&foe| !outlook.is_hidden(foe)).collect();
    let mut judge = |mv: Move| {
        let rank = seen.rank(mv.from)?;
        let danger = |square: Square| outlook.peril(rank, square.neighbours() & known) * outlook.stakes.own[rank];
        let fight = outlook
            .enemies
            .contains(mv.to)
            .then(|| outlook.attack_gain(rank, false, mv.to) + outlook.urge(rank, mv.to));
        let tedium = f32::from(seen.repetitions(mv));
        Some(
            fight.unwrap_or(0.0) + danger(mv.from) - danger(mv.to) + plans.merit(mv) - tedium
                + rng.random_range(0.0..WHIM),
        )
    };
    let judged = moves.iter().filter_map(|mv| Some((judge(mv)?, mv)));
    judged.max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, mv)| mv)
}
