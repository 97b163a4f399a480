//! Distances on the board.

use std::sync::LazyLock;

use crate::{Direction, Side, Square, Squares, bot::network::Inputs};

pub(crate) const UNREACHABLE: u8 = 40;

/// For each square, the steps to a goal over passable ones.
pub(crate) fn steps_to(goal: Square, passable: Squares) -> [u8; 100] {
    let (mut steps, mut reached, mut edge) = ([UNREACHABLE; 100], Squares::from(goal), Squares::from(goal));
    for step in 0..UNREACHABLE {
        edge.into_iter().for_each(|square| steps[square.index()] = step);
        edge = (edge.neighbours() & passable) - reached;
        reached |= edge;
        if edge.is_empty() {
            break;
        }
    }
    steps
}

/// The distance to the nearest of `others`, whatever is in the way.
#[inline]
pub(crate) fn nearest(square: Square, others: Squares) -> Option<u8> {
    /// For each square and distance, the squares that are no further.
    static WITHIN: LazyLock<Vec<[Squares; 19]>> = LazyLock::new(|| {
        let within = |from: Square, steps| Square::all().filter(|to| usize::from(to.distance(from)) <= steps).collect();
        Square::all().map(|from| std::array::from_fn(|steps| within(from, steps))).collect()
    });
    (!others.is_empty()).then(|| WITHIN[square.index()].partition_point(|&near| (near & others).is_empty()) as u8)
}

#[inline]
pub(crate) fn diagonals(square: Square) -> Squares {
    let square = Squares::from(square);
    let beside = square.step(Direction::East) | square.step(Direction::West);
    beside.step(Direction::North) | beside.step(Direction::South)
}

/// Its row as a side sees it, and its distance from the edge.
#[inline]
pub(crate) fn describe_square<const N: usize>(inputs: &mut Inputs<N>, square: Square, side: Side) {
    inputs.tally(10, Some(square.seen_by(side).row().into()));
    inputs.tally(5, Some(square.column().min(9 - square.column()).into()));
}
