//! From what a file claims to a record: every move is played.

use super::{InvalidRecord, Record, RecordedMove};
use crate::{
    BySide, Fight, GameResult, Move, Outcome, Ply, Position, Rank, Reason, Rescue, Rules, Ruleset, Setup, Side,
    Timestamp,
};

pub(super) const NO_RESULT: GameResult = GameResult::undecided(Reason::Unknown);
const LONGEST_NAME: usize = 255;

/// What a reader has found in a file.
pub(super) struct Unchecked {
    pub(super) ruleset: Ruleset,
    pub(super) rules: Rules,
    pub(super) players: BySide<String>,
    pub(super) setups: BySide<Setup>,
    /// Where each setup begins.
    pub(super) setup_lines: BySide<Option<usize>>,
    pub(super) moves: Vec<Claim>,
    pub(super) declared: Option<Declared>,
    /// For practice: the number of copied plies, and the line that gives it.
    pub(super) from_ply: Option<(u16, Option<usize>)>,
    /// The error to give if moves seem to be missing. It is dropped if the moves that were read end the game.
    pub(super) missing: Option<InvalidRecord>,
    /// False for sites that play on where our rules end the game. Unless a flag was taken, their moves after that point
    /// and their result are ignored.
    pub(super) shares_our_endings: bool,
    /// Whether the file says that its last move ends the game. If that is so by our rules too, the results must agree.
    pub(super) ends_by_move: bool,
}

/// The result that a file gives.
#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub(super) result: GameResult,
    pub(super) line: Option<usize>,
}

impl Declared {
    /// Refuses a result that contradicts itself or the moves, which have `ended` the game or not.
    fn check(self, ended: Option<GameResult>, is_binding: bool) -> Result<(), String> {
        use Reason::*;
        let declared = self.result;
        match (ended, declared.reason, declared.winner) {
            (Some(ended), ..)
                if is_binding && ended != declared
                    || ended.reason == FlagCaptured && ended.winner != declared.winner =>
            {
                Err(format!("The moves end the game with {ended}, but the result says {declared}."))
            }
            (Some(_), ..) => Ok(()),
            (None, Aborted, _) => Err("An aborted game has no record.".into()),
            (None, FlagCaptured, _) => {
                Err("The result says that a flag was taken, but no move takes one: moves are missing.".into())
            }
            // Gravon's archive has agreed draws with a winner, so those pass.
            (None, QuietLimit | MoveLimit, Some(winner)) => {
                Err(format!("The result names {winner} as the winner, but {} is a draw.", declared.reason))
            }
            (None, Resigned, None) => Err("The result says that a side resigned, but names no winner.".into()),
            _ => Ok(()),
        }
    }
}

pub(super) struct Claim {
    /// `None` for a move that leaves the board, which is no fault once the game is over.
    pub(super) mv: Option<Move>,
    /// `None` where the file says nothing, and `Some(None)` where it says that there was no fight.
    pub(super) fight: Option<Option<ClaimedFight>>,
    pub(super) rescue: Option<Rescue>,
    pub(super) at: Option<Timestamp>,
    pub(super) line: Option<usize>,
}

/// As much of a fight as a file records.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(expecting = "a fight")]
pub(super) struct ClaimedFight {
    pub(super) attacker: Option<Rank>,
    pub(super) defender: Option<Rank>,
    pub(super) outcome: Option<Outcome>,
}

impl Claim {
    fn agrees_with(&self, fight: Option<Fight>) -> bool {
        match (self.fight, fight) {
            (None, _) | (Some(None), None) => true,
            (Some(Some(claimed)), Some(fight)) => {
                claimed.attacker.is_none_or(|rank| rank == fight.attacker)
                    && claimed.defender.is_none_or(|rank| rank == fight.defender)
                    && claimed.outcome.is_none_or(|outcome| outcome == fight.outcome)
            }
            _ => false,
        }
    }

