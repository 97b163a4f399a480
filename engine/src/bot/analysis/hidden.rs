//! What could be known at a moment of a game.

use std::collections::BTreeMap;

use serde::Serialize;

use super::course::{observation, rounded};
use crate::{Perspective, Rank, Record, Side, Square, bot::inputs::beliefs::Beliefs};

const LEAST: f32 = 0.0001;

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
