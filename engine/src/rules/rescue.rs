//! `rescues`: a piece that reaches the opponent's back row brings a captured one back.

use serde::{Deserialize, Serialize};

use crate::{Move, Position, Rank, Square, Squares};

/// A captured piece that comes back, and where it is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = NewRescue))]
#[serde(deny_unknown_fields, expecting = "a rescue with `rank` and `square`")]
pub struct Rescue {
    /// One of the mover's captured pieces.
    pub rank: Rank,
    /// An empty square in the mover's own four rows.
    pub square: Square,
}

/// Why a rescue is refused, in the order checked. No reason depends on how the move's fight would end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidRescue {
    #[error("This game has no rescues.")]
    NotInThisGame,
    #[error("You have used all of your rescues: this game allows {0}.")]
    NoneLeft(u8),
    #[error("A move rescues only if it ends on the opponent's back row, and {0} is not there.")]
    NotBackRow(Square),
    #[error("The piece on {0} cannot rescue: scouts never do, and other pieces only once.")]
    NoRescuer(Square),
    #[error("You have no captured piece of that rank.")]
    NotCaptured,
    #[error("Bombs cannot be rescued in this game.")]
    Bomb,
    #[error("A rescued piece goes in your own four rows, and {0} is not there.")]
    OutsideZone(Square),
    #[error("A rescued piece needs an empty square, and a piece stands on {0}.")]
    Occupied(Square),
}

/// The rescues open to the side whose turn it is: any of the moves, with any of the ranks, on any of the squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegalRescues {
    /// The legal moves that may rescue, by origin and then by target.
    pub moves: Vec<Move>,
    /// The ranks that may come back, in the order of [`Rank::LISTED`].
    pub ranks: Vec<Rank>,
    /// Where the piece may be put.
    pub squares: Squares,
}

impl Position {
    /// Whether a legal move may ask for this rescue, and if not, why.
    pub fn check_rescue(&self, mv: Move, Rescue { rank, square }: Rescue) -> Result<(), InvalidRescue> {
        self.check_rescue_left()?;
        self.check_rescuer(mv)?;
        self.check_rescued(rank)?;
        match square {
            _ if !Squares::zone(self.turn()).contains(square) => Err(InvalidRescue::OutsideZone(square)),
            _ if self.board().occupied().contains(square) => Err(InvalidRescue::Occupied(square)),
            _ => Ok(()),
        }
    }

    /// The rescues of the side to move; `None` when there is none.
    pub fn legal_rescues(&self) -> Option<LegalRescues> {
        self.check_rescue_left().ok()?;
        let mut moves: Vec<Move> = self.legal_moves().iter().filter(|&mv| self.check_rescuer(mv).is_ok()).collect();
        moves.sort_unstable();
        let ranks: Vec<Rank> = Rank::LISTED.into_iter().filter(|&rank| self.check_rescued(rank).is_ok()).collect();
        let squares = Squares::zone(self.turn()) - self.board().occupied();
        (!moves.is_empty() && !ranks.is_empty() && !squares.is_empty()).then_some(LegalRescues {
            moves,
            ranks,
            squares,
        })
    }

    fn check_rescue_left(&self) -> Result<(), InvalidRescue> {
        match self.rules().rescues {
            0 => Err(InvalidRescue::NotInThisGame),
            allowed if self.rescues_left(self.turn()) == 0 => Err(InvalidRescue::NoneLeft(allowed)),
            _ => Ok(()),
        }
    }

    fn check_rescuer(&self, mv: Move) -> Result<(), InvalidRescue> {
        match self.board().get(mv.from) {
            _ if !Squares::back_row(self.turn().opponent()).contains(mv.to) => Err(InvalidRescue::NotBackRow(mv.to)),
            Some(piece) if piece.rank.rescues() && !piece.has_rescued => Ok(()),
            _ => Err(InvalidRescue::NoRescuer(mv.from)),
        }
    }

    fn check_rescued(&self, rank: Rank) -> Result<(), InvalidRescue> {
        match rank {
            _ if self.captured(self.turn())[rank] == 0 => Err(InvalidRescue::NotCaptured),
            Rank::Bomb if !self.rules().rescue_bombs => Err(InvalidRescue::Bomb),
            _ => Ok(()),
        }
    }
}

impl Rank {
    /// Whether a piece of this rank can rescue another.
    pub const fn rescues(self) -> bool {
        self.moves() && !matches!(self, Self::Scout)
    }
}
