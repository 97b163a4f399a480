//! Setups as rows, and what can be wrong with them.

use rand::{RngExt, seq::IndexedRandom};
use stratego_engine::{
    Army, InvalidSetup, Rank, Ruleset, Setup,
    SetupFault::{self, *},
    Side::{self, Blue, Red},
};

use crate::support::{random_setups, seeded, setups, sq};

const CLASSIC: [&str; 4] = ["2645M29562", "7285S82B27", "4B4736B265", "3B2BFB3343"];

fn faults<T>(verdict: Result<T, InvalidSetup>) -> Vec<SetupFault> {
    verdict.err().map_or_else(Vec::new, |invalid| invalid.faults().to_vec())
}

fn hints(rows: &[String], army: Army) -> bool {
    Setup::from_rows(rows, Red, Some(army)).is_err_and(|invalid| invalid.faults().contains(&NumberedBackwards))
}

#[test]
fn rows_run_from_the_front_left_as_each_player_sits() {
    let rows = ["M........9", "..........", "..........", "F........B"];
    let expected = setups(
        "10 bB .  .  .  .  .  .  .  .  bF
          7 b9 .  .  .  .  .  .  .  .  bM
          4 rM .  .  .  .  .  .  .  .  r9
          1 rF .  .  .  .  .  .  .  .  rB",
    );
    for side in Side::BOTH {
        assert_eq!(Setup::from_rows(&rows, side, None).as_ref(), Ok(&expected[side]));
        assert_eq!(expected[side].rows(side), rows);
    }
}

#[test]
fn every_setup_survives_the_way_through_rows_and_through_json() {
    for (seed, ruleset) in (0..50).zip(Ruleset::PLAYABLE.iter().cycle()) {
        let setups = random_setups(&ruleset.rules(), &mut seeded(seed));
        for side in Side::BOTH {
            let setup = &setups[side];
            assert_eq!(Setup::from_rows(&setup.rows(side), side, Some(ruleset.rules().army)).as_ref(), Ok(setup));
            assert_eq!(&serde_json::from_value::<Setup>(serde_json::json!(setup)).unwrap(), setup);
        }
    }
}

#[test]
fn rows_ignore_spaces_and_letter_case() {
    let loose = CLASSIC.map(|row| format!(" {} {}\t", &row[..5], &row[5..]).to_lowercase());
    let setup = Setup::from_rows(&loose, Blue, Some(Army::CLASSIC)).unwrap();
    assert_eq!(setup.rows(Blue), CLASSIC);
    assert_eq!(setup.check_complete(&Ruleset::Classic.rules(), Blue), Ok(()));
}

#[test]
fn rows_are_read_as_people_write_them() {
    let spaced = |row: &str, gap: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
    let spellings: [&dyn Fn(&str) -> String; 5] = [
        &|row| row.replace('S', "1"),
        &|row| row.replace('M', "10"),
        &|row| spaced(row, " ").replace('M', "10").replace('S', "1"),
        &|row| spaced(row, ", ") + ",",
        &|row| spaced(row, "|"),
    ];
    for (ruleset, spell) in Ruleset::PLAYABLE.iter().flat_map(|ruleset| spellings.map(|spell| (ruleset, spell))) {
        let setup = random_setups(&ruleset.rules(), &mut seeded(1)).blue;
        let rows = setup.rows(Blue).map(|row| spell(&row));
        for army in [None, Some(ruleset.rules().army)] {
            assert_eq!(Setup::from_rows(&rows, Blue, army).as_ref(), Ok(&setup), "{rows:?}");
            assert_eq!(Setup::from_rows(&[rows.join("\n")], Blue, army).as_ref(), Ok(&setup), "{rows:?}");
        }
    }
}

#[test]
fn forty_of_gravons_letters_are_read_as_in_a_record() {
    let red = "MAAAAAAAAABAAAAAAAAAAAAACEAAAADDAALKAAAA";
    let blue = "PAAAWXAAQPAAAAAOAAAAAYNAAAAAAAAAAAAAAAAA";
    let expected = [
        ["22..M9....", "....S3....", "B.........", "F........."],
        ["23..M9...2", "....S.....", ".......BF.", ".........."],
    ];
    for (letters, rows) in [red, blue].into_iter().zip(expected) {
        assert_eq!(Setup::from_rows(&[letters], Red, Some(Army::BARRAGE)).unwrap().rows(Red), rows);
    }
    let in_rows = ["DDAALKAAAA", "AAAACEAAAA", "BAAAAAAAAA", "MAAAAAAAAA"];
    assert_eq!(Setup::from_rows(&in_rows, Blue, None).unwrap().rows(Blue), expected[0]);
    // Letters that are symbols of ours too keep our meaning.
    assert_eq!(Setup::from_rows(&["BFMBFMBFMB"; 4], Red, None).unwrap().rows(Red), ["BFMBFMBFMB"; 4]);
}

