//! Time controls, deadlines and outages.

use chrono::TimeDelta;
use serde_json::json;
use stratego_engine::{
    Command, GameResult, Reason, Refusal, Ruleset, Settings,
    Side::{Blue, Red},
    TimeControl,
};

use crate::support::{BOB, Session, mv, skirmish, start};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

fn timed(control: TimeControl) -> Settings {
    let mut settings = Settings::new(Ruleset::Barrage);
    settings.clock = Some(control);
    settings
}

fn minute_and_two() -> Settings {
    timed(TimeControl::with_increment(60, 2).unwrap())
}

fn left(session: &Session) -> (i64, i64) {
    let left = session.view(None).summary.clock.unwrap().left;
    (left.red_ms, left.blue_ms)
}

/// Milliseconds are counted from the game's creation.
fn give_back(session: &mut Session, from_ms: i64, until_ms: i64) -> Vec<&'static str> {
    let [from, until] = [from_ms, until_ms].map(|ms| start() + TimeDelta::milliseconds(ms));
    session.run(Command::GiveBack { from, until }).unwrap()
}

#[track_caller]
fn assert_expires_in(session: &mut Session, ms: i64, result: GameResult) {
    session.wait_ms(ms - 1);
    assert_eq!(session.run(Command::Expire), Ok(vec![]));
    session.wait_ms(1);
    assert_eq!(session.run(Command::Expire), Ok(vec!["finished"]));
    assert_eq!((session.result(), session.game.header().deadline()), (Some(result), None));
    assert_eq!(session.run(Command::Expire), Ok(vec![]));
}

const ABORTED: GameResult = GameResult::undecided(Reason::Aborted);

#[test]
fn time_controls_run_from_a_second_to_thirty_days() {
    let longest = 30 * 24 * 3600;
    for (seconds, valid) in [(0, false), (1, true), (longest, true), (longest + 1, false)] {
        assert_eq!(TimeControl::per_move(seconds).is_ok(), valid);
        assert_eq!(TimeControl::with_increment(seconds, 0).is_ok(), valid);
        assert_eq!(TimeControl::with_increment(1, seconds).is_ok(), valid || seconds == 0);
        assert_eq!(TimeControl::with_delay(seconds, 4).is_ok(), valid);
        assert_eq!(TimeControl::with_delay(1, seconds).is_ok(), valid || seconds == 0);
    }
}

#[test]
fn reds_clock_starts_when_both_are_ready() {
    let mut session = Session::seated(minute_and_two());
    session.ready(Red, &skirmish().red).unwrap();
    session.wait_ms(5 * MINUTE);
    session.ready(Blue, &skirmish().blue).unwrap();
    assert_eq!(left(&session), (60_000, 60_000));
    session.wait_ms(1_500);
    assert_eq!(left(&session), (58_500, 60_000));
}

#[test]
fn the_increment_is_added_after_each_move() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(10_000);
    session.play("b4-b5");
    session.wait_ms(500);
    session.play("a7-a6");
    let clocks: Vec<_> = session.events(None, "moved").iter().map(|event| event["clock"].clone()).collect();
    assert_eq!(clocks, [json!({"red_ms": 52_000, "blue_ms": 60_000}), json!({"red_ms": 52_000, "blue_ms": 61_500})]);
    assert_expires_in(&mut session, 52_000, GameResult::won(Blue, Reason::Timeout));
    assert_eq!(left(&session), (0, 61_500));
}

#[test]
fn time_per_move_is_not_saved_up() {
    let mut session = Session::playing(timed(TimeControl::per_move(30).unwrap()), &skirmish());
    session.wait_ms(29_999);
    session.play("b4-b5");
    assert_eq!(left(&session), (30_000, 30_000));
    assert_expires_in(&mut session, 30_000, GameResult::won(Red, Reason::Timeout));
}

#[test]
fn past_the_deadline_only_a_repeat_is_answered() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.play("b4-b5");
    session.run(Command::OfferDraw(Red)).unwrap();
    session.wait_ms(MINUTE);
    assert_eq!(session.make(mv("a7-a6")), Err(Refusal::Overdue));
    assert_eq!(session.run(Command::AcceptDraw(Blue)), Err(Refusal::Overdue));
    assert_eq!(session.run(Command::Move { side: Red, mv: mv("b4-b5"), rescue: None, after_ply: Some(0) }), Ok(vec![]));
}

#[test]
fn the_clocks_stop_when_the_game_ends() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(7_000);
    session.run(Command::Resign(Blue)).unwrap();
    session.wait_ms(DAY);
    assert_eq!(left(&session), (53_000, 60_000));
}

#[test]
fn a_clock_never_gains_when_the_time_steps_back() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(-5_000);
    session.play("b4-b5");
    assert_eq!(left(&session), (62_000, 60_000));
}

