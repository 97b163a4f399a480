//! A position from any arrangement of pieces.

use crate::{Army, Board, InvalidRules, Piece, Position, Rank, Rules, Side, Square};

/// Why an arrangement is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidPosition {
    #[error(transparent)]
    Rules(#[from] InvalidRules),
    #[error("Two pieces stand on {0}.")]
    SquareTaken(Square),
    #[error("A piece stands in the lake at {0}.")]
    InLake(Square),
    #[error("The {rank} on {square} cannot have moved.")]
    ImmovableMoved { square: Square, rank: Rank },
    #[error("Too many of rank {rank} for {side}: {placed} placed, and the army has {allowed}.")]
    TooMany { side: Side, rank: Rank, placed: u8, allowed: u8 },
}

impl Position {
    /// These pieces, with `turn` to move. As in a `free` game, each side may have any part of the army, even one
    /// without the flag, anywhere but in a lake. The game may be over already: see [`result`](Self::result).
    ///
    /// The repetition rules and the quiet limit count from here, and no piece counts as captured. The ply is 0 with red
    /// to move, and 1 with blue.
    ///
    /// ```
    /// use stratego_engine::{Piece, Position, Rank::*, Ruleset, Side::*};
    ///
    /// let pieces = [("a1", Red, Flag), ("e5", Red, Spy), ("e6", Blue, Marshal), ("j10", Blue, Flag)];
    /// let pieces = pieces.map(|(square, side, rank)| (square.parse().unwrap(), Piece::new(side, rank)));
    /// let mut position = Position::from_pieces(Ruleset::Classic.rules(), pieces, Blue)?;
    /// position.play("e6-e5".parse()?)?;
    /// assert_eq!(position.result().unwrap().winner, Some(Blue));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_pieces(
        rules: Rules,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
        turn: Side,
    ) -> Result<Self, InvalidPosition> {
        rules.check()?;
        let mut board = Board::default();
        for (square, piece) in pieces {
            match piece.rank {
                _ if board.get(square).is_some() => return Err(InvalidPosition::SquareTaken(square)),
                _ if rules.lake_squares().contains(square) => return Err(InvalidPosition::InLake(square)),
                rank if piece.moved && !rank.moves() => return Err(InvalidPosition::ImmovableMoved { square, rank }),
                // `fought_at` is reset, since in a piece copied from another position it is a ply of that game.
                _ => board.put(square, Piece { fought_at: 0, ..piece }),
            }
        }
        for side in Side::BOTH {
            let army: Army =
                board.pieces().filter(|(_, piece)| piece.side == side).map(|(_, piece)| piece.rank).collect();
            if let Some((rank, _)) = army.without(rules.army).counts().next() {
                return Err(InvalidPosition::TooMany { side, rank, placed: army[rank], allowed: rules.army[rank] });
            }
        }
        Ok(Self::on_board(rules, board, turn))
    }
}
