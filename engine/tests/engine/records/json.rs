//! Our own format.

use serde_json::{Value, json};
use stratego_engine::{GameResult, Reason, Ruleset, Side};

use super::samples::{JSON, as_json, assert_refused, edited, moves, read, record_of};
use crate::support::{Session, changed, skirmish};

fn with(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(JSON).unwrap();
    change(&mut file);
    file.to_string()
}

fn taking_the_flag(file: &mut Value) {
    file["moves"].as_array_mut().unwrap().push(json!({"from": "f4", "to": "f7"}));
}

#[test]
fn a_record_gives_its_rules_players_setups_moves_and_result() {
    let record = read(JSON);
    assert_eq!(record.ruleset(), Ruleset::Barrage);
    assert_eq!(*record.rules(), changed(Ruleset::Barrage, json!({"quiet_limit": 50})));
    assert_eq!([&record.players().red, &record.players().blue], ["Zoë", "bob"]);
    assert_eq!(*record.setups(), skirmish());
    assert_eq!(moves(&record), "a4-a7 j8-j10 e4-e5 j10-j9");
    assert_eq!(record.result(), GameResult::won(Side::Red, Reason::Resigned));
}

#[test]
fn an_export_has_every_field() {
    let mut session = Session::barrage();
    session.wait_ms(1500);
    session.play("a4-a7 j8-j10");
    let (sample, at): (Value, _) = (serde_json::from_str(JSON).unwrap(), "2026-03-01T12:00:01.500Z");
    let expected = json!({
        "format": "stratego-record", "version": 1, "ruleset": "barrage", "rules": Ruleset::Barrage.rules(),
        "players": {"red": "ada", "blue": "bob"}, "setups": sample["setups"],
        "moves": [
            {"from": "a4", "to": "a7", "fight": sample["moves"][0]["fight"], "rescue": null, "at": at},
            {"from": "j8", "to": "j10", "fight": null, "rescue": null, "at": at},
        ],
        "result": {"winner": "blue", "reason": "resigned"}, "from_ply": null,
    });
    assert_eq!(json!(record_of(session).to_json()), expected);
}

#[test]
fn setups_and_squares_are_enough() {
    let record = read(with(|file| *file = json!({"setups": file["setups"], "moves": [{"from": "a4", "to": "a7"}]})));
    assert_eq!((record.ruleset(), *record.rules()), (Ruleset::Barrage, Ruleset::Barrage.rules()));
    assert_eq!([&record.players().red, &record.players().blue], ["red", "blue"]);
    assert_eq!(record.moves(), &read(JSON).moves()[..1]);
    assert_eq!(record.result(), GameResult::undecided(Reason::Unknown));
}

#[test]
fn unknown_fields_are_ignored_at_every_level() {
    let file = with(|file| {
        for place in ["", "/rules", "/players", "/setups", "/moves/0", "/moves/0/fight", "/result"] {
            file.pointer_mut(place).unwrap()["note"] = json!({"by": ["somebody", 1]});
        }
    });
    assert_eq!(read(file), read(JSON));
}

#[test]
fn names_of_squares_and_ranks_may_be_typed_loosely() {
    let file = edited(&edited(JSON, r#""a2": "bomb""#, r#"" A2": "Trap""#), r#""to": "e5""#, r#""to": "E5 ""#);
    assert_eq!(read(edited(&file, "barrage", "BARRAGE")), read(JSON));
}

#[test]
fn a_time_is_brought_to_utc_and_to_microseconds() {
    let file = edited(JSON, "2026-01-05T10:00:07Z", "2026-01-05T11:00:07.000000999+01:00");
    assert_eq!(read(file), read(JSON));
}

#[test]
fn a_players_name_becomes_one_line_of_text() {
    let named = |name: &str| with(|file| file["players"]["red"] = json!(name));
    for (name, kept) in [(" a\r\n b\t", "a b"), ("a\0b\u{1b}", "a\u{fffd}b\u{fffd}"), ("<b>&", "<b>&"), (" ", "red")] {
        assert_eq!(read(named(name)).players().red, kept);
    }
    assert_eq!(read(named(&"é".repeat(255))).players().red.chars().count(), 255);
    assert_refused(named(&"é".repeat(256)), "The name of red", "255");
}

#[test]
fn moves_that_end_the_game_give_the_result_and_must_agree_with_a_stated_one() {
    let unstated = with(|file| {
        taking_the_flag(file);
        file["result"].take();
    });
    assert_eq!(read(unstated).result(), GameResult::won(Side::Red, Reason::FlagCaptured));
    assert_refused(
        with(taking_the_flag),
        "Line 1, ply 5: ",
        "red wins (flag_captured), but the result says red wins (resigned)",
    );
}

#[test]
fn a_move_after_the_end_is_refused() {
    let file = with(|file| {
        taking_the_flag(file);
        file["moves"].as_array_mut().unwrap().push(json!({"from": "j9", "to": "j8"}));
    });
    assert_refused(file, "Ply 6: ", "already over");
}

#[test]
fn a_refusal_names_the_line_or_ply_and_the_cause() {
    for (old, new, place, cause) in [
        (r#""to": "e5""#, r#""to": "e6""#, "Ply 3: ", "e4-e6 is not legal for red. The piece on e4 moves one square"),
        (r#""defender": "miner""#, r#""defender": "spy""#, "Ply 1: ", "scout against miner"),
        ("defender_wins", "both_lose", "Ply 1: ", "defender_wins"),
        (r#""fight": null"#, r#""fight": {}"#, "Ply 2: ", "empty square"),
        (r#""to": "e5""#, r#""to": "k5""#, "Line 14: ", r#""k5" is not a square"#),
        (r#", "to": "e5""#, "", "Line 14: ", "`to`"),
        (r#""e5"},"#, r#""e5"}"#, "Line 15: ", "expected `,`"),
        ("2026-01-05T10:00:07Z", "05/01/2026", "Line 13: ", "`at` is a time like"),
        ("2026-01-05T10:00:07Z", "0000-01-05T10:00:07Z", "Line 13: ", "`at` is a time like"),
        (r#""a2": "bomb""#, r#""a2": "king""#, "Line 6: ", r#""king" is not a rank"#),
        (r#""a2": "bomb""#, r#""A1": "bomb""#, "Line 6: ", "a1 is given twice"),
        (r#""a2": "bomb""#, r#""a5": "bomb""#, "Line 5: ", "Outside red's rows 1-4: a5"),
        (r#""b7": "spy", "#, "", "Line 5: ", "blue is not valid for barrage. Still to place: 1 × spy"),
        ("barrage", "blitz", "Line 3: ", "is not a ruleset"),
        ("50", "0", "`quiet_limit`", "1 to 10,000"),
        ("setups", "boards", "Line 18: ", "`setups`"),
        ("stratego-record", "chess-record", "`format`", "chess-record"),
        (r#""version": 1"#, r#""version": 3, "moves": 7"#, "`version` is 3", "reads versions 1 and 2"),
        (r#""fight": null"#, r#""rescue": {"rank": "spy", "square": "b7"}"#, "Ply 2: ", "This game has no rescues"),
        (r#""fight": null"#, r#""rescue": {"rank": "spy"}"#, "Line ", "`square`"),
        ("resigned", "aborted", "Line 17: ", "An aborted game has no record"),
    ] {
        assert_refused(edited(JSON, old, new), place, cause);
    }
}

#[test]
fn a_file_of_several_records_is_refused_as_that() {
    let line = as_json(&read(JSON));
    assert_refused(format!("{line}\n{line}\n"), "Line 2: ", "a second begins");
}