#[test]
fn setting_up_takes_ten_minutes_or_one_moves_time_from_when_both_sit() {
    let per_move = |seconds| timed(TimeControl::per_move(seconds).unwrap());
    for (settings, ms) in [(minute_and_two(), 10 * MINUTE), (per_move(5), 10 * MINUTE), (per_move(3600), 60 * MINUTE)] {
        let mut session = Session::waiting(settings);
        session.wait_ms(DAY);
        session.join(BOB).unwrap();
        session.ready(Red, &skirmish().red).unwrap();
        assert_expires_in(&mut session, ms, ABORTED);
    }
}

#[test]
fn a_game_that_has_not_begun_is_aborted_after_seven_days() {
    let slow = timed(TimeControl::per_move(20 * 24 * 3600).unwrap());
    let untimed = Settings::new(Ruleset::Barrage);
    for mut session in [Session::waiting(minute_and_two()), Session::seated(untimed), Session::seated(slow)] {
        assert_expires_in(&mut session, 7 * DAY, ABORTED);
    }
}

#[test]
fn a_game_without_a_clock_waits_for_ever() {
    let mut session = Session::barrage();
    session.wait_ms(1000 * DAY);
    assert_eq!(session.run(Command::Expire), Ok(vec![]));
    assert!(give_back(&mut session, 0, DAY).is_empty());
    assert_eq!(session.make(mv("b4-b5")), Ok(vec!["moved"]));
}

#[test]
fn an_outage_is_given_back_even_past_the_deadline() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(5 * MINUTE);
    assert_eq!(give_back(&mut session, 20_000, 5 * MINUTE), ["clock_adjusted"]);
    assert_eq!(session.events(None, "clock_adjusted")[0]["clock"], json!({"red_ms": 40_000, "blue_ms": 60_000}));
    assert_expires_in(&mut session, 40_000, GameResult::won(Blue, Reason::Timeout));
}

#[test]
fn no_time_is_given_back_twice() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(40_000);
    give_back(&mut session, 10_000, 30_000);
    assert!(give_back(&mut session, 10_000, 30_000).is_empty());
    give_back(&mut session, 20_000, 35_000);
    assert_eq!(left(&session), (45_000, 60_000));
}

#[test]
fn only_the_pending_turns_share_of_an_outage_is_given_back() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(10_000);
    session.play("b4-b5");
    session.wait_ms(10_000);
    assert!(give_back(&mut session, 1_000, 9_000).is_empty());
    give_back(&mut session, 5_000, 14_000);
    assert_eq!(left(&session), (52_000, 54_000));
}

#[test]
fn an_outage_that_began_after_the_deadline_saves_nobody() {
    let mut session = Session::playing(minute_and_two(), &skirmish());
    session.wait_ms(5 * MINUTE);
    assert!(give_back(&mut session, MINUTE, 5 * MINUTE).is_empty());
    assert_eq!(session.run(Command::Expire), Ok(vec!["finished"]));
}

#[test]
fn an_outage_extends_the_time_for_setting_up() {
    let mut session = Session::seated(minute_and_two());
    session.wait_ms(30 * MINUTE);
    give_back(&mut session, 4 * MINUTE, 30 * MINUTE);
    assert_expires_in(&mut session, 6 * MINUTE, ABORTED);
}

fn minute_after_four() -> Settings {
    timed(TimeControl::with_delay(60, 4).unwrap())
}

#[test]
fn a_delay_is_free_and_not_saved_up() {
    let mut session = Session::playing(minute_after_four(), &skirmish());
    session.wait_ms(3_000);
    assert_eq!(left(&session), (60_000, 60_000));
    session.play("b4-b5");
    session.wait_ms(4_500);
    session.play("a7-a6");
    assert_eq!(left(&session), (60_000, 59_500));
    assert_expires_in(&mut session, 64_000, GameResult::won(Blue, Reason::Timeout));
    assert_eq!(left(&session), (0, 59_500));
}

#[test]
fn a_delay_does_not_lengthen_the_setup_and_one_of_zero_is_none() {
    assert_expires_in(&mut Session::seated(minute_after_four()), 10 * MINUTE, ABORTED);
    assert_eq!(TimeControl::with_delay(60, 0), TimeControl::with_increment(60, 0));
}

#[test]
fn an_outage_gives_back_the_delay_that_it_took_and_no_more() {
    for (began_ms, left_ms) in [(1_000, 60_000), (10_000, 54_000)] {
        let mut session = Session::playing(minute_after_four(), &skirmish());
        session.wait_ms(5 * MINUTE);
        give_back(&mut session, began_ms, 5 * MINUTE);
        assert_eq!(left(&session), (left_ms, 60_000));
        assert_expires_in(&mut session, 64_000 - began_ms, GameResult::won(Blue, Reason::Timeout));
    }
}
