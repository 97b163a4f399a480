//! The board as a side knows it, turned so that the side sits on row 0. Like the engine's `Observation` it is told only
//! the plies, so it holds no hidden rank. It is a thirtieth of the size, so thousands of games stay in the cache.

use stratego_engine::{Army, Outcome, Ply, Rank, Rules, Setup, Side, Square, Squares};

use crate::cell::{EMPTY, LAKE, Piece};

#[derive(Clone)]
pub struct Sight {
    pub side: Side,
    pub cells: [u8; 100],
    /// The opponent's pieces on the board whose ranks are known.
    pub shown: Army,
}

impl Sight {
    pub fn new(rules: &Rules, side: Side, own: &Setup, opponent: Squares) -> Self {
        let mut sight = Self { side, cells: [EMPTY; 100], shown: Army::default() };
        rules.lake_squares().into_iter().for_each(|square| sight.cells[square.seen_by(side).index()] = LAKE);
        opponent.into_iter().for_each(|square| sight.put(square, Piece::default()));
        for (square, rank) in own.pieces() {
            sight.put(square, Piece { is_own: true, rank: Some(rank), ..Piece::default() });
        }
        sight
    }

    #[inline]
    pub fn note(&mut self, rules: &Rules, Ply { mv, fight, rescue, .. }: Ply) {
        let Some(mover) = self.take(mv.from).map(|piece| Piece { moved: true, ..piece }) else { return };
        let exposed = |piece: Piece, rank: Rank| Piece { rank: Some(rank), exposed: true, ..piece };
        let survivor = match (fight.zip(self.take(mv.to)), rules.rank_shown_by(mv)) {
            (Some((fight, defender)), _) => match fight.outcome {
                Outcome::AttackerWins => exposed(mover, fight.attacker),
                Outcome::DefenderWins => exposed(defender, fight.defender),
                Outcome::BothLose => return,
            },
            (None, Some(rank)) => exposed(mover, rank),
            (None, None) => Piece { stepped_twice: mover.stepped_twice || mv.distance() > 1, ..mover },
        };
        self.put(mv.to, Piece { has_rescued: survivor.has_rescued || rescue.is_some(), ..survivor });
        if let Some(rescue) = rescue {
            self.put(rescue.square, exposed(Piece { is_own: mover.is_own, ..Piece::default() }, rescue.rank));
        }
    }

    /// Makes an opponent's piece hidden again.
    pub fn forget(&mut self, square: Square) {
        if let Some(piece) = self.take(square) {
            self.put(square, if piece.is_own { piece } else { Piece { rank: None, exposed: false, ..piece } });
        }
    }

    #[inline]
    fn take(&mut self, square: Square) -> Option<Piece> {
        let cell = &mut self.cells[square.seen_by(self.side).index()];
        let piece = Piece::in_cell(*cell)?;
        *cell = EMPTY;
        if let Some(rank) = piece.rank.filter(|_| !piece.is_own) {
            self.shown[rank] -= 1;
        }
        Some(piece)
    }

    #[inline]
    fn put(&mut self, square: Square, piece: Piece) {
        self.cells[square.seen_by(self.side).index()] = piece.cell();
        if let Some(rank) = piece.rank.filter(|_| !piece.is_own) {
            self.shown[rank] += 1;
        }
    }
}
