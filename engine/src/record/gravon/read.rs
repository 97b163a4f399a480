//! Reading Gravon's XML.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{COLUMNS, LAKE, RESCUED, RESULTS, ROWS, TYPES, rules};
use crate::{
    BySide, GameResult, Move, Reason, Rescue, Ruleset, Setup, Side, Square, Squares,
    record::{
        InvalidRecord,
        check::{Claim, Declared, Unchecked},
    },
    setup::{GRAVON_EMPTY, gravon_rank},
    wording::{listed, quoted},
};

/// A file has three levels; the rest is room for elements that we do not know.
const DEEPEST: usize = 16;
/// The check for a repeated attribute may take time in the square of their number.
const LONGEST_TAG: usize = 4096;

pub(in crate::record) fn read(text: &str) -> Result<Unchecked, InvalidRecord> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut found, mut line, mut counted) = (Found::default(), 1, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        match event.map_err(broken) {
            Ok(Event::Eof) => return found.finish().map_err(|cause| InvalidRecord::on_line(line, cause)),
            event => {
                event.and_then(|event| found.take(event, line)).map_err(|cause| InvalidRecord::on_line(line, cause))?
            }
        }
    }
}

fn broken(error: impl std::fmt::Display) -> String {
    format!("The XML is broken: {:.200}.", error.to_string())
}

#[derive(Default)]
struct Found {
    depth: usize,
    in_game: bool,
    /// The depth of the `<move>` that is open.
    in_move: Option<usize>,
    /// The player whose name is being read.
    naming: Option<Side>,
    ruleset: Option<Ruleset>,
    /// The setups, and the line of the file on which they stand.
    setups: Option<(BySide<Setup>, usize)>,
    players: BySide<String>,
    moves: Vec<Claim>,
    declared: Option<Declared>,
    from_ply: Option<(u16, Option<usize>)>,
}

impl Found {
    fn take(&mut self, event: Event, line: usize) -> Result<(), String> {
        match (event, self.naming) {
            (Event::DocType(_), _) => return Err("XML with a document type declaration is refused.".into()),
            (Event::Start(element), _) => {
                self.depth += 1;
                self.open(&element, line)?;
            }
            (Event::End(_), _) => {
                self.depth = self.depth.saturating_sub(1);
                self.in_game &= self.depth >= 2;
                self.in_move.take_if(|&mut depth| self.depth < depth);
                self.naming.take_if(|_| self.depth < 3);
            }
            (Event::Text(text), Some(side)) => self.players[side] += &text,
            (Event::CData(text), Some(side)) => self.players[side] += &text,
            (Event::GeneralRef(name), Some(side)) => {
                self.players[side] += &unescape(&format!("&{};", &*name)).map_err(broken)?
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart, line: usize) -> Result<(), String> {
        match (self.depth, element.name().as_ref()) {
            _ if self.depth > DEEPEST => return Err(format!("The XML is nested more than {DEEPEST} deep.")),
            _ if element.len() > LONGEST_TAG => return Err(format!("A tag is longer than {LONGEST_TAG} characters.")),
            (1, "stratego") => {}
            (1, other) => return Err(format!("Gravon XML begins with <stratego>, not {}.", quoted(other))),
            (2, "game") if self.ruleset.is_some() => {
                return Err("A record holds one game, and here a second begins.".into());
            }
            (2, "game") => {
                (self.in_game, self.ruleset) = (true, Some(ruleset(&required(element, "type")?)?));
                self.from_ply = from_ply(element)?.map(|copied| (copied, Some(line)));
            }
            (3, "field") if self.in_game && self.setups.is_some() => return Err("A game has one <field>.".into()),
            (3, "field") if self.in_game => self.setups = Some((setups(&required(element, "content")?)?, line)),
            (_, "move") if self.in_game => self.add_move(element, line)?,
            (_, "rescue") if self.in_game => self.add_rescue(element)?,
            (3, "player") if self.in_game => {
                self.naming = side(&required(element, "id")?);
                if let Some(side) = self.naming.filter(|&side| !self.players[side].is_empty()) {
                    return Err(format!("A game has one <player> for {side}."));
                }
            }
            (3, "result") if self.in_game && self.declared.is_some() => return Err("A game has one <result>.".into()),
            (3, "result") if self.in_game => {
                self.declared = Some(Declared { result: result(element)?, line: Some(line) })
            }
            (_, other) if ["source", "target"].iter().all(|name| matches!(attribute(element, name), Ok(Some(_)))) => {
                return Err(format!("{} has a source and a target, but is no <move> of the game.", quoted(other)));
            }
            _ => {}
        }
        Ok(())
    }

    fn add_move(&mut self, element: &BytesStart, line: usize) -> Result<(), String> {
        let ply = self.moves.len() + 1;
        if let Some(id) = attribute(element, "id")?.filter(|id| id.trim().parse() != Ok(ply)) {
            return Err(format!("Move {ply} should come here, not move {}.", quoted(&id)));
        }
        let mv = Move { from: square(&required(element, "source")?)?, to: square(&required(element, "target")?)? };
        self.moves.push(Claim { mv: Some(mv), fight: None, rescue: None, at: None, line: Some(line) });
        self.in_move = Some(self.depth);
        Ok(())
    }

    fn add_rescue(&mut self, element: &BytesStart) -> Result<(), String> {
        let claim = self.in_move.and(self.moves.last_mut()).filter(|claim| claim.rescue.is_none());
        let claim = claim.ok_or("A <rescue> must be inside a <move>, and a move can have only one.")?;
        let number = required(element, "rescuepiece")?;
        let place = number.trim().parse::<usize>().ok().filter(|number| (1..=24).contains(number));
        let place = place.ok_or_else(|| format!("`rescuepiece` is 1 to 24, not {}.", quoted(&number)))?;
        claim.rescue =
            Some(Rescue { rank: RESCUED[(place - 1) % 12], square: square(&required(element, "rescuefield")?)? });
        Ok(())
    }

    fn finish(self) -> Result<Unchecked, String> {
        if self.depth > 0 {
            return Err("The file breaks off before its elements are closed.".into());
        }
        let ruleset = self.ruleset.ok_or("The file has no <game>.")?;
        let (setups, line) = self.setups.ok_or("The game has no board: <field> is missing.")?;
        let Self { players, moves, declared, from_ply, .. } = self;
        let (rules, setup_lines) = (rules(ruleset), BySide::from_fn(|_| Some(line)));
        Ok(Unchecked {
            ruleset,
            rules,
            players,
            setups,
            setup_lines,
            moves,
            declared,
            from_ply,
            missing: None,
            shares_our_endings: false,
            ends_by_move: false,
        })
    }
}

fn attribute<'a>(element: &'a BytesStart, name: &str) -> Result<Option<Cow<'a, str>>, String> {
    let found = element.try_get_attribute(name).map_err(broken)?;
    found.map(|found| found.normalized_value(XmlVersion::Explicit1_0).map_err(broken)).transpose()
}

