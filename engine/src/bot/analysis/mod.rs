//! Studying a finished game: what could be known, who stood better, and which moves were mistakes.

mod judgement;
mod report;

use std::collections::BTreeMap;

use serde::Serialize;

pub use judgement::{ANALYSER, Judgement, judge, judgements};
pub use report::{AnalysedPly, Analysis, AnalysisStatus, BestMove, SideErrors, SidesErrors, Verdict};

use super::{Beliefs, expected_score};
use crate::{Observation, Perspective, Ply, Position, Rank, Record, Side, Square};

/// What a viewer could believe of the pieces whose ranks it had not been shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Beliefs))]
pub struct HiddenRanks {
    /// The number of plies played up to here.
    pub ply: u16,
    /// Those pieces, in board order.
    pub pieces: Vec<HiddenPiece>,
}

/// A piece whose rank had not been shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HiddenPiece {
    /// Where it stood.
    pub square: Square,
    /// Whose it is.
    pub side: Side,
    /// The chance of each rank that it could have. They add up to 1.
    pub chances: BTreeMap<Rank, f32>,
}

/// What could be believed after `ply` plies; `None` past the last.
pub fn hidden_ranks(record: &Record, ply: u16, perspective: Perspective) -> Option<HiddenRanks> {
    if usize::from(ply) > record.moves().len() {
        return None;
    }
    // Beliefs use only what both sides were shown, so either's observation serves every viewer.
    let seen = observation(record, Side::Red, ply.into());
    let unknown =
        Side::BOTH.into_iter().filter(|&side| ![Perspective::All, Perspective::of(Some(side))].contains(&perspective));
    let of_side = |side| {
        let beliefs = Beliefs::new(&seen, side);
        beliefs.hidden.into_iter().map(move |square| {
            let possible = Rank::ALL.iter().map(|&rank| (rank, beliefs.chance(square, rank))).filter(|it| it.1 > 0.0);
            let chances = possible.map(|(rank, chance)| (rank, rounded(chance).max(LEAST))).collect();
            HiddenPiece { square, side, chances }
        })
    };
    let mut pieces: Vec<_> = unknown.flat_map(of_side).collect();
    pieces.sort_by_key(|piece| piece.square);
    Some(HiddenRanks { ply, pieces })
}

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

pub(super) fn plies(record: &Record) -> impl ExactSizeIterator<Item = Ply> {
    record.moves().iter().map(|it| Ply::new(it.mv, it.fight, it.rescue))
}

/// What a side had seen after so many plies.
pub(super) fn observation(record: &Record, side: Side, after: usize) -> Observation {
    let setups = record.setups();
    let mut seen = Observation::new(*record.rules(), side, &setups[side], setups[side.opponent()].squares());
    plies(record).take(after).for_each(|ply| seen.observe(ply));
    seen
}

const LEAST: f32 = 0.0001;

/// To four places. More would be noise.
fn rounded(share: f32) -> f32 {
    (share * 10_000.0).round() / 10_000.0
}
