//! `stratego bot`. The arena's tests have it play whole games.

use std::{
    io::Write,
    process::{Output, Stdio},
};

use stratego_engine::{Ply, Setup, Side, Squares, bot::Observation, ucc};
use stratego_tests::{eventually, program};

/// A turn's board. The bot goes by the moves, so any ten lines do.
const BOARD: [&str; 10] = [".........."; 10];

/// Says all this to a bot and waits for its end, with its input still open unless it `hangs_up`.
fn converse(level: &str, input: impl AsRef<[u8]>, hangs_up: bool) -> (Option<i32>, Vec<String>, String) {
    let mut command = program();
    command.args(["bot", "--level", level, "--think-ms", "1"]);
    let mut bot = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = bot.stdin.take().unwrap();
    // It may leave before it has heard everything.
    drop(pipe.write_all(input.as_ref()));
    let _open = (!hangs_up).then_some(pipe);
    eventually("the bot ends", || bot.try_wait().unwrap());
    let Output { status, stdout, stderr } = bot.wait_with_output().unwrap();
    let said = String::from_utf8(stdout).unwrap().lines().map(str::to_owned).collect();
    (status.code(), said, String::from_utf8(stderr).unwrap())
}

fn first_turn(side: Side) -> Vec<&'static str> {
    let opening = if side == Side::Red { ["RED rival 10 10", "START"] } else { ["BLUE rival 10 10", "0 3 DOWN 2 OK"] };
    [&opening[..], &BOARD].concat()
}

#[test]
fn every_level_answers_with_a_whole_army_and_a_legal_move_whatever_the_line_ends() {
    for (level, line_end) in [("random", "\n"), ("novice", "\r\n"), ("expert", " \n\n")] {
        for side in Side::BOTH {
            let (code, said, errors) = converse(level, first_turn(side).join(line_end), true);
            assert_eq!((code, said.len(), &*errors), (Some(0), 5, ""), "{said:?}");
            let mut setup = Setup::default();
            (0..4).for_each(|row| ucc::read_setup_row(&mut setup, side, row, &said[row]).unwrap());
            assert_eq!(setup.check_complete(&ucc::rules(), side), Ok(()));

            let mut seen = Observation::new(ucc::rules(), side, &setup, Squares::zone(side.opponent()));
            if side == Side::Blue {
                seen.observe(Ply::new("a4-a6".parse().unwrap(), None, None));
            }
            let (mv, rest) = ucc::read_move(&said[4]).unwrap();
            assert!(seen.legal_moves().unwrap().contains(mv.unwrap()) && rest.is_empty(), "{said:?}");
        }
    }
}

#[test]
fn quit_or_the_end_of_input_ends_it_quietly_at_any_point() {
    let lines = first_turn(Side::Blue);
    for heard in 0..=lines.len() {
        let so_far: String = lines[..heard].iter().map(|line| format!("{line}\n")).collect();
        let answers = if heard == 0 { 0 } else { 4 + usize::from(heard == lines.len()) };
        for farewell in ["QUIT\n", "QUIT rival RED VICTORY 1 148 148\n", ""] {
            let (code, said, errors) = converse("novice", format!("{so_far}{farewell}"), farewell.is_empty());
            assert_eq!((code, said.len(), &*errors), (Some(0), answers, ""), "{farewell:?} after {heard} lines");
        }
    }
}

#[test]
fn news_that_ends_the_game_ends_it_too() {
    for news in ["SURRENDER", "0 3 DOWN 3 VICTORY_FLAG", "0 3 UP ILLEGAL\nQUIT"] {
        let (code, said, errors) = converse("novice", format!("BLUE rival 10 10\n{news}\n"), false);
        assert_eq!((code, said.len(), &*errors), (Some(0), 4, ""), "{news}");
    }
}

#[test]
fn input_that_it_cannot_read_gets_one_line_that_says_what_was_expected() {
    let greetings = [&b"GREEN rival 10 10"[..], b"RED rival 8 8", b"\xff\xfe\x1b[2J\0", &[b'x'; 5000]];
    let moves = ["hello", "0 3 DOWN", "0 3 DOWN KILLS 9", "0 3 DOWN 99 OK", "99999999999 3 DOWN OK"];
    let greetings = greetings.map(|line| (line.to_vec(), "The first line must be like `RED opponent 10 10`"));
    let moves = moves.map(|line| (format!("BLUE rival 10 10\n{line}").into(), "Expected a move with its outcome"));
    for (input, complaint) in greetings.into_iter().chain(moves) {
        let (code, _, errors) = converse("expert", [input, b"\n".to_vec()].concat(), false);
        assert!(code == Some(1) && errors.starts_with(complaint), "{errors}");
        assert!(!errors.trim_end().contains(char::is_control), "{errors:?}");
    }
}

#[test]
fn it_surrenders_when_told_of_a_move_that_no_piece_can_have_made() {
    let input = [&["BLUE rival 10 10", "4 4 DOWN OK"][..], &BOARD, &["QUIT\n"]].concat().join("\n");
    let (code, said, _) = converse("expert", input, false);
    assert_eq!((code, &said[4..]), (Some(0), &["SURRENDER".to_owned()][..]));
}

#[test]
fn it_plays_on_when_the_referee_skips_an_illegal_move_of_either_side() {
    let turn = [&["0 3 UP ILLEGAL"][..], &BOARD, &["0 6 DOWN ILLEGAL"]].concat();
    let input = [&["BLUE rival 10 10"][..], &turn, &turn].concat().join("\n");
    for level in super::LEVELS {
        let (code, said, _) = converse(level, &input, true);
        assert_eq!((code, said.len()), (Some(0), 6), "{said:?}");
        for answer in &said[4..] {
            assert_eq!(ucc::read_move(answer).unwrap().0.unwrap().from.row(), 6, "{answer}");
        }
    }
}