fn required<'a>(element: &'a BytesStart, name: &str) -> Result<Cow<'a, str>, String> {
    attribute(element, name)?.ok_or_else(|| format!("<{}> lacks `{name}`.", element.name().as_ref()))
}

fn ruleset(kind: &str) -> Result<Ruleset, String> {
    match TYPES.iter().find(|(name, _)| name.eq_ignore_ascii_case(kind.trim())) {
        Some(&(_, ruleset)) => Ok(ruleset),

        None => {
            Err(format!("The game type {} is none of {}.", quoted(kind), listed(TYPES.map(|(name, _)| name), "and")))
        }
    }
}

/// An attribute of our own, which marks a game for practice.
fn from_ply(game: &BytesStart) -> Result<Option<u16>, String> {
    let parse =
        |text: Cow<str>| text.trim().parse().map_err(|_| format!("`from_ply` is a number, not {}.", quoted(&text)));
    attribute(game, "from_ply")?.map(parse).transpose()
}

fn setups(field: &str) -> Result<BySide<Setup>, String> {
    let letters: Vec<char> = field.chars().filter(|letter| !letter.is_whitespace()).collect();
    if letters.len() != 100 {
        return Err(format!("The board has {} squares instead of 100.", letters.len()));
    }
    let mut setups = BySide::<Setup>::default();
    for (square, letter) in Square::all().zip(letters) {
        let piece = |side| Some((side, gravon_rank(side, letter)?));
        match Side::BOTH.into_iter().find_map(piece) {
            Some((side, rank)) => setups[side].set(square, Some(rank)),
            None if letter == GRAVON_EMPTY || letter == LAKE && Squares::LAKES.contains(square) => {}
            None => return Err(format!("The board has {letter:?} on {square}, which cannot stand there.")),
        }
    }
    Ok(setups)
}

fn square(text: &str) -> Result<Square, String> {
    let place =
        |among: &[u8; 10], letter| (0..).zip(among).find(|&(_, &known)| known == letter).map(|(place, _)| place);
    match *text.trim().to_ascii_uppercase().replace('J', "K").as_bytes() {
        [column, row] => {
            place(COLUMNS, column).zip(place(ROWS, row)).and_then(|(column, row)| Square::new(column, row))
        }
        _ => None,
    }
    .ok_or_else(|| {
        format!("{} is not a square: columns are A to K without J, and rows 1 to 9 and a colon.", quoted(text))
    })
}

fn side(number: &str) -> Option<Side> {
    Side::BOTH.get(number.trim().parse::<usize>().ok()?.checked_sub(1)?).copied()
}

fn result(element: &BytesStart) -> Result<GameResult, String> {
    let (code, winner) = (required(element, "type")?, required(element, "winner")?);
    let reason = RESULTS.iter().find(|(known, _)| *known == code.trim()).map(|&(_, reason)| reason);
    match side(&winner) {
        None if winner.trim() != "3" => Err(format!("`winner` is 1, 2 or 3, not {}.", quoted(&winner))),
        winner => Ok(GameResult { winner, reason: reason.unwrap_or(Reason::Unknown) }),
    }
}
