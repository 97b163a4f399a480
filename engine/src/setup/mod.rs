//! One side's pieces before play: a draft, or a whole army.

mod faults;
mod fill;
mod frequency;
mod letters;
mod rows;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use faults::{InvalidSetup, SetupFault};
pub use frequency::setup_frequency;
pub(crate) use letters::{GRAVON_EMPTY, gravon_letter, gravon_rank};

use crate::{
    Army, Board, BySide, Piece, Position, Rank, Rules, Ruleset, Side, Square, Squares, names::deserialize_pairs,
};

/// Where one side puts its pieces: square → rank.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = std::collections::BTreeMap<String, Rank>))]
pub struct Setup([Option<Rank>; 100]);

impl Default for Setup {
    fn default() -> Self {
        Self([None; 100])
    }
}

impl Setup {
    /// The rank on a square.
    pub fn get(&self, square: Square) -> Option<Rank> {
        self.0[square.index()]
    }

    /// Places a piece, or with `None` removes one.
    pub fn set(&mut self, square: Square, rank: Option<Rank>) {
        self.0[square.index()] = rank;
    }

    /// Every piece, in board order.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Rank)> {
        Square::all().filter_map(|square| Some((square, self.get(square)?)))
    }

    /// The squares that are taken.
    pub fn squares(&self) -> Squares {
        self.pieces().map(|(square, _)| square).collect()
    }

    /// The pieces, counted.
    pub fn army(&self) -> Army {
        self.pieces().map(|(_, rank)| rank).collect()
    }

    /// Checks that this can grow into a setup: inside the zone, and no rank too often.
    pub fn check_draft(&self, rules: &Rules, side: Side) -> Result<(), InvalidSetup> {
        InvalidSetup::unless_empty(self.draft_faults(rules, side))
    }

    /// Checks that a game can start with this: the whole army inside the zone, and a first move.
    pub fn check_complete(&self, rules: &Rules, side: Side) -> Result<(), InvalidSetup> {
        let mut faults = self.draft_faults(rules, side);
        let missing = rules.army.without(self.army());
        if missing.size() > 0 {
            faults.push(SetupFault::Missing(missing));
        }
        if !missing.pieces().any(Rank::moves) && !self.has_first_move(rules, side) {
            faults.push(SetupFault::NoFirstMove);
        }
        InvalidSetup::unless_empty(faults)
    }

    /// Checks a setup from a game that was played elsewhere, where it may have been walled in. In a `free` game any
    /// part of the army may stand anywhere but in a lake.
    pub(crate) fn check_recorded(&self, ruleset: Ruleset, rules: &Rules, side: Side) -> Result<(), InvalidSetup> {
        if ruleset == Ruleset::Free {
            let sunk = (self.squares() & rules.lake_squares()).first().map(SetupFault::InLake);
            return InvalidSetup::unless_empty(SetupFault::excess(self.army(), rules.army).chain(sunk).collect());
        }
        self.check_complete(rules, side)
            .or_else(|invalid| if invalid.faults() == [SetupFault::NoFirstMove] { Ok(()) } else { Err(invalid) })
    }

    fn draft_faults(&self, rules: &Rules, side: Side) -> Vec<SetupFault> {
        let outside = self.squares() - Squares::zone(side);
        let misplaced = (!outside.is_empty()).then_some(SetupFault::OutsideZone { side, squares: outside });
        misplaced.into_iter().chain(SetupFault::excess(self.army(), rules.army)).collect()
    }

    fn has_first_move(&self, rules: &Rules, side: Side) -> bool {
        let mut board = Board::default();
        self.deploy(side, &mut board);
        board.can_step(side, rules.lake_squares())
    }

    fn deploy(&self, side: Side, board: &mut Board) {
        for (square, rank) in self.pieces() {
            board.take(square);
            board.put(square, Piece::new(side, rank));
        }
    }
}

impl Position {
    /// The position before the first move. The setups are taken as they are: see [`Setup::check_complete`].
    pub fn new(rules: Rules, setups: &BySide<Setup>) -> Self {
        let mut board = Board::default();
        for side in Side::BOTH {
            setups[side].deploy(side, &mut board);
        }
        Self::on_board(rules, board, Side::Red)
    }
}

impl FromIterator<(Square, Rank)> for Setup {
    fn from_iter<I: IntoIterator<Item = (Square, Rank)>>(pieces: I) -> Self {
        let mut setup = Self::default();
        for (square, rank) in pieces {
            setup.set(square, Some(rank));
        }
        setup
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.pieces()).finish()
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.pieces())
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_pairs::<Square, Rank, _>(deserializer, "an object of squares and their ranks").map(Self::from_iter)
    }
}
