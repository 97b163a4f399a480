//! Writing Gravon's XML.

use std::fmt::{self, Formatter};

use quick_xml::escape::escape;

use super::{COLUMNS, LAKE, RESCUED, RESULTS, ROWS, TYPES};
use crate::{
    InvalidRecord, Rank, Reason, Record, Ruleset, Side, Square, Squares,
    setup::{GRAVON_EMPTY, gravon_letter},
};

/// Why a game cannot be written as Gravon XML.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum NotForGravon {
    #[error("Gravon XML knows only the classic, barrage, duel and lightning armies.")]
    Army,
    #[error("Gravon XML knows only boards with lakes.")]
    NoLakes,
    #[error("Under Gravon's rules the game would go differently from ply {0} on.")]
    Differs(usize),
    #[error("Under Gravon's rules the game is not legal. {0}")]
    Illegal(InvalidRecord),
}

impl Record {
    /// The record as Gravon XML, if reading that gives the same moves. Options and times are lost.
    pub fn to_gravon(&self) -> Result<String, NotForGravon> {
        let fits = |ruleset: Ruleset| {
            (ruleset == Ruleset::Free) == (self.ruleset == Ruleset::Free) && ruleset.rules().army == self.rules.army
        };
        let (kind, _) = TYPES.into_iter().find(|&(_, ruleset)| fits(ruleset)).ok_or(NotForGravon::Army)?;
        if !self.rules.lakes {
            return Err(NotForGravon::NoLakes);
        }
        let xml = fmt::from_fn(|out| self.write_gravon(out, kind)).to_string();
        // Another way to settle ties shows first as another fight, and may make a later move illegal.
        let again = Self::read(xml.as_bytes())
            .map_err(|invalid| NotForGravon::Illegal(InvalidRecord { line: None, ..invalid }))?;
        let same = self.moves.iter().zip(&again.moves).take_while(|(ours, theirs)| ours.fight == theirs.fight).count();
        if same == self.moves.len() { Ok(xml) } else { Err(NotForGravon::Differs(same + 1)) }
    }

    fn write_gravon(&self, out: &mut Formatter, kind: &str) -> fmt::Result {
        let letter = |square| {
            let piece =
                Side::BOTH.into_iter().find_map(|side| Some(gravon_letter(side, self.setups[side].get(square)?)));
            piece.unwrap_or(if Squares::LAKES.contains(square) { LAKE } else { GRAVON_EMPTY })
        };
        let name = |square: Square| {
            String::from_iter([COLUMNS[usize::from(square.column())], ROWS[usize::from(square.row())]].map(char::from))
        };
        let mark = self.from_ply.map(|copied| format!(" from_ply=\"{copied}\"")).unwrap_or_default();
        writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<stratego>\n <game type=\"{kind}\"{mark}>")?;
        writeln!(out, "  <field content=\"{}\"/>", Square::all().map(letter).collect::<String>())?;
        for (played, id) in self.moves.iter().zip(1..) {
            let [source, target] = [played.mv.from, played.mv.to].map(name);
            let Some(rescue) = played.rescue else {
                writeln!(out, "  <move id=\"{id}\" source=\"{source}\" target=\"{target}\"/>")?;
                continue;
            };
            // Gravon's archive calls the last column J in moves with a rescue, and K in all others.
            let [source, target] = [source, target].map(|name| name.replace('K', "J"));
            let (field, piece) =
                (name(rescue.square), 1 + RESCUED.iter().take_while(|&&rank| rank != rescue.rank).count());
            writeln!(out, "  <move id=\"{id}\" source=\"{source}\" target=\"{target}\">")?;
            writeln!(out, "   <rescue rescuefield=\"{field}\" rescuepiece=\"{piece}\"/>\n  </move>")?;
        }
        for (side, id) in Side::BOTH.into_iter().zip(1..) {
            writeln!(out, "  <player id=\"{id}\">{}</player>", escape(&self.players[side]))?;
        }
        let (winner, stand_in) = self.result.winner.map_or((3, "4"), |side| (side as u8 + 1, "3"));
        // A stored import may claim a flag that its moves do not take, which a file may not.
        let took_flag = self.moves.last().and_then(|last| last.fight).is_some_and(|fight| fight.defender == Rank::Flag);
        let mut codes = RESULTS.into_iter().filter(|&(_, reason)| took_flag || reason != Reason::FlagCaptured);
        let code = codes.find(|&(_, reason)| reason == self.result.reason).map_or(stand_in, |(code, _)| code);
        writeln!(out, "  <result type=\"{code}\" winner=\"{winner}\"/>\n </game>\n</stratego>")
    }
}
