//! How well a side's pieces stand, as a sum of learned weights: a piece-square table, and one for pairs of friends.

use crate::{Position, Rank, Side, Square};

/// A piece is unmoved, moved or shown, on a square of either half of the board.
const PLACES: usize = 3 * 50;
/// Where a friend may be: rows ahead, and columns to either side.
const OFFSETS: [(u8, u8); 5] = [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0)];
const PATTERNS: usize = PLACES + OFFSETS.len() * 12;

/// For each pattern, the logit that a piece of each rank is worth there.
pub(in crate::bot) struct PatternTable(pub(in crate::bot) Box<[[f32; 12]; PATTERNS]>);

impl PatternTable {
    /// What is added to the logit of red's expected score.
    pub(super) fn lead(&self, position: &Position) -> f32 {
        let worth = |side| patterns(position, side).map(|(pattern, rank)| self.0[pattern][rank as usize]).sum::<f32>();
        worth(Side::Red) - worth(Side::Blue)
    }
}

/// Each pattern that a piece of the side is in, with that piece's rank. Left and right are alike.
pub(in crate::bot) fn patterns(position: &Position, side: Side) -> impl Iterator<Item = (usize, Rank)> {
    let board = position.board();
    board.pieces().filter(move |(_, piece)| piece.side == side).flat_map(move |(square, piece)| {
        let (row, column) = (square.seen_by(side).row(), square.column());
        let state = if piece.exposed { 2 } else { u8::from(piece.moved) };
        let place = usize::from(state * 50 + row * 5 + column.min(9 - column));
        let pair = move |friend: Square| {
            let offset = (friend.seen_by(side).row().checked_sub(row)?, friend.column().abs_diff(column));
            Some(PLACES + OFFSETS.iter().position(|&it| it == offset)? * 12 + board.get(friend)?.rank as usize)
        };
        let near = (square.neighbours() | square.neighbours().neighbours()) & board.side(side);
        near.into_iter().filter_map(pair).chain([place]).map(move |pattern| (pattern, piece.rank))
    })
}
