use std::time::Duration;

use chrono::TimeDelta;
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{HOUR, MINUTE, Match, Server, eventually};

use super::support::{events_of, lasting_game, moved_to, result_of, time};

fn ten_minutes() -> Value {
    json!({"clock": {"initial_s": 600}})
}

/// The outage is closed once every clock has had the time back.
fn wait_until_given_back(server: &Server) {
    server.wait_until_ready();
    eventually("the outage is closed", || (server.count("outages") == 0).then_some(()));
}

/// Checks that the deadline has moved on by the outage, and by no more than the test's own time besides.
#[track_caller]
fn assert_postponed(game: &Match, before: &Value, outage: Duration) {
    let moved = time(&game.view(Side::Red)["clock"]["deadline"]) - time(&before["clock"]["deadline"]);
    let extra = moved - TimeDelta::from_std(outage).unwrap();
    assert!((-1..120).contains(&extra.num_seconds()), "the deadline moved by {moved}");
}

#[test]
fn two_servers_give_time_back_once_to_games_that_nobody_touches() {
    let server = Server::start();
    let other = server.sibling();
    let playing = lasting_game(&server, ten_minutes());
    let setting_up = Match::seated(&playing.players.red, &playing.players.blue, ten_minutes());
    let unclocked = Match::endless(&server, json!({}));
    let before = [playing.view(Side::Red), setting_up.view(Side::Red)];
    server.skip(4 * MINUTE);

    server.database().skip_as_outage(5 * HOUR);
    wait_until_given_back(&other);
    assert_postponed(&playing, &before[0], 5 * HOUR);
    assert_postponed(&setting_up, &before[1], 5 * HOUR);
    assert!(events_of(&server, &unclocked.path, "clock_adjusted").is_empty());

    // What was used before the outage stays used.
    let clock = events_of(&server, &playing.path, "clock_adjusted").pop().unwrap()["clock"].take();
    assert!((240_000..=361_000).contains(&clock["red_ms"].as_i64().unwrap()), "{clock}");
    assert_eq!(clock["blue_ms"], 600_000);
    server.skip(7 * MINUTE);
    assert_eq!(result_of(&server, &playing.path), json!({"winner": "blue", "reason": "timeout"}));
}

#[test]
fn a_player_loses_no_time_while_the_only_server_is_dead() {
    let mut server = Server::start();
    let game = lasting_game(&server, ten_minutes());
    let before = game.shuttle(0);
    server.stop(Signal::SIGKILL);
    server.database().skip_as_outage(HOUR);
    server.resume();

    let game = moved_to(&server, &game);
    let moved = game.shuttle(1);
    assert!((480_000..=600_000).contains(&moved["clock"]["blue_ms"].as_i64().unwrap()), "{moved}");
    // Red's turn began after the outage, and is owed nothing.
    wait_until_given_back(&server);
    assert_postponed(&game, &moved, Duration::ZERO);
    assert_eq!(events_of(&server, &game.path, "moved")[1]["clock"]["red_ms"], before["clock"]["red_ms"]);
}

#[test]
fn clocks_run_on_while_another_server_lives() {
    let mut server = Server::start();
    let other = server.sibling();
    let game = Match::endless(&server, ten_minutes());
    server.stop(Signal::SIGKILL);
    other.skip(12 * MINUTE);
    assert_eq!(result_of(&other, &game.path), json!({"winner": "blue", "reason": "timeout"}));
}

#[test]
fn an_outage_does_not_save_a_clock_that_ran_out_before_it() {
    let mut server = Server::start();
    let game = Match::endless(&server, ten_minutes());
    server.stop(Signal::SIGKILL);
    server.database().skip(12 * MINUTE);
    server.database().skip_as_outage(HOUR);
    server.resume();
    assert_eq!(result_of(&server, &game.path), json!({"winner": "blue", "reason": "timeout"}));
}
