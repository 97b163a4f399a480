//! Squares and the four directions between them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Side, UnknownName, names::deserialize_name};

/// A square, `a1` to `j10`. Red's back row is row 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String))]
pub struct Square(u8);

macro_rules! names_by_row {
    ($($row:literal)+) => {
        [$(names_by_row!($row: "a" "b" "c" "d" "e" "f" "g" "h" "i" "j")),+]
    };
    ($row:literal: $($column:literal)+) => {
        [$(concat!($column, $row)),+]
    };
}

const NAMES: [[&str; 10]; 10] = names_by_row!(1 2 3 4 5 6 7 8 9 10);

impl Square {
    /// The square in a column and a row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 10 && row < 10 { Some(Self(row * 10 + column)) } else { None }
    }

    /// The square at a place in board order: `a1` is 0, `b1` is 1, `j10` is 99.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 100 { Some(Self(index as u8)) } else { None }
    }

    /// Like `from_index`, for an index that is known to be below 100.
    #[inline]
    pub(crate) const fn at(index: u32) -> Self {
        debug_assert!(index < 100);
        Self(index as u8)
    }

    /// Every square, in board order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..100).map(Self)
    }

    /// The place in board order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for column `a`.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 10
    }

    /// 0 for row 1.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 10
    }

    /// Such as `e4`.
    pub const fn name(self) -> &'static str {
        NAMES[self.row() as usize][self.column() as usize]
    }

    /// The next square in a direction, unless the board ends there.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (column, row) = (self.column(), self.row());
        match direction {
            Direction::South => Self::new(column, row.wrapping_sub(1)),
            Direction::West => Self::new(column.wrapping_sub(1), row),
            Direction::East => Self::new(column + 1, row),
            Direction::North => Self::new(column, row + 1),
        }
    }

    /// The steps between two squares on an empty board.
    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    /// The square that lies for red as this one lies for `side`: the board is turned round for blue.
    #[inline]
    pub const fn seen_by(self, side: Side) -> Self {
        match side {
            Side::Red => self,
            Side::Blue => Self(99 - self.0),
        }
    }
}

impl FromStr for Square {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let column = |letter: &u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
        match text.trim().as_bytes() {
            [letter, digit @ b'1'..=b'9'] => Self::new(column(letter), digit - b'1'),
            [letter, b'1', b'0'] => Self::new(column(letter), 9),
            _ => None,
        }
        .ok_or_else(|| UnknownName::new(text, "square", "a1 to j10"))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_name(deserializer, "square")
    }
}

/// A way across the board, with red sitting in the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 1.
    South,
    /// Towards column `a`.
    West,
    /// Towards column `j`.
    East,
    /// Towards row 10.
    North,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::East, Self::North];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}
