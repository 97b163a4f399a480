//! The planes of what has happened so far, from the engine's [`Observation`]. A change here needs a new
//! `ENCODING_VERSION`.

use stratego_engine::{Move, Observation, ObservedPiece, Rank, Side, Square};

use crate::planes::Plane;

const BY_PIECE: [&str; 14] = [
    "origin_row",
    "origin_column",
    "approached",
    "advanced_on",
    "faced",
    "spared",
    "fled",
    "avoided",
    "moves",
    "retreats",
    "idle_turns",
    "hidden_approached",
    "hidden_spared",
    "hidden_fled",
];
const STARTING_RANK: usize = BY_PIECE.len();
const LATEST_MOVES: usize = STARTING_RANK + 1;
pub const HISTORY_PLANES: usize = LATEST_MOVES + Observation::LATEST_MOVES;

pub fn names() -> Vec<String> {
    let moves = (1..=Observation::LATEST_MOVES).map(|back| format!("move_{back}"));
    BY_PIECE.into_iter().chain(["starting_rank"]).map(str::to_owned).chain(moves).collect()
}

pub fn write(seen: &Observation, planes: &mut [Plane]) {
    let at = |square: Square| square.seen_by(seen.side()).index();
    planes.as_flattened_mut().fill(0);
    for (square, piece) in seen.pieces(seen.squares(Side::Red) | seen.squares(Side::Blue)) {
        planes.iter_mut().zip(by_piece(piece, seen.side())).for_each(|(plane, value)| plane[at(square)] = value);
    }
    for origin in seen.starting_squares() {
        planes[STARTING_RANK][at(origin)] = mark(seen.starting_rank(origin));
    }
    for (plane, mv) in planes[LATEST_MOVES..].iter_mut().zip(seen.latest_moves()) {
        if let Some(Move { from, to }) = mv {
            (plane[at(from)], plane[at(to)]) = (1, 2);
        }
    }
}

fn by_piece(piece: &ObservedPiece, viewer: Side) -> [u8; BY_PIECE.len()] {
    let (origin, did) = (piece.origin.seen_by(viewer), piece.behaviour);
    [
        origin.row() + 1,
        origin.column() + 1,
        mark(did.approached),
        mark(did.advanced_on),
        mark(did.faced),
        mark(did.spared),
        mark(did.fled),
        mark(did.avoided),
        did.moves,
        did.retreats,
        did.idle_turns,
        did.hidden_approached,
        did.hidden_spared,
        did.hidden_fled,
    ]
}

fn mark(rank: Option<Rank>) -> u8 {
    rank.map_or(0, |rank| rank as u8 + 1)
}
