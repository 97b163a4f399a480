//! Following a recorded game.

use crate::{Observation, Ply, Position, Record, Side, bot::models::value::expected_score};

/// Red's [`expected_score`] at the start and after each ply.
pub fn chances(record: &Record) -> Vec<f32> {
    let mut position = Position::new(*record.rules(), record.setups());
    let start = expected_score(&position);
    let later = plies(record).map(|ply| {
        position.apply(ply);
        expected_score(&position)
    });
    [start].into_iter().chain(later).map(rounded).collect()
}

pub(crate) fn plies(record: &Record) -> impl ExactSizeIterator<Item = Ply> {
    record.moves().iter().map(|it| Ply::new(it.mv, it.fight, it.rescue))
}

/// What a side had seen after so many plies.
pub(crate) fn observation(record: &Record, side: Side, after: usize) -> Observation {
    let setups = record.setups();
    let mut seen = Observation::new(*record.rules(), side, &setups[side], setups[side.opponent()].squares());
    plies(record).take(after).for_each(|ply| seen.observe(ply));
    seen
}

/// To four places. More would be noise.
pub(super) fn rounded(share: f32) -> f32 {
    (share * 10_000.0).round() / 10_000.0
}

/// The true position after so many plies.
pub(super) fn position(record: &Record, after: usize) -> Position {
    let mut position = Position::new(*record.rules(), record.setups());
    plies(record).take(after).for_each(|ply| position.apply(ply));
    position
}
