//! The letters by which Gravon's archive writes pieces.

use crate::{BySide, Rank, Side};

pub(crate) const GRAVON_EMPTY: char = 'A';
/// From flag to bomb, in the order of `Rank::ALL`.
const LETTERS: BySide<&[u8; 12]> = BySide { red: b"MCDEFGHIJKLB", blue: b"YOPQRSTUVWXN" };

pub(crate) fn gravon_letter(side: Side, rank: Rank) -> char {
    LETTERS[side][rank as usize].into()
}

pub(crate) fn gravon_rank(side: Side, letter: char) -> Option<Rank> {
    Rank::ALL.iter().copied().find(|&rank| gravon_letter(side, rank) == letter)
}
