//! The logs of the UCC 2012 competition, which are read and not written.

use super::turns::Turns;
use crate::{BySide, InvalidRecord, Ruleset, Setup, Side, record::check::Unchecked, ucc};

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
        let missing =
            || InvalidRecord::on_line(number, format_args!("A name and {} should stand here.", HEADINGS[side]));
        players[side] = program_name(heading.strip_suffix(HEADINGS[side]).ok_or_else(missing)?).to_owned();
        for row in 0..4 {
            let (number, symbols) = next()?;
            ucc::read_setup_row(&mut setups[side], side, row, symbols).ok_or_else(|| {
                InvalidRecord::on_line(number, "A row of a setup is ten of the symbols 1-9, s, B and F.")
            })?;
        }
    }
    let lines: Vec<_> = lines.collect();
    if let Some(&(number, _)) = lines.iter().find(|(_, line)| line.ends_with(HEADINGS.red)) {
        return Err(InvalidRecord::on_line(
            number,
            "A file holds one log, and here a second begins: give each a file of its own.",
        ));
    }
    let Turns { moves, declared, missing, ending } = Turns::read(&lines)?;
    let start = Unchecked::new(Ruleset::Classic, ucc::rules(), players, setups);
    Ok(Unchecked {
        setup_lines,
        moves,
        declared,
        missing,
        shares_our_endings: false,
        ends_by_move: ending.is_some(),
        ..start
    })
}

/// A log has the path by which the referee ran a program.
fn program_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).find(|part| !part.trim().is_empty()).unwrap_or(path)
}
