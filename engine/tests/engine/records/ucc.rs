//! The logs of UCC 2012.

use serde_json::json;
use stratego_engine::{GameResult, Reason, Ruleset, Side};

use super::samples::{UCC, assert_refused, edited, moves, read};
use crate::support::{changed, setups};

/// The sample's first four plies, and then these lines.
fn ending(lines: &str) -> String {
    format!("{}{lines}", UCC.split_once("3 RED:").unwrap().0)
}

#[test]
fn a_log_gives_its_players_setups_moves_and_result() {
    let record = read(UCC);
    let rules = changed(Ruleset::Classic, json!({"two_squares_limit": null, "draw_if_both_stuck": true}));
    assert_eq!((record.ruleset(), *record.rules()), (Ruleset::Classic, rules));
    assert_eq!([&record.players().red, &record.players().blue], ["Zoë", "bob"]);
    let expected = setups(
        "10 b3 bB bB bB bB bB bB b8 b8 b7
          9 b7 b7 b6 b6 b6 b6 b5 b5 b5 b5
          8 b4 b4 b4 b4 b3 b3 b3 b3 b2 b2
          7 b2 b9 b2 b2 bM bS b2 b2 b2 bF
          4 r2 rM r2 r2 r2 rS r9 r2 r2 r2
          3 r4 r4 r4 r4 r3 r3 r3 r3 r3 r2
          2 r7 r7 r6 r6 r6 r6 r5 r5 r5 r5
          1 rF rB rB rB rB rB rB r8 r8 r7",
    );
    assert_eq!(*record.setups(), expected);
    assert_eq!(moves(&record), "a4-a7 b7-b6 b4-b5 b6-b5 j4-j7");
    assert_eq!(record.result(), GameResult::won(Side::Red, Reason::FlagCaptured));
}

#[test]
fn left_and_right_follow_the_columns() {
    let record = read(ending("3 RED: 1 4 LEFT OK\n3 BLU: 2 6 LEFT 2 OK\n4 RED: 0 4 RIGHT 1 OK"));
    assert!(moves(&record).ends_with("b5-a5 c7-a7 a5-b5"));
}

#[test]
fn the_last_line_gives_the_result_of_a_game_that_the_moves_do_not_end() {
    for (line, result) in [
        ("bob BLUE VICTORY 3 146 137", GameResult::won(Side::Blue, Reason::Unknown)),
        ("my bot RED SURRENDER 3 146 137", GameResult::won(Side::Blue, Reason::Resigned)),
        ("bob BLUE ILLEGAL 3 146 137", GameResult::won(Side::Red, Reason::Forfeit)),
        ("bob BLUE DRAW 3 146 137", GameResult::undecided(Reason::MoveLimit)),
        ("bob BLUE DRAW_DEFAULT 3 146 137", GameResult::undecided(Reason::MoveLimit)),
        ("bob BLUE INTERNAL_ERROR 3 146 137", GameResult::undecided(Reason::Unknown)),
        ("", GameResult::undecided(Reason::Unknown)),
    ] {
        assert_eq!(read(ending(&line.replace(" 3 ", " 2 "))).result(), result, "{line}");
    }
}

#[test]
fn a_turn_that_was_not_played_ends_the_moves() {
    for turn in ["0 0 DOWN ILLEGAL", "0 0 UP ILLEGAL", "NO_MOVE", "4 3 SIDEWAYS", ""] {
        let record = read(ending(&format!("3 RED: {turn}\nZoë RED ILLEGAL 3 146 137")));
        assert_eq!((record.moves().len(), record.result()), (4, GameResult::won(Side::Blue, Reason::Forfeit)));
    }
}

#[test]
fn a_surrender_resigns_without_a_last_line() {
    assert_eq!(read(ending("3 RED: SURRENDER OK")).result(), GameResult::won(Side::Blue, Reason::Resigned));
}

#[test]
fn diagnostics_are_ignored() {
    assert_eq!(read(edited(UCC, "2 RED:", "Warning: 1 agent is slow\n2 RED:")), read(UCC));
}

#[test]
fn a_name_may_begin_like_another_format() {
    for name in ["{bot}", "<bot>"] {
        assert_eq!(read(edited(UCC, "Zoë", name)).players().red, name);
    }
}

