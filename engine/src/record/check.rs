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
    pub(super) declared: Option<GameResult>,
    /// The error to give if moves seem to be missing. It is dropped if the moves that were read end the game.
    pub(super) missing: Option<InvalidRecord>,
    /// False for sites that play on where our rules end the game. Their moves after that point are ignored.
    pub(super) shares_our_endings: bool,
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
                Some(result) if shares_our_endings => Err(format!("The game is already over: {result}.")),
                Some(_) => break,
            };
            moves.push(played.map_err(|cause| InvalidRecord { line: claim.line, ply: Some(ply), cause })?);
            ended = position.result();
        }
        if let (None, Some(missing)) = (ended, self.missing) {
            return Err(missing);
        }
        match (ended, declared) {
            (Some(ended), Some(declared)) if shares_our_endings && ended != declared => {
                let cause = format!("The moves end the game with {ended}, but `result` says {declared}.");
                Err(InvalidRecord { line: None, ply: Some(moves.len()), cause })
            }
            (None, Some(GameResult { reason: Reason::Aborted, .. })) => {
                Err(InvalidRecord::new("An aborted game has no record."))
            }
            _ => {
                let result = ended.or(declared).unwrap_or(NO_RESULT);
                Ok(Record { ruleset, rules, players, setups, moves, result })
            }
        }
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
