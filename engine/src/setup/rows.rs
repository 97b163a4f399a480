//! A setup as four rows of symbols, the way its player sees it.

use super::{InvalidSetup, Setup, SetupFault};
use crate::{Army, Rank, Side, Square};

const EMPTY: char = '.';
const MOST_SYMBOLS_NAMED: usize = 10;

impl Setup {
    /// Reads four rows of ten symbols, front row first, left to right as `side` sits. Spaces are ignored.
    ///
    /// Given the `army` that the rows are meant for, it also refuses rows that are numbered the other way round.
    pub fn from_rows(rows: &[impl AsRef<str>], side: Side, army: Option<Army>) -> Result<Self, InvalidSetup> {
        let symbols = |row: &str| row.chars().filter(|symbol| !symbol.is_whitespace()).collect::<Vec<_>>();
        let rows: Vec<Vec<char>> = rows.iter().map(|row| symbols(row.as_ref())).collect();
        let symbols = rows.concat();
        let mut faults = Vec::new();
        if rows.len() != 4 {
            faults.push(SetupFault::RowCount(rows.len()));
        }
        let uneven = (1..=4).zip(&rows).filter(|(_, symbols)| symbols.len() != 10);
        faults.extend(uneven.map(|(row, symbols)| SetupFault::RowLength { row, symbols: symbols.len() }));
        let mut unknown = symbols.clone();
        unknown.retain(|&symbol| symbol != EMPTY && Rank::from_symbol(symbol).is_none());
        unknown.sort_unstable();
        unknown.dedup();
        unknown.truncate(MOST_SYMBOLS_NAMED);
        if !unknown.is_empty() {
            faults.push(SetupFault::UnknownSymbols(unknown));
        }
        if let Some(army) = army.filter(|&army| looks_backwards(&symbols, army)) {
            let placed: Army = symbols.iter().filter_map(|&symbol| Rank::from_symbol(symbol)).collect();
            faults.extend(SetupFault::excess(placed, army));
            faults.push(SetupFault::NumberedBackwards);
        }
        InvalidSetup::unless_empty(faults)?;
        Ok(reading_order(side)
            .zip(symbols)
            .filter_map(|(square, symbol)| Some((square, Rank::from_symbol(symbol)?)))
            .collect())
    }

    /// The rows that [`from_rows`](Self::from_rows) reads. Pieces outside the zone are left out.
    pub fn rows(&self, side: Side) -> [String; 4] {
        let mut symbols = reading_order(side).map(|square| self.get(square).map_or(EMPTY, Rank::symbol));
        std::array::from_fn(|_| symbols.by_ref().take(10).collect())
    }
}

fn reading_order(side: Side) -> impl Iterator<Item = Square> {
    (0..4).rev().flat_map(move |row| (0..10).map(move |column| Square::at(row * 10 + column).seen_by(side)))
}

/// Whether the symbols fit the army much better with 1 for the marshal and 9 for the scout, as some editions print them.
fn looks_backwards(symbols: &[char], army: Army) -> bool {
    let backwards = |symbol: char| match symbol.to_digit(10) {
        Some(0) => Some(Rank::Spy),
        Some(digit) => Some(Rank::ALL[11 - digit as usize]),
        None => Rank::from_symbol(symbol),
    };
    let misfits = |read: &dyn Fn(char) -> Option<Rank>| {
        let placed: Army = symbols.iter().filter_map(|&symbol| read(symbol)).collect();
        placed.without(army).size()
            + symbols.iter().filter(|&&symbol| symbol != EMPTY && read(symbol).is_none()).count()
    };
    2 * misfits(&backwards) + 1 < misfits(&Rank::from_symbol)
}
