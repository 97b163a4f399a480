//! How well the networks foresee games that they were not fitted to.

use std::fmt;

use rand::{Rng, seq::index};

use super::records::{is_classic_between_people, replay, score};
use crate::{
    Record, Side,
    bot::{
        inputs::beliefs::Beliefs,
        models::{Weights, value},
    },
};

const SHORTEST: usize = 60;
const PLIES_A_GAME: usize = 20;

/// Sums over people's classic games of 60 plies or more, at random plies.
#[derive(Debug, Default)]
pub struct Measures {
    games: u32,
    pieces: u32,
    counted_loss: f64,
    inferred_loss: f64,
    positions: u32,
    squared_error: f64,
}

impl Measures {
    /// Takes in a game, if it is of that kind.
    pub fn add(&mut self, weights: &Weights, record: &Record, rng: &mut impl Rng) {
        if !is_classic_between_people(record) || record.moves().len() < SHORTEST {
            return;
        }
        self.games += 1;
        let plies = index::sample(rng, record.moves().len(), PLIES_A_GAME).into_vec();
        replay(record, |position, seen, _| {
            if !plies.contains(&position.ply().into()) {
                return;
            }
            for side in Side::BOTH {
                let viewer = &seen[side.opponent()];
                let (counted, inferred) = (Beliefs::counted(viewer, side), Beliefs::inferred(weights, viewer, side));
                for (square, piece) in position.board().pieces().filter(|&(square, _)| counted.hidden.contains(square))
                {
                    self.pieces += 1;
                    self.counted_loss -= f64::from(counted.chance(square, piece.rank)).ln();
                    self.inferred_loss -= f64::from(inferred.chance(square, piece.rank)).ln();
                }
            }
            if let Some(score) = score(record.result()) {
                self.positions += 1;
                self.squared_error += f64::from(value::score(weights, &weights.human_judge, position) - score).powi(2);
            }
        });
    }
}

impl fmt::Display for Measures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.positions == 0 {
            return write!(out, "No classic game of {SHORTEST} plies or more is held out, so nothing is measured.");
        }
        let [counted, inferred] = [self.counted_loss, self.inferred_loss].map(|sum| sum / f64::from(self.pieces));
        let (saved, brier) = (100.0 * (1.0 - inferred / counted), self.squared_error / f64::from(self.positions));
        writeln!(out, "Held out: {} games", self.games)?;
        writeln!(out, "Log-loss of hidden ranks: {inferred:.3}, {saved:.1}% under counting's {counted:.3}")?;
        write!(out, "Brier score of red's expected score: {brier:.4}")
    }
}
