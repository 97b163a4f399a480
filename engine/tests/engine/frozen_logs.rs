//! Logs as format 1 stored them. Databases hold such logs for ever, so the files are never edited or generated again:
//! a new format gets new files.
//!
//! A line of a `.log` is the format, the time (`-` for none) and the event. An `.end` is the result and the last board.

use std::collections::BTreeSet;

use stratego_engine::{Entry, Event, Game, Ruleset};

use crate::support::{GAME, drawn, names, setups};

fn read(ruleset: Ruleset, extension: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/logs/{ruleset}.{extension}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each entry with its stored form.
fn stored(ruleset: Ruleset) -> Vec<(Entry, String)> {
    let entry = |line: &str| {
        let [format, at, json] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line:?} is no entry") };
        let event = Event::decode(format.parse().unwrap(), json).unwrap();
        (Entry { at: (at != "-").then(|| at.parse().unwrap()), event }, json.to_owned())
    };
    read(ruleset, "log").lines().map(entry).collect()
}

fn log(ruleset: Ruleset) -> Vec<Entry> {
    stored(ruleset).into_iter().map(|(entry, _)| entry).collect()
}

#[test]
fn stored_events_encode_to_the_same_bytes() {
    for (entry, json) in Ruleset::ALL.iter().copied().flat_map(stored) {
        assert_eq!(entry.event.encode(), json);
    }
}

#[test]
fn stored_games_pass_the_audit_and_end_as_recorded() {
    for &ruleset in Ruleset::ALL {
        let end = read(ruleset, "end");
        let (result, board) = end.split_once('\n').unwrap();
        for fold in [Game::from_log, Game::audit] {
            let game = fold(GAME, &log(ruleset)).unwrap();
            assert_eq!(game.header().settings.ruleset, ruleset);
            assert_eq!(game.header().result, Some(serde_json::from_str(result).unwrap()), "{ruleset}");
            let pieces = game.table(None, None).pieces.into_iter();
            assert_eq!(drawn(pieces.map(|it| (it.square, it.side, it.rank.unwrap()))), setups(board), "{ruleset}");
        }
    }
}

#[test]
fn the_logs_hold_every_type_of_event() {
    let mut types = BTreeSet::new();
    for log in Ruleset::PLAYABLE.iter().copied().map(log) {
        let game = Game::from_log(GAME, &log).unwrap();
        types.extend(log.iter().map(|entry| game.seen(1, entry, None, names).happening.name()));
    }
    let expected = "clock_adjusted created draw_declined draw_offered finished joined moved ready started";
    assert_eq!(Vec::from_iter(types).join(" "), expected);
}
