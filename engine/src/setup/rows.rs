//! A setup as four rows of symbols, the way its player sees it.

use super::{GRAVON_EMPTY, InvalidSetup, Setup, SetupFault, gravon_rank};
use crate::{Army, Rank, Ruleset, Side, Square};

const EMPTY: char = '.';
/// Stands for `10` once a row is split into symbols. It is a separator, so no row has it otherwise.
const TEN: char = ',';
const MOST_SYMBOLS_NAMED: usize = 10;

impl Setup {
    /// Reads four rows of ten symbols, front row first, left to right as `side` sits, or one text of all forty. Spaces,
    /// commas and the like are ignored. The spy may be `1` and the marshal `10`, or all may be Gravon's letters.
    ///
    /// It refuses rows that look numbered the other way round, judging by the `army` that they are meant for if known.
    pub fn from_rows(rows: &[impl AsRef<str>], side: Side, army: Option<Army>) -> Result<Self, InvalidSetup> {
        let mut rows: Vec<Vec<char>> = rows.iter().map(|row| symbols_of(row.as_ref())).collect();
        let mut symbols = rows.concat();
        let is_one_text = rows.len() == 1 && symbols.len() == 40;
        if let Some((writer, ours)) = from_gravon(&symbols) {
            symbols = if is_one_text { from_board_order(&ours, writer) } else { ours };
        }
        if is_one_text {
            rows = symbols.chunks(10).map(Vec::from).collect();
        }
        let mut faults = Vec::new();
        if rows.len() != 4 {
            faults.push(SetupFault::RowCount(rows.len()));
        }
        let uneven = (1..=4).zip(&rows).filter(|(_, symbols)| symbols.len() != 10);
        faults.extend(uneven.map(|(row, symbols)| SetupFault::RowLength { row, symbols: symbols.len() }));
        let mut unknown = symbols.clone();
        unknown.retain(|&symbol| symbol != EMPTY && rank_of(symbol).is_none());
        unknown.sort_unstable();
        unknown.dedup();
        unknown.truncate(MOST_SYMBOLS_NAMED);
        if !unknown.is_empty() {
            faults.push(SetupFault::UnknownSymbols(unknown));
        }
        if looks_backwards(&symbols, army) {
            let placed: Army = symbols.iter().filter_map(|&symbol| rank_of(symbol)).collect();
            faults.extend(army.into_iter().flat_map(|army| SetupFault::excess(placed, army)));
            faults.push(SetupFault::NumberedBackwards);
        }
        InvalidSetup::unless_empty(faults)?;
        Ok(reading_order(side).zip(symbols).filter_map(|(square, symbol)| Some((square, rank_of(symbol)?))).collect())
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

fn symbols_of(row: &str) -> Vec<char> {
    let words = row.split(|letter: char| letter.is_whitespace() || matches!(letter, TEN | ';' | '|' | '/'));
    words.map(|word| word.replace("10", &TEN.to_string())).collect::<String>().chars().collect()
}

fn rank_of(symbol: char) -> Option<Rank> {
    match symbol {
        '1' => Some(Rank::Spy),
        TEN => Some(Rank::Marshal),
        _ => Rank::from_symbol(symbol),
    }
}

/// The side in whose Gravon letters these are written, and our symbols for them. `None` if they can be read as ours.
fn from_gravon(letters: &[char]) -> Option<(Side, Vec<char>)> {
    let ours = |side, letter: char| match letter.to_ascii_uppercase() {
        GRAVON_EMPTY => Some(EMPTY),
        letter => gravon_rank(side, letter).map(Rank::symbol),
    };
    let sides = Side::BOTH.into_iter().filter(|_| letters.iter().any(|&letter| rank_of(letter).is_none()));
    sides
        .filter_map(|side| Some((side, letters.iter().map(|&letter| ours(side, letter)).collect::<Option<_>>()?)))
        .next()
}

/// Forty of Gravon's letters in one text are a side's part of a record's board, which runs from `a1` to `j10`.
fn from_board_order(symbols: &[char], side: Side) -> Vec<char> {
    let first = if side == Side::Red { 0 } else { 60 };
    reading_order(side).map(|square| symbols[square.index() - first]).collect()
}

/// Whether the symbols fit an army better with 1 for the marshal and 9 for the scout, as some editions print them.
fn looks_backwards(symbols: &[char], army: Option<Army>) -> bool {
    let backwards = |symbol: char| match symbol {
        '0' | TEN => Some(Rank::Spy),
        _ => symbol.to_digit(10).map(|digit| Rank::ALL[11 - digit as usize]).or(Rank::from_symbol(symbol)),
    };
    let misfits = |read: &dyn Fn(char) -> Option<Rank>| {
        let placed: Army = symbols.iter().filter_map(|&symbol| read(symbol)).collect();
        let armies = Ruleset::PLAYABLE.iter().map(|ruleset| army.unwrap_or(ruleset.rules().army));
        armies.map(|army| placed.without(army).size()).min().unwrap_or(0)
            + symbols.iter().filter(|&&symbol| symbol != EMPTY && read(symbol).is_none()).count()
    };
    match army {
        Some(_) => 2 * misfits(&backwards) + 1 < misfits(&rank_of),
        // Rows in our own symbols may be meant for any army, but 1 and 10 are taken only where they fit at least as well.
        None => symbols.iter().any(|symbol| ['1', TEN].contains(symbol)) && misfits(&backwards) < misfits(&rank_of),
    }
}
