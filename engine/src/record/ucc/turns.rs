//! What follows the setups in a UCC log: the turns, and the referee's closing lines, which must agree with them.

use crate::{
    GameResult, InvalidRecord, Rank, Reason, Side,
    record::check::{Claim, ClaimedFight, Declared},
    ucc::{self, Report},
};

const CUT_OFF: &str = "The log breaks off within this turn.";
const CLOSING: &str = "Game ends on ";
/// The referee's reasons that only a move can give.
const ENDINGS_BY_MOVE: [(&str, Reason); 2] =
    [("Captured the flag", Reason::FlagCaptured), ("Destroyed all mobile enemy pieces", Reason::NoMoves)];

#[derive(Default)]
pub(super) struct Turns {
    pub(super) moves: Vec<Claim>,
    pub(super) declared: Option<Declared>,
    /// The error to give unless the moves end the game.
    pub(super) missing: Option<InvalidRecord>,
    /// How the last move has ended the game, if the referee says that it has.
    pub(super) ending: Option<Reason>,
}

/// A line such as `12 BLU: 0 6 UP OK`.
#[derive(Clone, Copy)]
struct Turn<'a> {
    line: usize,
    round: usize,
    side: Side,
    /// What follows the colon.
    text: &'a str,
}

/// A line such as `name RED VICTORY 147 44 4`: the result, the last round, and the values of both sides' pieces.
struct Verdict {
    result: Option<GameResult>,
    round: usize,
}

impl Turns {
    /// Reads numbered lines that are not blank. One that is neither a turn nor a closing line is a diagnostic.
    pub(super) fn read(lines: &[(usize, &str)]) -> Result<Self, InvalidRecord> {
        let (mut turns, mut last, mut ended_on) = (Self::default(), None, None);
        for (place, &(number, line)) in lines.iter().enumerate() {
            let (rest, damaged) = (&lines[place + 1..], |cause: &str| InvalidRecord::on_line(number, cause));
            if let Some(turn) = Turn::read(number, line) {
                if let Some(end) = ended_on {
                    return Err(damaged(&format!("This turn follows the end of the game on line {end}.")));
                }
                ended_on = (!turns.add(turn, rest)?).then_some(number);
                last = Some(turn);
            } else if let Some(closing) = line.strip_prefix(CLOSING) {
                turns.take_closing(number, closing, last)?;
                ended_on.get_or_insert(number);
            } else if let Some(verdict) = Verdict::read(line) {
                turns.take_verdict(number, verdict, last)?;
                ended_on.get_or_insert(number);
            } else if line.split_once(':').is_some_and(|(_, turn)| ucc::read_move(turn).is_some()) {
                return Err(damaged("A turn begins like `12 RED:` or `12 BLU:`."));
            } else if rest.is_empty() && begins_with_digit(line) && line.split_whitespace().count() <= 2 {
                turns.missing.get_or_insert(damaged(CUT_OFF));
            }
        }
        Ok(turns)
    }

    /// False if the turn was not played, which ends the game. `rest` are the lines after it.
    fn add(&mut self, turn: Turn, rest: &[(usize, &str)]) -> Result<bool, InvalidRecord> {
        let (expected, damaged) = (self.moves.len() / 2 + 1, |cause: &str| InvalidRecord::on_line(turn.line, cause));
        if turn.round != expected && turn.side == Side::BOTH[self.moves.len() % 2] {
            return Err(damaged(&format!("Turn {expected} should come here, not turn {}.", turn.round)));
        }
        let read = ucc::read_move(turn.text);
        if let Some((mv, Some(fight))) = read.as_ref().map(|(mv, words)| (*mv, claimed(words))) {
            self.moves.push(Claim { mv, fight, rescue: None, at: None, line: Some(turn.line) });
            return Ok(true);
        }
        let loss = |reason| GameResult::won(turn.side.opponent(), reason);
        // The referee logs an answer that it cannot read as it came, and then declares it illegal.
        let forfeits =
            |&(_, line): &(_, &str)| Verdict::read(line).and_then(|it| it.result) == Some(loss(Reason::Forfeit));
        if turn.text.split_whitespace().next() == Some("SURRENDER") {
            self.declared = Some(Declared { result: loss(Reason::Resigned), line: Some(turn.line) });
        } else if read.is_some_and(|(_, words)| words == ["ILLEGAL"]) {
            self.declared = Some(Declared { result: loss(Reason::Forfeit), line: Some(turn.line) });
        } else if rest.iter().any(|&(number, line)| Turn::read(number, line).is_some()) {
            return Err(damaged("This turn cannot be read, and others follow: write it like `0 3 DOWN OK`."));
        } else if rest.is_empty() && (turn.text.is_empty() || begins_with_digit(turn.text)) {
            self.missing.get_or_insert(damaged(CUT_OFF));
        } else if !rest.iter().any(forfeits) && !turn.text.contains(CLOSING) {
            self.missing.get_or_insert(damaged("This turn cannot be read: write it like `0 3 DOWN OK`."));
        }
        Ok(false)
    }

