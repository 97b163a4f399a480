//! Reading Gravon's XML.

use serde_json::json;
use stratego_engine::{Event, Game, GameResult, Rank, Reason, Record, Ruleset, Side, Timestamp, Visibility};
use uuid::Uuid;

use super::samples::{GRAVON, as_json, assert_refused, edited, moves, read};
use crate::support::{changed, setups, skirmish};

/// A `classicfree` game on a board whose rows are given from row 1, and are empty where they stop.
fn free(rows: &[&str], moves: &str) -> String {
    let field: String = (0..10).map(|row| format!("{:A<10}", rows.get(row).unwrap_or(&""))).collect();
    let moves: String =
        moves.split_whitespace().map(|mv| format!("<move source='{}' target='{}'/>", &mv[..2], &mv[3..])).collect();
    format!("<stratego><game type='classicfree'><field content='{field}'/>{moves}</game></stratego>")
}

#[test]
fn a_file_gives_its_players_setups_moves_and_result() {
    let record = read(GRAVON);
    assert_eq!([&record.players().red, &record.players().blue], ["Zoë", "bob"]);
    assert_eq!(*record.setups(), skirmish());
    assert_eq!(moves(&record), "a4-a7 j8-j10 e4-e5 j10-j9");
    assert!(record.moves().iter().all(|played| played.at.is_none()));
    assert_eq!(record.result(), GameResult::won(Side::Red, Reason::Resigned));
}

#[test]
fn the_options_allow_whatever_the_site_has() {
    let (record, lax) = (read(GRAVON), json!({"two_squares_limit": 5, "chase_rule": false, "quiet_limit": null}));
    assert_eq!((record.ruleset(), *record.rules()), (Ruleset::Barrage, changed(Ruleset::Barrage, lax)));
    let shuttles = "A1-A2 K9-K8 A2-A1 K8-K9 A1-A2 K9-K8 A2-A1 K8-K9 A1-A2 K9-K8";
    let rows = ["E", "", "", "", "", "", "", "", "AAAAAAAAAQ"];
    assert_eq!(read(free(&rows, shuttles)).moves().len(), 10);
    assert_refused(free(&rows, &format!("{shuttles} A2-A1")), "Line 1, ply 11: ", "only 5 turns in a row");
}

#[test]
fn each_letter_is_its_rank() {
    let record = read(free(&["BCDEFGHIJK", "LM", "NOPQRSTUVW", "XY"], ""));
    let expected = setups(
        "4 bM bF
         3 bB bS b2 b3 b4 b5 b6 b7 b8 b9
         2 rM rF
         1 rB rS r2 r3 r4 r5 r6 r7 r8 r9",
    );
    assert_eq!(*record.setups(), expected);
}

