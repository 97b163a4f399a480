//! A move, and the reasons for which one is refused.

use std::{fmt, str::FromStr};

use crate::{Direction, InvalidRescue, Square, Squares, UnknownName};

/// A piece's way from one square to another, legal or not. It is written `e4-e5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes, or the piece that it attacks.
    pub to: Square,
}

impl Move {
    /// The way back.
    #[inline]
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// The number of squares travelled.
    #[inline]
    pub const fn distance(self) -> u8 {
        self.from.distance(self.to)
    }

    /// Which way it goes; `None` unless it follows a row or a column.
    #[inline]
    pub fn direction(self) -> Option<Direction> {
        let rising = self.to > self.from;
        match (self.from.row() == self.to.row(), self.from.column() == self.to.column()) {
            (true, false) => Some(if rising { Direction::East } else { Direction::West }),
            (false, true) => Some(if rising { Direction::North } else { Direction::South }),
            _ => None,
        }
    }

    /// Whether it ends one row and one column away, as a double step round a corner does.
    #[inline]
    pub const fn is_corner(self) -> bool {
        self.from.row().abs_diff(self.to.row()) == 1 && self.from.column().abs_diff(self.to.column()) == 1
    }

    /// The squares that are passed over in a straight line, without either end.
    pub fn between(self) -> Squares {
        self.direction().map_or(Squares::EMPTY, |direction| {
            Squares::ray(self.from, direction) & Squares::ray(self.to, direction.opposite())
        })
    }
}

impl FromStr for Move {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let (from, to) = text.split_once('-').ok_or_else(|| UnknownName::new(text, "move", "the form e4-e5"))?;
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Why the rules refuse a move. No reason depends on a rank that the mover cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
pub enum IllegalMove {
    #[error("You have no piece on {0}.")]
    NotYourPiece(Square),
    #[error("The piece on {0} is a bomb or a flag, which never moves.")]
    ImmovablePiece(Square),
    #[error("A move must end on another square.")]
    SameSquare,
    #[error("Pieces move along a row or a column, and {0} follows neither.")]
    NotStraight(Move),
    #[error("The piece on {0} moves one square at a time.")]
    TooFar(Square),
    #[error("The lake at {0} is in the way.")]
    Lake(Square),
    #[error("The piece on {0} is in the way.")]
    PieceInTheWay(Square),
    #[error("Your own piece stands on {0}.")]
    OwnPiece(Square),
    #[error("In this game a run cannot end in a fight: attack {0} from the next square.")]
    ScoutStrike(Square),
    #[error("A piece may cross the same border on only {0} turns in a row: move elsewhere, or move another piece.")]
    TwoSquares(u8),
    #[error("This move would repeat a position of the chase: the chaser must play something else.")]
    Chase,
    #[error("The piece on {0} takes at most two steps.")]
    BeyondDoubleStep(Square),
    #[error("Both ways round the corner of {0} are blocked.")]
    CornerBlocked(Move),
    #[error(transparent)]
    Rescue(InvalidRescue),
}
