//! What a side knows of one square, as a byte. A change here needs a new `ENCODING_VERSION`.

use stratego_engine::Rank;

pub const EMPTY: u8 = 0;
pub const LAKE: u8 = 1;
const FIRST_PIECE: u8 = 2;
/// Unmoved, and then moved with each choice of `stepped_twice` and `has_rescued`.
const PASTS: u8 = 5;
const RANKS: u8 = 12;
/// After the side's own pieces, those of them that are exposed, and the opponent's known ones, each by rank.
const HIDDEN: u8 = 3 * RANKS;
pub const CELLS: usize = (FIRST_PIECE + (HIDDEN + 1) * PASTS) as usize;

#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub is_own: bool,
    /// `None` for the opponent's, until it is exposed.
    pub rank: Option<Rank>,
    pub exposed: bool,
    pub moved: bool,
    pub stepped_twice: bool,
    pub has_rescued: bool,
}

impl Piece {
    #[inline]
    pub fn cell(self) -> u8 {
        let group = if self.is_own { u8::from(self.exposed) } else { 2 };
        let kind = self.rank.map_or(HIDDEN, |rank| group * RANKS + rank as u8);
        let past = u8::from(self.moved) + u8::from(self.stepped_twice) + 2 * u8::from(self.has_rescued);
        FIRST_PIECE + kind * PASTS + past
    }

    #[inline]
    pub fn in_cell(cell: u8) -> Option<Self> {
        let code = cell.checked_sub(FIRST_PIECE)?;
        let (kind, past) = (code / PASTS, code % PASTS);
        Some(Self {
            is_own: kind < 2 * RANKS,
            rank: (kind < HIDDEN).then(|| Rank::ALL[usize::from(kind % RANKS)]),
            exposed: (RANKS..HIDDEN).contains(&kind),
            moved: past > 0,
            stepped_twice: matches!(past, 2 | 4),
            has_rescued: past > 2,
        })
    }
}