#[test]
fn the_last_column_may_be_written_j() {
    assert_eq!(read(edited(GRAVON, r#"source="K8" target="K:""#, r#"source="J8" target="j:""#)), read(GRAVON));
}

#[test]
fn a_free_game_may_have_unequal_sides_anywhere_and_no_flag() {
    let record = read(free(&["P", "", "", "", "LD", "", "", "", "", "M"], "A5-A4 A1-A4"));
    assert_eq!((record.ruleset(), record.rules().army), (Ruleset::Free, Ruleset::Classic.rules().army));
    assert_eq!(record.setups().blue.army()[Rank::Flag], 0);
    assert_eq!(record.result(), GameResult::won(Side::Red, Reason::NoMoves));
    assert_eq!(read(as_json(&record)), record);
    assert_eq!(read(record.to_gravon().unwrap()), record);
}

#[test]
fn a_free_game_keeps_to_the_classic_army_and_to_dry_land() {
    assert_refused(free(&["LL", "P"], ""), "Line 1: ", "Too many of rank marshal");
    assert_refused(free(&["L", "P", "", "", "AAD"], ""), "Line 1: ", "lake at c5");
}

#[test]
fn each_result_code_has_its_reason_and_the_winner_is_kept() {
    use Reason::*;
    let reasons = [NoMoves, NoMoves, Resigned, AgreedDraw].into_iter().zip([0, 2, 3, 4]);
    for (reason, code) in
        reasons.chain([Abandoned, Timeout, Timeout, Timeout, Abandoned, Unknown].into_iter().zip(10..))
    {
        for (winner, number) in [Some(Side::Red), Some(Side::Blue), None].into_iter().zip(1..) {
            let file = edited(GRAVON, r#"type="3" winner="1""#, &format!(r#"type="{code}" winner="{number}""#));
            match (reason, winner) {
                (Resigned, None) => assert_refused(file, "Line 11: ", "names no winner"),
                _ => assert_eq!(read(file).result(), GameResult { winner, reason }, "code {code}"),
            }
        }
    }
}

#[test]
fn moves_that_end_the_game_give_the_reason_but_nothing_may_contradict_a_taken_flag() {
    let taken = edited(GRAVON, r#"<player id="1">"#, r#"<move source="F4" target="F7"/><player id="1">"#);
    let played_on = edited(&taken, "<player", r#"<move source="K9" target="K8"/><player"#);
    assert_refused(played_on, "Line 9, ply 6: ", "already over");
    assert_refused(edited(&taken, r#"winner="1""#, r#"winner="2""#), "Line 11, ply 5: ", "says blue wins");
    let record = read(taken);
    assert_eq!((record.moves().len(), record.result()), (5, GameResult::won(Side::Red, Reason::FlagCaptured)));
}

#[test]
fn a_board_alone_is_a_game() {
    let bare = GRAVON.lines().filter(|line| !["<move", "<player", "<result"].iter().any(|tag| line.contains(tag)));
    let record = read(bare.collect::<String>());
    assert_eq!((record.moves().len(), record.result()), (0, GameResult::undecided(Reason::Unknown)));
    assert_eq!([&record.players().red, &record.players().blue], ["red", "blue"]);
}

#[test]
fn any_spelling_of_the_same_xml_reads_the_same() {
    for (old, new) in [
        ("Zoë", "Zo&#235;"),
        ("Zoë", "\n   <![CDATA[Zo]]>&#xEB;\n  "),
        (r#"id="1" source="A4" target="A7"/>"#, "target='A7'\n source = 'A4' id='1' note='x'></move>"),
        (" </game>", "<!-- <move/> --><chat><line>good game</line></chat></game>"),
        (r#"<?xml version="1.0" encoding="UTF-8"?>"#, ""),
    ] {
        assert_eq!(read(edited(GRAVON, old, new)), read(GRAVON), "{new}");
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (old, new, place, cause) in [
        (r#"target="E5""#, r#"target="E6""#, "Line 7, ply 3: ", "moves one square at a time"),
        (r#"target="K:""#, r#"target="K10""#, "Line 6: ", r#""K10" is not a square"#),
        (r#" target="E5""#, "", "Line 7: ", "<move> lacks `target`"),
        (r#"id="3""#, r#"id="4""#, "Line 7: ", "Move 3 should come here"),
        (r#"<move id="4""#, r#"<mvoe id="4""#, "Line 8: ", r#""mvoe" has a source and a target"#),
        (r#"type="3""#, r#"type="1""#, "Line 11: ", "no move takes one"),
        ("barrage", "ultimate lightning", "Line 4: ", "not valid for lightning"),
        (r#""E5"/>"#, r#""E5"><rescue rescuefield="B2" rescuepiece="3"/></move>"#, "Line 7, ply 3: ", "no rescues"),
        (r#""E5"/>"#, r#""E5"><rescue rescuefield="B2" rescuepiece="0"/></move>"#, "Line 7: ", "is 1 to 24"),
        (r#""E5"/>"#, r#""E5"/><rescue rescuefield="B2" rescuepiece="3"/>"#, "Line 7: ", "inside a <move>"),
        ("barrage", "chess", "Line 3: ", "none of classic, barrage, duell, classicfree and ultimate lightning"),
        ("barrage", "duell", "Line 4: ", "not valid for duel. Still to place"),
        ("MAAA", "MAA", "Line 4: ", "99 squares"),
        ("MAAA", "MZAA", "Line 4: ", "'Z' on b1"),
        ("MAAA", "M_AA", "Line 4: ", "'_' on b1"),
        ("<field", "<meadow", "Line 14: ", "<field> is missing"),
        (r#"winner="1""#, r#"winner="0""#, "Line 11: ", "`winner` is 1, 2 or 3"),
        ("bob</player>", "bob</move>", "Line 10: ", "The XML is broken"),
        ("bob", "&bob;", "Line 10: ", "The XML is broken"),
        ("</stratego>\n", "", "Line 13: ", "breaks off"),
        ("</stratego>", r#"<game type="classic"/></stratego>"#, "Line 13: ", "a second begins"),
        ("<stratego>", "<html>", "Line 2: ", "begins with <stratego>"),
        ("<stratego>", r#"<!DOCTYPE stratego [<!ENTITY a "b">]><stratego>"#, "Line 2: ", "document type"),
    ] {
        assert_refused(edited(GRAVON, old, new), place, cause);
    }
}

#[test]
fn a_stored_game_that_claims_a_flag_without_taking_it_still_exports() {
    assert_refused(edited(&as_json(&read(GRAVON)), "resigned", "flag_captured"), "Line 1: ", "no move takes one");
    let (id, now) = (Uuid::nil(), Timestamp::UNIX_EPOCH);
    let (_, mut log) = read(GRAVON).import(id, now, id, Visibility::Public);
    log.last_mut().unwrap().event =
        Event::Finished { result: GameResult::won(Side::Red, Reason::FlagCaptured), by: None };
    let claiming = Game::from_log(id, &log).unwrap().replay(log).unwrap().record(|_| unreachable!());
    assert_eq!(claiming.result().reason, Reason::FlagCaptured);
    assert_eq!(read(claiming.to_gravon().unwrap()), read(GRAVON));
}

#[test]
fn a_rescued_rank_is_the_movers_whichever_sides_number_it_has() {
    let has_rescue = |record: &Record| record.moves().iter().any(|played| played.rescue.is_some());
    let records = (0..).map(super::samples::random_record).filter(has_rescue);
    let xml = records.filter_map(|record| record.to_gravon().ok()).next().unwrap();
    let higher = (1..=11).fold(xml.clone(), |xml, number| {
        xml.replace(&format!("rescuepiece=\"{number}\""), &format!("rescuepiece=\"{}\"", number + 12))
    });
    assert_ne!(higher, xml);
    assert_eq!(read(higher), read(xml));
}
