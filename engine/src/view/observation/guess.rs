//! From what a side knows and what it guesses to a whole position.

use super::{Observation, STAND_IN};
use crate::{Army, Position, Rank, Setup, Square, Squares};

/// How a guess contradicts what is known. It depends on nothing that is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidGuess {
    #[error("The hidden piece on {0} has been given no rank.")]
    Missing(Square),
    #[error("No piece stands on {0}.")]
    NoPiece(Square),
    #[error("The piece on {square} is known to be a {known}.")]
    Known { square: Square, known: Rank },
    #[error("The piece on {square} has moved, so it is no {rank}.")]
    HasMoved { square: Square, rank: Rank },
    #[error("Too many of rank {rank}: {guessed} guessed, and {hidden} still hidden.")]
    TooMany { rank: Rank, guessed: u8, hidden: u8 },
    #[error("The piece on {square} has done what no {rank} can.")]
    RuledOut { square: Square, rank: Rank },
}

impl Observation {
    /// Where the opponent's pieces stand whose ranks have never been shown.
    pub fn hidden_squares(&self) -> Squares {
        let pieces = self.pieces(self.squares(self.side.opponent()));
        pieces.filter(|(_, piece)| piece.rank.is_none()).map(|(square, _)| square).collect()
    }

    /// The ranks that those pieces share between them. In a `free` game there may be more ranks than pieces.
    pub fn hidden_army(&self) -> Army {
        let opponent = self.side.opponent();
        self.army(opponent).without(self.pieces(self.squares(opponent)).filter_map(|(_, piece)| piece.rank).collect())
    }

    /// The position that this would be if the hidden pieces had the ranks in `guess`, by the squares where they stand
    /// now. The guess may repeat ranks that are known. The ply, the quiet plies and the repetition rules carry on.
    ///
    /// A guess that leaves the opponent without a move gives a position that has a [`result`](Position::result).
    pub fn determinize(&self, guess: &Setup) -> Result<Position, InvalidGuess> {
        for (square, rank) in guess.pieces() {
            let piece = self.piece(square).ok_or(InvalidGuess::NoPiece(square))?;
            match piece.rank {
                Some(known) if known != rank => return Err(InvalidGuess::Known { square, known }),
                None if piece.moved && !rank.moves() => return Err(InvalidGuess::HasMoved { square, rank }),
                None if !piece.may_be(rank) => return Err(InvalidGuess::RuledOut { square, rank }),
                _ => {}
            }
        }
        let guessed =
            self.hidden_squares().into_iter().map(|square| guess.get(square).ok_or(InvalidGuess::Missing(square)));
        let (guessed, hidden) = (guessed.collect::<Result<Army, _>>()?, self.hidden_army());
        if let Some((rank, _)) = guessed.without(hidden).counts().next() {
            return Err(InvalidGuess::TooMany { rank, guessed: guessed[rank], hidden: hidden[rank] });
        }
        let mut position = self.position.clone();
        for square in self.squares(self.side.opponent()) {
            if let Some(rank) = self.rank(square).or(guess.get(square)) {
                position.set_rank(square, rank);
            }
        }
        Ok(position)
    }

    /// What the opponent would know in the position that [`determinize`](Self::determinize) gives for this guess. Its
    /// [`visits`](Self::visits) and [`repetitions`](Self::repetitions) are counted from now.
    pub fn opposite(&self, guess: &Setup) -> Result<Self, InvalidGuess> {
        Ok(self.opposite_in(&self.determinize(guess)?))
    }

    /// The same, for a position that `determinize` has given.
    pub(crate) fn opposite_in(&self, whole: &Position) -> Self {
        let (mut position, mut pieces) = (whole.clone(), self.pieces);
        for (square, piece) in self.pieces(self.squares(self.side)) {
            pieces[square.index()].iter_mut().for_each(|it| it.rank = piece.public_rank());
            position.set_rank(square, STAND_IN);
        }
        for square in self.hidden_squares() {
            pieces[square.index()]
                .iter_mut()
                .for_each(|it| it.rank = whole.board().get(square).map(|piece| piece.rank));
        }
        let (side, starting_ranks, (visits, layouts)) =
            (self.side.opponent(), self.starting_ranks.clone(), Default::default());
        Self { side, position, pieces, starting_ranks, visits, layouts, ..*self }
    }
}