#[test]
fn malformed_rows_get_every_fault_at_once() {
    let invalid = Setup::from_rows(&["M........", "..x..é..x.", "..........."], Red, None).unwrap_err();
    let expected = [
        RowCount(3),
        RowLength { row: 1, symbols: 9 },
        RowLength { row: 3, symbols: 11 },
        UnknownSymbols(vec!['x', 'é']),
    ];
    assert_eq!(invalid.faults(), expected);
    assert_eq!(faults(Setup::from_rows(&[".........."; 5], Red, None)), [RowCount(5)]);
}

#[test]
fn a_draft_may_be_partial_but_not_misplaced_or_too_large() {
    let rules = Ruleset::Barrage.rules();
    assert_eq!(setups("1 rF rM").red.check_draft(&rules, Red), Ok(()));
    let expected = [
        OutsideZone { side: Red, squares: [sq("a5"), sq("b7")].into_iter().collect() },
        TooMany { rank: Rank::Marshal, placed: 2, allowed: 1 },
        TooMany { rank: Rank::Major, placed: 1, allowed: 0 },
    ];
    assert_eq!(faults(setups("7 . r2 \n 5 rM \n 4 rM r7").red.check_draft(&rules, Red)), expected);
}

#[test]
fn the_message_says_everything_that_is_wrong() {
    let setup = setups("7 bM bM b9 b3 bS \n 6 bB").blue;
    assert_eq!(
        setup.check_complete(&Ruleset::Barrage.rules(), Blue).unwrap_err().to_string(),
        "Outside blue's rows 7-10: a6. Too many of rank marshal: 2 placed, and the army has 1. \
         Still to place: 2 × scout and 1 × flag."
    );
}

#[test]
fn a_setup_needs_a_first_move_and_lakes_allow_none() {
    let walled = ["BB22BB22BB", "M988777666", "6555544443", "33332222SF"];
    for side in Side::BOTH {
        let setup = Setup::from_rows(&walled, side, None).unwrap();
        assert_eq!(faults(setup.check_complete(&Ruleset::Classic.rules(), side)), [NoFirstMove]);
        assert_eq!(setup.check_complete(&Ruleset::Animals.rules(), side), Ok(()));
    }
}

#[test]
fn an_empty_draft_lacks_only_its_pieces() {
    assert_eq!(faults(Setup::default().check_complete(&Ruleset::Duel.rules(), Red)), [Missing(Army::DUEL)]);
}

#[test]
fn rows_numbered_the_other_way_round_get_a_hint() {
    for ruleset in Ruleset::PLAYABLE {
        let rules = ruleset.rules();
        let rows = random_setups(&rules, &mut seeded(0)).red.rows(Red);
        // People write the marshal as 1 or M, and the spy as S, 0 or 10.
        for (marshal, spy) in [("1", "S"), ("1", "0"), ("1", "10"), ("M", "S")] {
            let backwards = |symbol: char| match symbol {
                'M' => marshal.to_owned(),
                'S' => spy.to_owned(),
                _ => symbol.to_digit(10).map_or(symbol.to_string(), |number| (11 - number).to_string()),
            };
            let rows = rows.each_ref().map(|row| row.chars().map(backwards).collect());
            assert!(hints(&rows, rules.army), "{ruleset}: {rows:?}");
            assert!(marshal == "M" || Setup::from_rows(&rows, Red, None).is_err(), "{ruleset}: {rows:?}");
        }
    }
}

#[test]
fn one_symbol_that_fits_only_the_other_way_round_may_be_a_slip_but_two_are_not() {
    let draft = |front: &str| [front, "", "", ""].map(|row| format!("{row:.<10}"));
    assert_eq!(["99F", "999F"].map(|front| hints(&draft(front), Army::CLASSIC)), [false, true]);
}

#[test]
fn a_valid_or_nearly_valid_setup_gets_no_hint() {
    let symbols: Vec<char> = "M98765432SBF10x.".chars().collect();
    for (seed, ruleset) in (0..2_000).zip(Ruleset::PLAYABLE.iter().cycle()) {
        let (rules, rng) = (ruleset.rules(), &mut seeded(seed));
        let mut cells: Vec<char> = random_setups(&rules, rng).red.rows(Red).concat().chars().collect();
        for _ in 0..rng.random_range(0..=2) {
            cells[rng.random_range(0..40)] = *symbols.choose(rng).unwrap();
        }
        let rows: Vec<String> = cells.chunks(10).map(String::from_iter).collect();
        assert!(!hints(&rows, rules.army), "{ruleset}: {rows:?}");
    }
}
