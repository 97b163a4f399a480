//! How a record differs from an earlier import of the same setups and moves.

use stratego_engine::{Header, Player, Side, Visibility};

use super::line::{Differences, Part};

/// `visibility` is compared only if the importer has asked for one.
pub(super) fn differences(earlier: &Header, new: &Header, visibility: Option<Visibility>) -> Differences {
    let players = |header: &Header| {
        let name = |side| if let Some(Player::Imported(name)) = &header.players[side] { &**name } else { "" };
        format!("\"{}\" against \"{}\"", name(Side::Red), name(Side::Blue))
    };
    let result = |header: &Header| header.result.map(|result| result.to_string()).unwrap_or_default();
    let start = |header: &Header| {
        header.settings.from_ply().map_or("a whole game".into(), |ply| format!("practice from ply {ply}"))
    };
    let (was, is) = (earlier.settings, new.settings);
    let values = [
        (Part::Players, players(earlier), players(new)),
        (Part::Result, result(earlier), result(new)),
        (Part::Rules, was.ruleset.to_string(), is.ruleset.to_string()),
        (Part::FromPly, start(earlier), start(new)),
        (Part::Visibility, was.visibility.to_string(), visibility.unwrap_or(was.visibility).to_string()),
    ];
    let sentence = |(part, before, now)| match part {
        _ if before != now => Some((part, format!("Imported before as {before}, and sent now as {now}."))),
        Part::Rules if was.rules != is.rules => Some((part, "Imported before with other options.".into())),
        _ => None,
    };
    values.into_iter().filter_map(sentence).collect()
}
