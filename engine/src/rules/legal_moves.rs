//! The move generator.

use super::double_step::{self, CORNERS};
use crate::{Board, Direction, Move, Rules, Side, Square, Squares};

/// The moves open to the side whose turn it is.
///
/// Nothing jumps, so a target and a direction fix the piece that moves: the nearest one behind the target. Four sets
/// of targets therefore hold every straight move, four more those round a corner, and no list is ever built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalMoves {
    targets: [Squares; 4],
    /// How many squares each set of `targets` has.
    counts: [u8; 4],
    /// The targets for each of the [`CORNERS`]; `None` in games without double steps, which saves counting them.
    corners: Option<[Squares; 4]>,
    movers: Squares,
}

impl LegalMoves {
    /// Every move that would be legal without the repetition rules.
    #[inline]
    pub(crate) fn unrestricted(board: &Board, side: Side, rules: &Rules) -> Self {
        let (movers, scouts) = (board.movers(side), board.scouts(side));
        let enterable = !(board.side(side) | rules.lake_squares());
        let empty = enterable - board.side(side.opponent());
        let run_ends = if rules.scout_strike { enterable } else { empty };
        let mut targets = in_each_direction(|direction| movers.step(direction) & enterable);
        if !scouts.is_empty() {
            targets = in_each_direction(|direction| {
                targets[direction as usize] | scouts.slide(direction, empty).step(direction) & run_ends
            });
        }
        let mut corners = None;
        if rules.captain_double_step {
            let (straight, round) = double_step::targets(board, side, rules);
            corners = Some(round);
            targets = in_each_direction(|direction| targets[direction as usize] | straight[direction as usize]);
        }
        Self {
            targets,
            counts: in_each_direction(|direction| targets[direction as usize].len() as u8),
            corners,
            movers,
        }
    }

    /// How many moves there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.straight_moves() + self.corners.as_ref().map_or(0, count)
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.targets.iter().chain(self.corners.iter().flatten()).all(|targets| targets.is_empty())
    }

    /// Whether `mv` is one of them.
    pub fn contains(&self, mv: Move) -> bool {
        match mv.direction() {
            Some(direction) => self.has_straight(mv, direction),
            None => corner_moves(self.corners).any(|corner| corner == mv),
        }
    }

    /// The move at a place in the order of [`iter`](Self::iter).
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        let [south, west, east, _] = self.counts.map(usize::from);
        let starts = [0, south, south + west, south + west + east];
        let way = starts[1..].iter().filter(|&&start| start <= index).count();
        match self.targets[way].nth(index - starts[way]) {
            Some(to) => self.ending_on(to, Direction::ALL[way]),
            None => self.corner_at(index),
        }
    }

    /// Every move, by direction and then by target. Those round a corner come last.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        let all = *self;
        let straight = Direction::ALL.into_iter().flat_map(move |direction| {
            all.targets[direction as usize].into_iter().filter_map(move |to| all.ending_on(to, direction))
        });
        straight.chain(corner_moves(self.corners))
    }

    #[inline]
    fn straight_moves(&self) -> usize {
        self.counts.into_iter().map(usize::from).sum()
    }

    #[inline]
    fn ending_on(&self, to: Square, direction: Direction) -> Option<Move> {
        // Most moves are single steps. A target is never on the edge that it is entered from.
        let behind = Square::at((to.index() as i32 - [-10, -1, 1, 10][direction as usize]) as u32);
        if !(self.movers & behind).is_empty() {
            return Some(Move { from: behind, to });
        }
        let back = direction.opposite();
        Some(Move { from: (Squares::ray(to, back) & self.movers).nearest(back)?, to })
    }

    #[inline]
    fn has_straight(&self, mv: Move, direction: Direction) -> bool {
        self.targets[direction as usize].contains(mv.to) && self.ending_on(mv.to, direction) == Some(mv)
    }

    #[cold]
    fn corner_at(&self, index: usize) -> Option<Move> {
        corner_moves(self.corners).nth(index - self.straight_moves())
    }

    #[inline]
    pub(crate) fn remove(&mut self, mv: Move) {
        match mv.direction() {
            Some(direction) if self.has_straight(mv, direction) => {
                self.targets[direction as usize] -= mv.to;
                self.counts[direction as usize] -= 1;
            }
            Some(_) => {}
            None => self.remove_corner(mv),
        }
    }

    #[cold]
    fn remove_corner(&mut self, mv: Move) {
        for (targets, steps) in self.corners.iter_mut().flatten().zip(CORNERS) {
            if corner_ending_on(mv.to, steps) == Some(mv) {
                *targets -= mv.to;
            }
        }
    }
}

#[cold]
fn count(targets: &[Squares; 4]) -> usize {
    targets.iter().map(|targets| targets.len()).sum()
}

fn corner_moves(corners: Option<[Squares; 4]>) -> impl Iterator<Item = Move> {
    let kinds = corners.into_iter().flatten().zip(CORNERS);
    kinds.flat_map(|(targets, steps)| targets.into_iter().filter_map(move |to| corner_ending_on(to, steps)))
}

fn corner_ending_on(to: Square, [one, other]: [Direction; 2]) -> Option<Move> {
    Some(Move { from: to.step(one.opposite())?.step(other.opposite())?, to })
}

/// Spelt out, so that each direction's shifts are constants.
#[inline]
fn in_each_direction<T>(find: impl Fn(Direction) -> T) -> [T; 4] {
    [find(Direction::South), find(Direction::West), find(Direction::East), find(Direction::North)]
}
