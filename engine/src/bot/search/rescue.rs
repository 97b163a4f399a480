//! Which piece a rescue brings back, and where it is put.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    LegalRescues, Move, Observation, Rescue, Square,
    bot::models::{Knowledge, Weights, best_rescue},
};

/// How much more a bomb is drawn to the flag than to the intruder, which it cannot go to meet.
const BOMB_TO_FLAG: f32 = 3.0;

fn legal(seen: &Observation, mv: Move) -> Option<LegalRescues> {
    seen.legal_rescues().filter(|legal| legal.moves.contains(&mv))
}

pub(crate) fn any(seen: &Observation, mv: Move, rng: &mut impl Rng) -> Option<Rescue> {
    let legal = legal(seen, mv)?;
    let square = legal.squares.nth(rng.random_range(0..legal.squares.len()))?;
    Some(Rescue { rank: *legal.ranks.choose(rng)?, square })
}

/// The piece that is worth most, on a safe square between the flag and the enemy nearest to it.
pub(crate) fn best(weights: &Weights, seen: &Observation, mv: Move, rng: &mut dyn Rng) -> Option<Rescue> {
    let legal = legal(seen, mv)?;
    let (rank, gain) = best_rescue(weights, seen, seen.side())?;
    let knowledge = Knowledge::new(weights, seen);
    let eval = knowledge.evaluation(seen);
    let (flag, enemies) = (eval.flag.first().unwrap_or(mv.from), eval.enemies - mv.to);
    let intruder = enemies.into_iter().min_by_key(|enemy| enemy.distance(flag)).unwrap_or(flag);
    let to_flag = if rank.moves() { 1.0 } else { BOMB_TO_FLAG };
    let mut cost = |square: Square| {
        let way = to_flag * f32::from(square.distance(flag)) + f32::from(square.distance(intruder));
        way + gain * eval.risk_on(rank, square, enemies) + rng.random_range(0.0..0.5)
    };
    let costs = legal.squares.into_iter().map(|square| (cost(square), square));
    costs.min_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, square)| Rescue { rank, square })
}
