//! Writing Gravon's XML.

use serde_json::{Value, json};
use stratego_engine::{GameResult, NotForGravon, Reason, Record, Ruleset, Side};

use super::samples::{GRAVON, JSON, edited, read, record_of, under};
use crate::support::{Session, changed, setups, skirmish};

fn skirmish_under(overrides: Value, moves: &str) -> Record {
    let settings = under(Ruleset::Barrage, changed(Ruleset::Barrage, overrides));
    let mut session = Session::playing(settings, &skirmish());
    session.play(moves);
    record_of(session)
}

#[test]
fn a_game_is_written_as_the_archive_has_it() {
    assert_eq!(read(JSON).to_gravon().unwrap(), GRAVON);
}

#[test]
fn markup_in_a_name_stays_text() {
    let record = read(edited(JSON, "Zoë", r#"</player><b a=\"'\">&amp;]]>"#));
    assert_eq!(read(record.to_gravon().unwrap()).players(), record.players());
}

#[test]
fn a_reason_without_a_code_becomes_a_resignation_or_an_agreed_draw() {
    for (result, written) in [
        (r#""blue", "reason": "forfeit""#, GameResult::won(Side::Blue, Reason::Resigned)),
        (r#"null, "reason": "quiet_limit""#, GameResult::undecided(Reason::AgreedDraw)),
        (r#""blue", "reason": "timeout""#, GameResult::won(Side::Blue, Reason::Timeout)),
    ] {
        let record = read(edited(JSON, r#""red", "reason": "resigned""#, result));
        assert_eq!(read(record.to_gravon().unwrap()).result(), written);
    }
}

#[test]
fn another_army_is_refused() {
    let rules = changed(Ruleset::Classic, json!({"army": {"flag": 1, "scout": 1}}));
    let session = Session::playing(under(Ruleset::Classic, rules), &setups("7 b2 bF\n4 r2 rF"));
    assert_eq!(record_of(session).to_gravon(), Err(NotForGravon::Army));
}

#[test]
fn a_board_without_lakes_is_refused() {
    assert_eq!(skirmish_under(json!({"lakes": false}), "").to_gravon(), Err(NotForGravon::NoLakes));
}

#[test]
fn a_sixth_shuttle_is_refused() {
    let shuttles = |last| format!("{} e4-e5 j8-j9 {last}", "e4-e5 j8-j9 e5-e4 j9-j8 ".repeat(2));
    let export = |last| skirmish_under(json!({"two_squares_limit": null}), &shuttles(last)).to_gravon();
    export("").unwrap();
    assert!(matches!(export("e5-e4"), Err(NotForGravon::Illegal(invalid)) if invalid.ply == Some(11)));
}

#[test]
fn ties_that_the_attacker_wins_are_refused_only_if_there_was_one() {
    let export = |moves| skirmish_under(json!({"attacker_wins_ties": true}), moves).to_gravon();
    export("b4-b5 e7-e6 b5-b6 e6-e5").unwrap();
    assert_eq!(
        export("a4-a5 e7-e6 b4-c4 e6-f6 c4-d4 f6-f5 e4-e5 j8-j9 d4-e4 j9-j8 f4-g4 f5-f4 e4-f4"),
        Err(NotForGravon::Differs(13))
    );
}
