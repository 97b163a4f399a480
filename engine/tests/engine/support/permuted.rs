//! Twin games, for tests of what must not depend on a secret.

use std::collections::BTreeMap;

use rand::{rngs::StdRng, seq::IndexedRandom};
use stratego_engine::{BySide, Move, Outcome, Position, Rules, Setup, Side, Square};

/// Setups in which the same moves are possible, with the ranks that the viewer has not seen permuted.
pub fn permuted(
    rules: Rules,
    setups: &BySide<Setup>,
    moves: &[Move],
    viewer: Option<Side>,
    rng: &mut StdRng,
) -> BySide<Setup> {
    let mut position = Position::new(rules, setups);
    let mut origins: BTreeMap<Square, Square> = Square::all().map(|square| (square, square)).collect();
    let (mut seen, mut moved) = (Vec::new(), Vec::new());
    for &mv in moves {
        let (origin, fight) = (origins[&mv.from], position.play(mv).unwrap());
        moved.push(origin);
        seen.extend((fight.is_some() || mv.distance() > 1).then_some(origin));
        seen.extend(fight.map(|_| origins[&mv.to]));
        if fight.is_none_or(|fight| fight.outcome == Outcome::AttackerWins) {
            origins.insert(mv.to, origin);
        }
    }
    let mut twin = setups.clone();
    for side in Side::BOTH.into_iter().filter(|&side| Some(side) != viewer) {
        let setup = &mut twin[side];
        let unseen: Vec<Square> = setup.squares().into_iter().filter(|square| !seen.contains(square)).collect();
        for _ in 0..4 * unseen.len() {
            let [one, other] = [(); 2].map(|()| *unseen.choose(rng).unwrap());
            let mut swapped = setup.clone();
            swapped.set(one, setup.get(other));
            swapped.set(other, setup.get(one));
            let still_moves = |square| !moved.contains(&square) || swapped.get(square).unwrap().moves();
            if still_moves(one) && still_moves(other) && swapped.check_complete(&rules, side).is_ok() {
                *setup = swapped;
            }
        }
    }
    twin
}
