//! The notation of the UCC 2012 competition, which its logs and its agent protocol share.
//!
//! `0 0` is `a1`, `DOWN` leads towards row 10, and pieces are numbered from `1` for the marshal to `9` for the scout.

pub(super) mod log;
mod turns;

use crate::{Direction, Fight, Move, Observation, Outcome, Rank, Rules, Ruleset, Setup, Side, Square, Squares};

const SYMBOLS: &[u8; 12] = b"Fs987654321B";
const DIRECTIONS: [&str; 4] = ["UP", "LEFT", "RIGHT", "DOWN"];
const OUTCOMES: [&str; 3] = ["KILLS", "DIES", "BOTHDIE"];

/// The competition's rules: the boxed game without a limit on repetition, drawn when both sides are stuck.
pub fn rules() -> Rules {
    Rules { two_squares_limit: None, draw_if_both_stuck: true, ..Ruleset::Classic.rules() }
}

/// The character for a rank.
pub const fn symbol(rank: Rank) -> char {
    SYMBOLS[rank as usize] as char
}

/// The rank of a character.
pub fn rank(symbol: char) -> Option<Rank> {
    Rank::ALL.iter().copied().find(|&rank| self::symbol(rank) == symbol)
}

/// A setup as four rows, the lowest row of the board first.
pub fn write_setup(setup: &Setup, side: Side) -> [String; 4] {
    let mut symbols = Squares::zone(side).into_iter().map(|square| setup.get(square).map_or('.', symbol));
    std::array::from_fn(|_| symbols.by_ref().take(10).collect())
}

/// Reads one of the four rows of a setup into it; `None` unless the row is ten symbols.
pub fn read_setup_row(setup: &mut Setup, side: Side, row: usize, text: &str) -> Option<()> {
    let ranks = text.trim().chars().map(|symbol| if symbol == '.' { Some(None) } else { rank(symbol).map(Some) });
    let ranks: Vec<Option<Rank>> = ranks.collect::<Option<_>>().filter(|ranks: &Vec<_>| ranks.len() == 10)?;
    Squares::zone(side).into_iter().skip(10 * row).zip(ranks).for_each(|(square, rank)| setup.set(square, rank));
    Some(())
}

/// The ten lines of the board that an agent is sent: its own pieces, `#` for an enemy, `+` for a lake, `.` for none.
pub fn write_board(seen: &Observation) -> String {
    let sign = |square| match seen.rank(square) {
        _ if seen.squares(seen.side().opponent()).contains(square) => '#',
        _ if Squares::LAKES.contains(square) => '+',
        rank => rank.map_or('.', symbol),
    };
    Square::all().flat_map(|square| [sign(square)].into_iter().chain((square.column() == 9).then_some('\n'))).collect()
}

/// A move such as `0 3 DOWN 2`. The distance is left out when it is 1.
pub fn write_move(mv: Move) -> String {
    let direction = DIRECTIONS[mv.direction().unwrap_or(Direction::North) as usize];
    let distance = if mv.distance() == 1 { String::new() } else { format!(" {}", mv.distance()) };
    format!("{} {} {direction}{distance}", mv.from.column(), mv.from.row())
}

/// Reads the move at the start of a line, and returns the words after it. The move is `None` if it leaves the board.
pub fn read_move(line: &str) -> Option<(Option<Move>, Vec<&str>)> {
    let mut words = line.split_whitespace().peekable();
    let (column, row): (u32, u32) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let word = words.next()?;
    let direction = Direction::ALL[DIRECTIONS.iter().position(|&name| name == word)?];
    let distance = words.next_if(|word| word.parse::<u32>().is_ok()).map_or(Ok(1), str::parse::<u32>).ok()?;
    let from = u8::try_from(column).ok().zip(u8::try_from(row).ok()).and_then(|(column, row)| Square::new(column, row));
    let mv = from
        .and_then(|from| Some(Move { from, to: (0..distance).try_fold(from, |square, _| square.step(direction))? }));
    Some((mv, words.collect()))
}

/// What is said to have come of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// `OK`: there was no fight.
    Quiet,
    /// `KILLS`, `DIES` or `BOTHDIE`, with both ranks.
    Fight(Fight),
    /// `VICTORY_FLAG`.
    FlagTaken,
}

impl Report {
    /// What a referee says of a move with this fight.
    pub fn of(fight: Option<Fight>) -> Self {
        match fight {
            Some(Fight { defender: Rank::Flag, .. }) => Self::FlagTaken,
            Some(fight) => Self::Fight(fight),
            None => Self::Quiet,
        }
    }

    /// Reads the words after a move.
    pub fn read(words: &[&str]) -> Option<Self> {
        let rank = |word: &str| word.parse().ok().and_then(rank);
        match *words {
            ["OK", ..] => Some(Self::Quiet),
            ["VICTORY_FLAG", ..] => Some(Self::FlagTaken),
            [verb, attacker, defender, ..] => {
                let outcome = Outcome::ALL[OUTCOMES.iter().position(|&name| name == verb)?];
                Some(Self::Fight(Fight { attacker: rank(attacker)?, defender: rank(defender)?, outcome }))
            }
            _ => None,
        }
    }
}

impl std::fmt::Display for Report {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Quiet => out.write_str("OK"),
            Self::FlagTaken => out.write_str("VICTORY_FLAG"),
            Self::Fight(Fight { attacker, defender, outcome }) => {
                write!(out, "{} {} {}", OUTCOMES[outcome as usize], symbol(attacker), symbol(defender))
            }
        }
    }
}
