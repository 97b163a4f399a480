//! Sets of squares, a bit each.

use std::{fmt, hint::select_unpredictable, ops};

use crate::{Direction, Side, Square};

/// A set of squares. It iterates in board order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u128);

const BOARD: u128 = (1 << 100) - 1;
const COLUMN_A: u128 = BOARD / ((1 << 10) - 1);
const COLUMN_J: u128 = COLUMN_A << 9;

/// For each square and direction, every square from there to the edge.
static RAYS: [[Squares; 4]; 100] = {
    let mut rays = [[Squares::EMPTY; 4]; 100];
    let mut index = 0;
    while index < 400 {
        let mut square = Square::at(index as u32 / 4);
        while let Some(next) = square.step(Direction::ALL[index % 4]) {
            rays[index / 4][index % 4].0 |= 1 << next.index();
            square = next;
        }
        index += 1;
    }
    rays
};

static NEIGHBOURS: [Squares; 100] = {
    let mut neighbours = [Squares::EMPTY; 100];
    let mut index = 0;
    while index < 400 {
        neighbours[index / 4].0 |= Squares(1 << (index / 4)).step(Direction::ALL[index % 4]).0;
        index += 1;
    }
    neighbours
};

/// Shifting 128 bits by a variable takes longer than looking the result up.
static SINGLES: [Squares; 100] = {
    let mut singles = [Squares::EMPTY; 100];
    let mut index = 0;
    while index < 100 {
        singles[index].0 = 1 << index;
        index += 1;
    }
    singles
};

impl Square {
    /// The squares next to this one.
    #[inline]
    pub fn neighbours(self) -> Squares {
        NEIGHBOURS[self.index()]
    }
}

impl Squares {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// `c5 d5 c6 d6` and `g5 h5 g6 h6`.
    pub const LAKES: Self = Self(0b0011001100_0011001100 << 40);

    /// The four rows in which a side sets up.
    pub const fn zone(side: Side) -> Self {
        let rows = (1 << 40) - 1;
        Self(if matches!(side, Side::Red) { rows } else { rows << 60 })
    }

    /// The row of a side's zone that lies farthest from the opponent.
    pub const fn back_row(side: Side) -> Self {
        let row = (1 << 10) - 1;
        Self(if matches!(side, Side::Red) { row } else { row << 90 })
    }

    /// Every square from `square`, which is left out, to the edge.
    #[inline]
    pub fn ray(square: Square, direction: Direction) -> Self {
        RAYS[square.index()][direction as usize]
    }

    /// Whether there is no square in the set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares there are.
    #[inline]
    pub const fn len(self) -> usize {
        // Counts bits by hand: plain x86-64 has no instruction for it, and `count_ones` would sum each half separately.
        const BYTES: u64 = u64::MAX / 0xff;
        const fn by_nibble(bits: u64) -> u64 {
            let pairs = bits - (bits >> 1 & (0x55 * BYTES));
            (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES))
        }
        let nibbles = by_nibble(self.0 as u64) + by_nibble((self.0 >> 64) as u64);
        (((nibbles & (0x0f * BYTES)) + (nibbles >> 4 & (0x0f * BYTES))).wrapping_mul(BYTES) >> 56) as usize
    }

    /// Whether `square` is one of them.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// The first in board order.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::at(self.0.trailing_zeros())) }
    }

    /// The last in board order.
    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::at(self.0.ilog2())) }
    }

    /// Of squares in a line, the one that is met first when going in `direction`.
    #[inline]
    pub fn nearest(self, direction: Direction) -> Option<Square> {
        select_unpredictable(matches!(direction, Direction::East | Direction::North), self.first(), self.last())
    }

    /// The square that has `skipped` others before it.
    #[inline]
    pub fn nth(self, skipped: usize) -> Option<Square> {
        // Always takes this many steps, without branching: playouts ask at random, so a branch would be mispredicted.
        const STEPS: usize = 6;
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        let (beyond_low, is_low) = skipped.overflowing_sub(low.count_ones() as usize);
        let (half, skipped) =
            (select_unpredictable(is_low, low, high), select_unpredictable(is_low, skipped, beyond_low));
        let skip = |bits: u64, step| bits & bits.wrapping_sub((step < skipped).into());
        let left = (STEPS..skipped.min(64)).fold((0..STEPS).fold(half, skip), skip);
        (left != 0).then(|| Square::at(left.trailing_zeros() + 64 * u32::from(!is_low)))
    }

    /// Every square moved one step; those at the edge fall off.
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        Self(self.shift(direction, 1).0 & Self::enterable(direction).0)
    }

    /// The squares next to any of these.
    #[inline]
    pub fn neighbours(self) -> Self {
        Direction::ALL.into_iter().fold(Self::EMPTY, |near, direction| near | self.step(direction))
    }

    /// The `open` squares that these reach in a straight line of up to eight steps, which is found by doubling.
    #[inline]
    pub(crate) fn slide(self, direction: Direction, open: Self) -> Self {
        let mut open = open & Self::enterable(direction);
        let mut reached = self.shift(direction, 1) & open;
        if direction == Direction::East {
            // A carry runs along the row.
            return Self((open.0 ^ (open.0 + reached.0) | reached.0) & open.0);
        }
        for steps in [1, 2, 4] {
            reached |= reached.shift(direction, steps) & open;
            open &= open.shift(direction, steps);
        }
        reached
    }

    #[inline]
    const fn shift(self, direction: Direction, steps: u32) -> Self {
        Self(match direction {
            Direction::South => self.0 >> (10 * steps),
            Direction::West => self.0 >> steps,
            Direction::East => self.0 << steps,
            Direction::North => self.0 << (10 * steps),
        })
    }

    /// Where a step can end without having wrapped round an edge.
    #[inline]
    const fn enterable(direction: Direction) -> Self {
        Self(match direction {
            Direction::West => BOARD & !COLUMN_J,
            Direction::East => BOARD & !COLUMN_A,
            Direction::South | Direction::North => BOARD,
        })
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Self {
        SINGLES[square.index()]
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign_method:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl<T: Into<Squares>> ops::$trait<T> for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($left, $right) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<Squares>> ops::$assign_trait<T> for Squares {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = ops::$trait::$method(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |left, right| left & right);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |left, right| left | right);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |left, right| left ^ right);
set_operator!(Sub sub, SubAssign sub_assign, |left, right| left & !right);

impl ops::Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0 & BOARD)
    }
}

/// The squares of a set, in board order.
#[derive(Clone, Debug)]
pub struct SquaresIter(Squares);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    #[inline]
    fn into_iter(self) -> SquaresIter {
        SquaresIter(self)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(*self).finish()
    }
}
