//! Logs as format 1 stored them. Databases hold such logs for ever, so the files are never edited or generated again:
//! a new format gets new files.
//!
//! A line of a `.log` is the format, the time (`-` for none) and the event. An `.end` is the result and the last board.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use stratego_engine::{Entry, Event, Game, GameResult, Ruleset, Settings, TimeControl, UnreadableEvent};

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
fn stored_events_encode_to_the_same_bytes_but_for_the_forms_that_are_only_read() {
    for (entry, json) in Ruleset::ALL.iter().copied().flat_map(stored) {
        let written = match json.split_once(r#","known_as":"ucc""#) {
            Some((start, end)) => start.replace("classic", "ucc") + end,
            None => json.replace("created_v2", "created"),
        };
        assert_eq!(entry.event.encode(), written);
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

/// The JSON pointer of every object within a value.
fn objects(value: &Value, pointer: &str) -> Vec<String> {
    let Some(fields) = value.as_object() else { return Vec::new() };
    let within = fields.iter().flat_map(|(name, field)| objects(field, &format!("{pointer}/{name}")));
    within.chain([pointer.to_owned()]).collect()
}

#[test]
fn an_unknown_field_is_refused_in_every_object_of_every_event() {
    let mut tried = BTreeSet::new();
    for (entry, json) in Ruleset::ALL.iter().copied().flat_map(stored) {
        let event: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(Event::decode(1, &event.to_string()).unwrap(), entry.event);
        for pointer in objects(&event, "") {
            for value in [json!(null), json!(1), json!("spy")] {
                let mut later = event.clone();
                later.pointer_mut(&pointer).unwrap()["novelty"] = value;
                assert!(matches!(Event::decode(1, &later.to_string()), Err(UnreadableEvent::Damaged(_))), "{later}");
            }
            tried.insert(format!("{}{pointer}", event["type"].as_str().unwrap()));
        }
    }
    let expected = "clock_adjusted clock_adjusted/clock created created/clock created/origin created/rules \
        created/rules/army created/tournament created_v2 created_v2/clock created_v2/rules created_v2/rules/army \
        created_v2/rules/variant draw_declined draw_offered finished finished/result joined joined/player moved \
        moved/clock moved/fight moved/rescue ready ready/setup started";
    assert_eq!(Vec::from_iter(tried).join(" "), expected);
}

/// The logs do not hold every reason.
#[test]
fn every_reason_is_stored_by_its_name_and_an_unknown_name_is_refused() {
    let (created, finished) = (
        &stored(Ruleset::Classic)[0].1,
        r#"{"type":"finished","result":{"winner":null,"reason":"unknown"},"by":null}"#,
    );
    let reasons = "flag_captured no_moves quiet_limit move_limit resigned agreed_draw timeout aborted abandoned forfeit unknown \
        adjudicated";
    for name in reasons.split(' ') {
        let event = Event::Finished { result: GameResult::undecided(name.parse().unwrap()), by: None };
        assert_eq!(event.encode(), finished.replace("unknown", name));
        assert_eq!(Event::decode(1, &event.encode()).unwrap(), event);
    }
    assert!(Event::decode(1, &finished.replace("unknown", "novelty")).is_err());
    assert!(Event::decode(1, &created.replace("classic", "novelty")).is_err());
}

#[test]
fn a_delay_and_a_rematch_are_fields_of_their_own() {
    let mut settings = Settings::new(Ruleset::Duel);
    (settings.clock, settings.rematch_of) = (TimeControl::with_delay(720, 4).ok(), Some(GAME));
    let json = Event::Created(settings).encode();
    let ending = concat!(
        r#""clock":{"initial_s":720,"increment_s":0,"per_move_s":null,"delay_s":4},"invited":null,"origin":"created","#,
        r#""rematch_of":"00000000-0000-0000-0000-00000000006a"}"#,
    );
    assert!(json.ends_with(ending), "{json}");
    assert_eq!(Event::decode(1, &json).unwrap(), Event::Created(settings));
}
