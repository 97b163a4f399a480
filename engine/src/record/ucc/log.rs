//! The logs of the UCC 2012 competition, which are read and not written.

use crate::{
    BySide, GameResult, InvalidRecord, Rank, Reason, Ruleset, Setup, Side,
    record::check::{Claim, ClaimedFight, Unchecked},
    ucc::{self, Report},
};

const CUT_OFF: &str = "The log breaks off within this turn.";
const HEADINGS: BySide<&str> = BySide { red: "RED SETUP", blue: "BLUE SETUP" };

/// Whether this is a UCC log. Only the end of its first line tells, since a player's name comes first.
pub(in crate::record) fn recognises(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.ends_with(HEADINGS.red))
}

/// Whether this is a UCC log without its line ends, which `curl -d @file` removes.
pub(in crate::record) fn has_lost_line_ends(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.contains(HEADINGS.red) && line.contains(HEADINGS.blue))
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub(in crate::record) fn read(text: &str) -> Result<Unchecked, InvalidRecord> {
    let mut lines = lines(text);
    let (mut players, mut setups) = (BySide::<String>::default(), BySide::<Setup>::default());
    let mut setup_lines = BySide::default();
    for side in Side::BOTH {
        let mut next = || {
            lines.next().ok_or_else(|| {
                InvalidRecord::on_line(
                    text.lines().count(),
                    format_args!("The log ends before the setup of {side} does."),
                )
            })
        };
        let (number, heading) = next()?;
        setup_lines[side] = Some(number);
        let name = heading.strip_suffix(HEADINGS[side]);
        players[side] = name
            .ok_or_else(|| {
                InvalidRecord::on_line(number, format_args!("A name and {} should stand here.", HEADINGS[side]))
            })?
            .to_owned();
        for row in 0..4 {
            let (number, symbols) = next()?;
            ucc::read_setup_row(&mut setups[side], side, row, symbols).ok_or_else(|| {
                InvalidRecord::on_line(number, "A row of a setup is ten of the symbols 1-9, s, B and F.")
            })?;
        }
    }
    let mut declared = text.trim_end().lines().next_back().and_then(verdict);
    let mut moves = Vec::new();
    let missing = read_turns(&lines.collect::<Vec<_>>(), &mut moves, &mut declared).err();
    Ok(Unchecked {
        ruleset: Ruleset::Classic,
        rules: ucc::rules(),
        players,
        setups,
        setup_lines,
        moves,
        declared,
        missing,
        shares_our_endings: false,
    })
}

/// Adds the moves up to the first turn that was not played. An error means that the log is damaged or cut off there.
fn read_turns(
    lines: &[(usize, &str)],
    moves: &mut Vec<Claim>,
    declared: &mut Option<GameResult>,
) -> Result<(), InvalidRecord> {
    let begins_with_digit = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    for (place, &(number, line)) in lines.iter().enumerate() {
        let (rest, damaged) = (&lines[place + 1..], |cause: &str| Err(InvalidRecord::on_line(number, cause)));
        let Some((round, side, turn)) = turn(line) else {
            if line.split_once(':').is_some_and(|(_, turn)| ucc::read_move(turn).is_some()) {
                return damaged("A turn begins like `12 RED:` or `12 BLU:`.");
            }
            if rest.is_empty() && begins_with_digit(line) && line.split_whitespace().count() <= 2 {
                return damaged(CUT_OFF);
            }
            continue;
        };
        let expected = moves.len() / 2 + 1;
        if round != expected && side == Side::BOTH[moves.len() % 2] {
            return damaged(&format!("Turn {expected} should come here, not turn {round}."));
        }
        match ucc::read_move(turn).map(|(mv, words)| (mv, claimed(&words), words)) {
            Some((mv, Some(fight), _)) => moves.push(Claim { mv, fight, rescue: None, at: None, line: Some(number) }),
            Some((_, _, words)) if words == ["ILLEGAL"] => break,
            _ if turn.split_whitespace().next() == Some("SURRENDER") => {
                *declared = Some(GameResult::won(side.opponent(), Reason::Resigned));
                break;
            }
            _ if rest.is_empty() && (turn.is_empty() || begins_with_digit(turn)) => return damaged(CUT_OFF),
            _ if rest.iter().any(|(_, line)| self::turn(line).is_some()) => {
                return damaged("This turn cannot be read, and others follow: write it like `0 3 DOWN OK`.");
            }
            _ => break,
        }
    }
    Ok(())
}

/// The number, the side, and what follows the colon, of a line such as `12 BLU: 0 6 UP OK`.
fn turn(line: &str) -> Option<(usize, Side, &str)> {
    let (label, turn) = line.split_once(':')?;
    let (round, side) = label.split_once(char::is_whitespace)?;
    let side = match side.trim() {
        "RED" => Side::Red,
        "BLU" | "BLUE" => Side::Blue,
        _ => return None,
    };
    Some((round.parse().ok()?, side, turn.trim()))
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

/// The result on a last line such as `name RED VICTORY 147 44 4`.
fn verdict(line: &str) -> Option<GameResult> {
    let words: Vec<&str> = line.split_whitespace().rev().take(5).collect();
    let [_, _, _, verdict, side] = words[..] else { return None };
    let side: Side = side.parse().ok().filter(|_| words[..3].iter().all(|number| number.parse::<u32>().is_ok()))?;
    match verdict {
        "VICTORY" => Some(GameResult::won(side, Reason::Unknown)),
        "SURRENDER" => Some(GameResult::won(side.opponent(), Reason::Resigned)),
        "ILLEGAL" => Some(GameResult::won(side.opponent(), Reason::Forfeit)),
        "DRAW" | "DRAW_DEFAULT" => Some(GameResult::undecided(Reason::MoveLimit)),
        _ => None,
    }
}
