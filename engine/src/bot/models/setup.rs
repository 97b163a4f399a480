//! Setups, drawn a piece at a time from a network that scores the free squares.

use rand::{Rng, seq::IndexedRandom};

use super::weights::Placer;
use crate::{
    Rank, Rules, Setup, Side,
    bot::inputs::placing::{candidates, holding, order, shut_in},
};

/// Most draws are sound. Under odd rules none may be.
const TRIES: usize = 10;

/// A whole army, set up.
pub(crate) fn draw(placer: &Placer, rules: &Rules, side: Side, mut rng: &mut dyn Rng) -> Setup {
    for _ in 0..TRIES {
        let mut setup = Setup::default();
        for rank in order(rules) {
            let scored: Vec<_> =
                candidates(&setup, rank, rules).map(|(square, inputs)| (square, placer.run(&inputs))).collect();
            if let Ok(&(square, _)) = scored.choose_weighted(rng, |&(_, [logit])| f64::from(logit).exp()) {
                setup.set(square, Some(rank));
            }
        }
        if has_ways_out(&setup, rules) {
            let turned: Setup = setup.pieces().map(|(square, rank)| (square.seen_by(side), rank)).collect();
            if turned.check_complete(rules, side).is_ok() {
                return turned;
            }
        }
    }
    Setup::default().filled(rules, side, &mut rng)
}

/// People shut a weak piece or two in with the flag. More, or a strong one, is a mistake.
fn has_ways_out(setup: &Setup, rules: &Rules) -> bool {
    let shut_in = shut_in(holding(setup, |rank| !rank.moves()), rules) & setup.squares();
    shut_in.len() <= 2 && shut_in.into_iter().all(|square| setup.get(square) < Some(Rank::Captain))
}