#[test]
fn a_program_is_named_by_the_last_part_of_its_path() {
    for path in ["../../agents/mine/my bot.py", "./my bot.py", r"C:\agents\my bot.py"] {
        assert_eq!(read(edited(UCC, "Zoë", path)).players().red, "my bot.py");
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (old, new, place, cause) in [
        ("DIES 2 1", "DIES 3 1", "Line 14, ply 4: ", "general against marshal"),
        ("DIES 2 1", "KILLS 2 1", "Line 14, ply 4: ", "defender_wins"),
        ("DIES 2 1", "OK", "Line 14, ply 4: ", "disagrees with the setups"),
        ("DIES 2 1", "VICTORY_FLAG", "Line 14, ply 4: ", "disagrees with the setups"),
        ("1 6 UP OK", "1 6 UP KILLS 2 9", "Line 12, ply 2: ", "empty square"),
        ("1 6 UP OK", "2 6 UP OK", "Line 12, ply 2: ", "The lake at c6"),
        ("1 6 UP OK", "0 9 DOWN OK", "Line 12, ply 2: ", "leaves the board"),
        ("1 6 UP OK", "1 6 UP 4000000000 OK", "Line 12, ply 2: ", "leaves the board"),
        ("1 6 UP OK", "1 6 PU OK", "Line 12: ", "cannot be read, and others follow"),
        ("1 6 UP OK", "1 6 UP KO", "Line 12: ", "cannot be read, and others follow"),
        ("1 6 UP OK", "", "Line 12: ", "cannot be read, and others follow"),
        ("3 RED:", "3 RDE:", "Line 15: ", "A turn begins like"),
        ("3 RED:", "4 RED:", "Line 15: ", "Turn 3 should come here"),
        ("1 BLU: 1 6 UP OK\n", "", "Line 12, ply 2: ", "not legal for blue"),
        ("7777888889", "777788888", "Line 4: ", "ten of the symbols"),
        ("92991s999F", "92991x999F", "Line 7: ", "ten of the symbols"),
        ("92991s999F", "92991s9999", "Line 6: ", "Still to place: 1 × flag"),
        ("bob BLUE SETUP", "bob", "Line 6: ", "BLUE SETUP"),
    ] {
        assert_refused(edited(UCC, old, new), place, cause);
    }
    assert_refused(UCC.split_once("bob").unwrap().0, "Line 5: ", "ends before the setup of blue");
}

#[test]
fn a_log_without_its_line_ends_is_refused_with_the_mend() {
    assert_refused(UCC.replace('\n', ""), "Line 1: ", "--data-binary");
}

#[test]
fn a_log_that_breaks_off_anywhere_within_a_turn_is_refused() {
    let turn = "3 RED: 9 3 DOWN 3 VICTORY_FLAG";
    for length in 1..turn.len() {
        for line_end in ["", "\r\n"] {
            assert_refused(ending(&format!("{}{line_end}", &turn[..length])), "Line 15: ", "breaks off");
        }
    }
    assert_eq!(read(ending("3 RED: Game ends on RED's turn - REASON: SIGPIPE")).moves().len(), 4);
}

#[test]
fn a_log_whose_parts_contradict_each_other_is_refused_with_the_line() {
    let closing = |side: &str, reason: &str| format!("Game ends on {side}'s turn - REASON: {reason}");
    let taken = "3 RED: 9 3 DOWN 3 VICTORY_FLAG";
    for (lines, place, cause) in [
        (closing("BLUE", "Captured the flag"), "Line 15: ", "no move does that"),
        (closing("BLUE", "Destroyed all mobile enemy pieces"), "Line 15: ", "no move does that"),
        (closing("RED", "Game declared a draw"), "Line 15: ", "the last turn is blue's"),
        ("Zoë RED VICTORY 3 146 137".into(), "Line 15: ", "after turn 3, but the last turn is 2"),
        ("Zoë RED DRAW_DEFAULT 1000 146 137".into(), "Line 15: ", "after turn 1000"),
        ("3 RED: 9 3 DWON 3 VICTORY_FLAG\nZoë RED VICTORY 3 146 137".into(), "Line 15: ", "cannot be read"),
        ("3 RED: 9 3 DOWN 3 VICTROY_FLAG\nWarning".into(), "Line 15: ", "cannot be read"),
        ("3 RED: 0 0 UP ILLEGAL\n3 BLU: 4 6 UP OK".into(), "Line 16: ", "follows the end of the game on line 15"),
        ("3 RED: SURRENDER OK\n3 BLU: 4 6 UP OK".into(), "Line 16: ", "follows the end"),
        ("3 RED: SURRENDER OK\nZoë RED VICTORY 3 146 137".into(), "Line 16: ", "but line 15 says blue wins"),
        ("3 RED: 9 3 DOWN 3 VICTORY_FLAG\n3 BLU: 4 6 UP OK".into(), "Line 16, ply 6: ", "already over"),
        ("3 RED: 9 3 DOWN 3 VICTORY_FLAG\nbob BLUE VICTORY 3 146 137".into(), "Line 16, ply 5: ", "says blue wins"),
        (format!("{taken}\n{}", closing("BLUE", "Captured the flag")), "Line 16: ", "the last turn is red's"),
        (format!("{taken}\nZoë RED VICTORY 7 146 137"), "Line 16: ", "after turn 7"),
        (
            format!("{taken}\n{}\nZoë RED VICTORY 3 146 137", closing("RED", "Destroyed all mobile enemy pieces")),
            "Line 17, ply 5: ",
            "says red wins (no_moves)",
        ),
        (UCC.into(), "Line 15: ", "a second begins"),
    ] {
        assert_refused(ending(&lines), place, cause);
    }
    assert_eq!(read(ending("bob BLUE DRAW_DEFAULT 3 146 137")).result(), GameResult::undecided(Reason::MoveLimit));
}
