//! Boards drawn in tests. A line is a row's number and its squares from column `a`: `rM` is the red marshal, `b2` a
//! blue scout, and `.` or `~` no piece. Whatever is not drawn is empty.

use stratego_engine::{BySide, Position, Rank, Rules, Setup, Side, Square};

pub fn setups(drawing: &str) -> BySide<Setup> {
    let mut setups = BySide::<Setup>::default();
    for line in drawing.lines().filter(|line| !line.trim().is_empty()) {
        let mut words = line.split_whitespace();
        let row: u8 = words.next().unwrap().parse().unwrap();
        for (column, cell) in (0..).zip(words) {
            let (side, symbol) = match cell.as_bytes() {
                b"." | b"~" => continue,
                &[b'r', symbol] => (Side::Red, symbol),
                &[b'b', symbol] => (Side::Blue, symbol),
                _ => panic!("{cell:?} is no cell"),
            };
            setups[side].set(Square::new(column, row - 1).unwrap(), Some(Rank::from_symbol(symbol.into()).unwrap()));
        }
    }
    setups
}

/// Red is to move.
pub fn position(rules: Rules, drawing: &str) -> Position {
    Position::new(rules, &setups(drawing))
}

/// The pieces in the form that [`setups`] reads.
pub fn drawn(pieces: impl Iterator<Item = (Square, Side, Rank)>) -> BySide<Setup> {
    let mut setups = BySide::<Setup>::default();
    pieces.for_each(|(square, side, rank)| setups[side].set(square, Some(rank)));
    setups
}

#[track_caller]
pub fn assert_board(position: &Position, drawing: &str) {
    let pieces = position.board().pieces().map(|(square, piece)| (square, piece.side, piece.rank));
    assert_eq!(drawn(pieces), setups(drawing));
}
