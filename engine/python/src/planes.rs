//! What a side knows as a state, which is a row of bytes, and as the planes that a state is expanded to. A change here
//! needs a new `ENCODING_VERSION`.

use std::{array, sync::LazyLock};

use stratego_engine::{Army, MOVE_LIMIT, Move, Position, Rank, Side};

use crate::{
    cell::{self, Piece},
    sight::Sight,
};

pub type Plane = [u8; 100];
pub const PLANES: usize = NUMBERS_PLANE + 1;
/// The first so many are read from the cells.
pub const CELL_PLANES: usize = 30;

const OWN: u8 = 0;
const ENEMY: u8 = 12;
const HIDDEN: u8 = 24;
const MOVED: usize = 25;
const EXPOSED: usize = 26;
const STEPPED_TWICE: usize = 27;
const HAS_RESCUED: usize = 28;
const LAKE: u8 = 29;
const NUMBERS_PLANE: usize = 33;

/// The cells, the numbers, and the two ends of each of three moves.
pub type State = [u8; STATE];
pub const STATE: usize = ENDS + 6;
const NUMBERS: usize = 100;
const ENDS: usize = NUMBERS + 45;
const NO_SQUARE: u8 = 100;

pub fn plane_names() -> Vec<String> {
    let others = "enemy_hidden moved exposed stepped_twice has_rescued lake own_last_move enemy_last_move \
                  rescuing_move numbers";
    names(&["own", "enemy"], others)
}

/// What the last plane holds, in board order.
pub fn number_names() -> Vec<String> {
    let others = "is_blue is_placing is_rescuing quiet_plies plies_to_draw own_rescues_left enemy_rescues_left \
                  own_recrossings enemy_recrossings";
    names(&["own_off_board", "enemy_captured", "enemy_hidden"], others)
}

fn names(by_rank: &[&str], others: &str) -> Vec<String> {
    let ranked = by_rank.iter().flat_map(|group| Rank::ALL.iter().map(move |rank| format!("{group}_{rank}")));
    ranked.chain(others.split(' ').map(str::to_owned)).collect()
}

/// Only counters that both sides know are read from `position`. `unplaced` is given while the side sets up, and
/// `rescuing` while its move waits for the choice of a rescue.
#[inline]
pub fn write_state(
    sight: &Sight,
    position: &Position,
    unplaced: Option<Army>,
    rescuing: Option<Move>,
    out: &mut State,
) {
    let (side, enemy, rules) = (sight.side, sight.side.opponent(), position.rules());
    out[..NUMBERS].copy_from_slice(&sight.cells);

    let hidden = rules.army.without(position.captured(enemy)).without(sight.shown);
    let armies = [unplaced.unwrap_or(position.captured(side)), position.captured(enemy), hidden];
    let (by_rank, others) = out[NUMBERS..ENDS].split_at_mut(armies.len() * Rank::ALL.len());
    for (counts, army) in by_rank.chunks_exact_mut(Rank::ALL.len()).zip(armies) {
        counts.iter_mut().zip(Rank::ALL).for_each(|(count, &rank)| *count = army[rank]);
    }
    let (ours, theirs) = (position.two_squares(side), position.two_squares(enemy));
    let capped = |plies: u16| u8::try_from(plies).unwrap_or(u8::MAX);
    let quiet_left = rules.quiet_limit.map_or(MOVE_LIMIT, |limit| limit.saturating_sub(position.quiet_plies()));
    others.copy_from_slice(&[
        (side == Side::Blue).into(),
        unplaced.is_some().into(),
        rescuing.is_some().into(),
        capped(position.quiet_plies()),
        capped(quiet_left.min(MOVE_LIMIT.saturating_sub(position.ply()))),
        position.rescues_left(side),
        position.rescues_left(enemy),
        ours.recrossings(),
        theirs.recrossings(),
    ]);

    let ends = |mv: Move| [mv.from.seen_by(side).index() as u8, mv.to.seen_by(side).index() as u8];
    for (out, mv) in out[ENDS..].as_chunks_mut().0.iter_mut().zip([ours.last(), theirs.last(), rescuing]) {
        *out = mv.map_or([NO_SQUARE; 2], ends);
    }
}

/// For each cell: the plane of what stands there, and its values in the planes from `MOVED` to `HAS_RESCUED`.
static MARKS: LazyLock<[(u8, [u8; 4]); 256]> = LazyLock::new(|| {
    array::from_fn(|cell| match Piece::in_cell(cell as u8) {
        Some(Piece { is_own, rank, exposed, moved, stepped_twice, has_rescued }) => (
            rank.map_or(HIDDEN, |rank| rank as u8 + if is_own { OWN } else { ENEMY }),
            [moved, exposed, stepped_twice, has_rescued].map(u8::from),
        ),
        None => (LAKE, [0; 4]),
    })
});

pub fn expand(state: &State, planes: &mut [Plane; PLANES]) {
    planes.as_flattened_mut().fill(0);
    let marks = &*MARKS;
    for (at, &cell) in state[..NUMBERS].iter().enumerate() {
        let (plane, [moved, exposed, stepped_twice, has_rescued]) = marks[usize::from(cell)];
        planes[usize::from(plane)][at] = (cell != cell::EMPTY).into();
        (planes[MOVED][at], planes[EXPOSED][at]) = (moved, exposed);
        if stepped_twice | has_rescued != 0 {
            (planes[STEPPED_TWICE][at], planes[HAS_RESCUED][at]) = (stepped_twice, has_rescued);
        }
    }
    for (plane, &[from, to]) in planes[CELL_PLANES..].iter_mut().zip(state[ENDS..].as_chunks().0) {
        if from != NO_SQUARE {
            (plane[usize::from(from)], plane[usize::from(to)]) = (1, 2);
        }
    }
    planes[NUMBERS_PLANE][..ENDS - NUMBERS].copy_from_slice(&state[NUMBERS..ENDS]);
}

/// For each cell, its value in each of the first planes.
pub fn cell_table() -> Vec<[u8; CELL_PLANES]> {
    let row = |cell| {
        let (mut state, mut planes) = ([cell::EMPTY; STATE], [[0; 100]; PLANES]);
        state[0] = cell as u8;
        expand(&state, &mut planes);
        array::from_fn(|plane| planes[plane][0])
    };
    (0..cell::CELLS).map(row).collect()
}