    /// `closing` is such as `RED's turn - REASON: Captured the flag`.
    fn take_closing(&mut self, number: usize, closing: &str, last: Option<Turn>) -> Result<(), InvalidRecord> {
        let side: Option<Side> = closing.split_once('\'').and_then(|(side, _)| side.parse().ok());
        if let Some((words, reason)) = ENDINGS_BY_MOVE.into_iter().find(|(words, _)| closing.contains(words)) {
            let cause = format!("The log says \"{words}\", but no move does that: turns are missing.");
            self.missing.get_or_insert(InvalidRecord::on_line(number, cause));
            self.ending = Some(reason);
        }
        // A side that loses its last piece by attacking is told so in the next turn.
        match side.zip(last).filter(|(side, last)| *side != last.side && self.ending != Some(Reason::NoMoves)) {
            Some((side, last)) => {
                let cause = format!("The game ends on {side}'s turn, but the last turn is {}'s.", last.side);
                Err(InvalidRecord::on_line(number, cause))
            }
            None => Ok(()),
        }
    }

    fn take_verdict(&mut self, number: usize, verdict: Verdict, last: Option<Turn>) -> Result<(), InvalidRecord> {
        let (Verdict { result, round }, last_round) = (verdict, last.map_or(0, |turn| turn.round));
        // The referee declares a draw, and the loss of a last piece, as the next round begins.
        let is_draw = result.is_some_and(|result| result.winner.is_none());
        let may_be_late = is_draw || self.ending == Some(Reason::NoMoves);
        if round != last_round && !(may_be_late && round == last_round + 1) {
            let cause = format!("The result is given after turn {round}, but the last turn is {last_round}.");
            return Err(InvalidRecord::on_line(number, cause));
        }
        match (self.declared, result) {
            (Some(Declared { result: earlier, line }), Some(result)) if earlier.winner != result.winner => {
                let line = line.unwrap_or_default();
                Err(InvalidRecord::on_line(number, format_args!("This says {result}, but line {line} says {earlier}.")))
            }
            (None, Some(result)) => {
                let reason = self.ending.filter(|_| result.reason == Reason::Unknown).unwrap_or(result.reason);
                let result = GameResult { reason, ..result };
                self.declared = Some(Declared { result, line: Some(number) });
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

impl<'a> Turn<'a> {
    fn read(line: usize, text: &'a str) -> Option<Self> {
        let (label, text) = text.split_once(':')?;
        let (round, side) = label.split_once(char::is_whitespace)?;
        let side = match side.trim() {
            "RED" => Side::Red,
            "BLU" | "BLUE" => Side::Blue,
            _ => return None,
        };
        Some(Self { line, round: round.parse().ok()?, side, text: text.trim() })
    }
}

impl Verdict {
    fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().rev().take(5).collect();
        let [_, _, round, verdict, side] = words[..] else { return None };
        let side: Side = side.parse().ok().filter(|_| words[..2].iter().all(|value| value.parse::<u32>().is_ok()))?;
        let result = match verdict {
            "VICTORY" => Some(GameResult::won(side, Reason::Unknown)),
            "SURRENDER" => Some(GameResult::won(side.opponent(), Reason::Resigned)),
            "ILLEGAL" => Some(GameResult::won(side.opponent(), Reason::Forfeit)),
            "DRAW" | "DRAW_DEFAULT" => Some(GameResult::undecided(Reason::MoveLimit)),
            _ => None,
        };
        Some(Self { result, round: round.parse().ok()? })
    }
}

fn begins_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

/// What the words after a move say of its fight; `None` if they say that it was not played.
fn claimed(words: &[&str]) -> Option<Option<Option<ClaimedFight>>> {
    let fight = match Report::read(words) {
        Some(Report::Quiet) => None,
        Some(Report::FlagTaken) => Some(ClaimedFight { attacker: None, defender: Some(Rank::Flag), outcome: None }),
        Some(Report::Fight(fight)) => Some(ClaimedFight {
            attacker: Some(fight.attacker),
            defender: Some(fight.defender),
            outcome: Some(fight.outcome),
        }),
        // The referee writes this in place of the outcome of a last fight.
        None => return (words.first() == Some(&"VICTORY_ATTRITION")).then_some(None),
    };
    Some(Some(fight))
}