    fn play(&self, position: &mut Position) -> Result<RecordedMove, String> {
        let (mv, side) = (self.mv.ok_or("The move leaves the board.")?, position.turn());
        match position.play_rescuing(mv, self.rescue) {
            Err(illegal) => Err(format!("The move {mv} is not legal for {side}. {illegal}")),
            Ok(Ply { fight, rescue, .. }) if self.agrees_with(fight) => {
                Ok(RecordedMove { mv, fight, rescue, at: self.at })
            }
            Ok(Ply { fight: None, .. }) => {
                Err(format!("A fight is recorded, but by the setups {mv} goes to an empty square."))
            }
            Ok(Ply { fight: Some(Fight { attacker, defender, outcome }), .. }) => Err(format!(
                "The record disagrees with the setups, by which {mv} is {attacker} against {defender}: {outcome}."
            )),
        }
    }
}

impl Unchecked {
    /// A file that has nothing but these.
    pub(super) fn new(ruleset: Ruleset, rules: Rules, players: BySide<String>, setups: BySide<Setup>) -> Self {
        Self {
            ruleset,
            rules,
            players,
            setups,
            setup_lines: BySide::default(),
            moves: Vec::new(),
            declared: None,
            from_ply: None,
            missing: None,
            shares_our_endings: true,
            ends_by_move: false,
        }
    }

    pub(super) fn check(self) -> Result<Record, InvalidRecord> {
        let Self { ruleset, rules, setups, setup_lines, declared, shares_our_endings, .. } = self;
        let in_setup = |side: Side, cause| InvalidRecord { line: setup_lines[side], ply: None, cause };
        rules.check().map_err(InvalidRecord::new)?;
        for side in Side::BOTH {
            let checked = setups[side].check_recorded(ruleset, &rules, side);
            checked.map_err(|faults| {
                in_setup(side, format!("The setup of {side} is not valid for {ruleset}. {faults}"))
            })?;
        }
        if let Some(square) = (setups.red.squares() & setups.blue.squares()).first() {
            return Err(in_setup(Side::Blue, format!("Both sides have a piece on {square}.")));
        }
        let players = BySide { red: name(&self.players.red, Side::Red)?, blue: name(&self.players.blue, Side::Blue)? };

        let (mut position, mut moves, mut ended) = (Position::new(rules, &setups), Vec::new(), None);
        for (claim, ply) in self.moves.iter().zip(1..) {
            let played = match ended {
                None => claim.play(&mut position),
                Some(result @ GameResult { reason, .. }) if shares_our_endings || reason == Reason::FlagCaptured => {
                    Err(format!("The game is already over: {result}."))
                }
                Some(_) => break,
            };
            moves.push(played.map_err(|cause| InvalidRecord { line: claim.line, ply: Some(ply), cause })?);
            ended = position.result();
        }
        if let (None, Some(missing)) = (ended, self.missing) {
            return Err(missing);
        }
        if let Some(declared) = declared {
            let contradiction = |cause| InvalidRecord { line: declared.line, ply: ended.map(|_| moves.len()), cause };
            let is_binding = shares_our_endings || self.ends_by_move && moves.len() == self.moves.len();
            declared.check(ended, is_binding).map_err(contradiction)?;
        }
        if let Some((copied, line)) = self.from_ply.filter(|&(copied, _)| usize::from(copied) > moves.len()) {
            let cause = format!("`from_ply` is {copied}, but the game has only {} plies.", moves.len());
            return Err(InvalidRecord { line, ply: None, cause });
        }
        let result = ended.or(declared.map(|declared| declared.result)).unwrap_or(NO_RESULT);
        Ok(Record { ruleset, rules, players, setups, moves, result, from_ply: self.from_ply.map(|(copied, _)| copied) })
    }
}

/// One line of text that XML and PostgreSQL can both hold.
fn name(text: &str, side: Side) -> Result<String, InvalidRecord> {
    let line =
        text.split(['\n', '\r', '\t']).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let name =
        line.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), "\u{fffd}");
    match name.chars().count() {
        0 => Ok(side.to_string()),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(InvalidRecord::new(format_args!("The name of {side} is longer than {LONGEST_NAME} characters."))),
    }
}
