//! The flat action space. Its squares are as the acting side sees them. A change here needs a new `ENCODING_VERSION`.

use std::{fmt, str::FromStr};

use stratego_engine::{Move, Rank, Rescue, Rules, Side, Square, Squares, UnknownName};

/// Nine ways along a column, nine along a row, and four round a corner, from each square.
pub const MOVES: usize = 22 * 100;
const ZONE: usize = 40;
pub const PASS: usize = MOVES + Rank::ALL.len() * ZONE;
pub const ACTIONS: usize = PASS + 1;

/// No position under these rules has more legal actions. `places` says whether a side sets up by actions.
pub fn most_legal(rules: &Rules, places: bool) -> usize {
    let moves = |rank: Rank| match rank {
        Rank::Scout => 18,
        _ if rules.steps_twice(rank) => 12,
        _ => 4 * usize::from(rank.moves()),
    };
    let placings = if places || rules.rescues > 0 { ZONE * rules.army.counts().count() + 1 } else { 0 };
    placings.max(rules.army.pieces().map(moves).sum())
}

/// Where a way leads from a square, as red sits. Straight ways go on from the opposite edge, so that none is wasted.
const fn target(way: u8, from: Square) -> Option<Square> {
    let (column, row) = (from.column(), from.row());
    match way {
        0..9 => Square::new(column, (row + way + 1) % 10),
        9..18 => Square::new((column + way - 8) % 10, row),
        18 => Square::new(column.wrapping_sub(1), row + 1),
        19 => Square::new(column + 1, row + 1),
        20 => Square::new(column.wrapping_sub(1), row.wrapping_sub(1)),
        _ => Square::new(column + 1, row.wrapping_sub(1)),
    }
}

/// The inverse of [`target`]. Looking a way up spares the mask a branch for each move.
static WAYS: [[u8; 100]; 100] = {
    let (mut ways, mut index) = ([[u8::MAX; 100]; 100], 0);
    while index < MOVES {
        let (way, from) = ((index / 100) as u8, Square::from_index(index % 100).unwrap());
        if let Some(to) = target(way, from) {
            ways[from.index()][to.index()] = way;
        }
        index += 1;
    }
    ways
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// Sets a piece up, or rescues it.
    Place(Rank, Square),
    /// Passes up a rescue.
    Pass,
}

impl Action {
    /// `None` beyond the action space, and for a corner that leaves the board.
    pub fn from_index(index: usize, side: Side) -> Option<Self> {
        match index {
            0..MOVES => {
                let from = Square::from_index(index % 100)?;
                let to = target((index / 100) as u8, from)?;
                Some(Self::Move(Move { from: from.seen_by(side), to: to.seen_by(side) }))
            }
            MOVES..PASS => {
                let square = Square::from_index((index - MOVES) % ZONE)?;
                Some(Self::Place(Rank::ALL[(index - MOVES) / ZONE], square.seen_by(side)))
            }
            _ => (index == PASS).then_some(Self::Pass),
        }
    }

    /// `None` for what no rules allow that side.
    #[inline]
    pub fn index(self, side: Side) -> Option<usize> {
        match self {
            Self::Move(mv) => {
                let (from, to) = (mv.from.seen_by(side).index(), mv.to.seen_by(side).index());
                Some(usize::from(WAYS[from][to]) * 100 + from).filter(|&index| index < MOVES)
            }
            Self::Place(rank, square) => Squares::zone(side)
                .contains(square)
                .then(|| MOVES + rank as usize * ZONE + square.seen_by(side).index()),
            Self::Pass => Some(PASS),
        }
    }
}

impl From<Option<Rescue>> for Action {
    fn from(rescue: Option<Rescue>) -> Self {
        rescue.map_or(Self::Pass, |Rescue { rank, square }| Self::Place(rank, square))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(out),
            Self::Place(rank, square) => write!(out, "{rank}@{square}"),
            Self::Pass => out.write_str("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.split_once('@') {
            Some((rank, square)) => Ok(Self::Place(rank.parse()?, square.parse()?)),
            None if text == "pass" => Ok(Self::Pass),
            None => text.parse().map(Self::Move),
        }
    }
}
