//! A move that this server cannot take costs its player no time, even while the heartbeat goes on.

use std::thread;

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, MINUTE, Match, Server, eventually};

use super::support::{blocked_queries, unread};

/// Keeps tokens that the server has not seen from being checked.
const LOCK: &str = "BEGIN; LOCK program_tokens";

/// Each side also has a token that has not been used yet.
fn ten_minute_game(server: &Server) -> (Match, [Client; 2]) {
    let (red, blue) = (server.guest(), server.guest());
    let game = Match::endless_between(&red.lasting(), &blue.lasting(), json!({"clock": {"initial_s": 600}}));
    (game, [red.lasting(), blue.lasting()])
}

fn adjustments(server: &Server) -> i64 {
    server.count("events WHERE event ->> 'type' = 'clock_adjusted'")
}

#[test]
fn a_move_that_is_held_up_past_its_deadline_is_taken() {
    let server = Server::start();
    let ((game, [red, _]), mut sql) = (ten_minute_game(&server), server.database().connect());
    sql.batch_execute(LOCK).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| red.call("POST", &game.at("moves"), Match::shuttle_move(0)));
        eventually("the move waits", || (blocked_queries(&server) > 0).then_some(()));
        server.skip(11 * MINUTE);
        sql.batch_execute("ROLLBACK").unwrap();
    });
    // It may have been answered 503 meanwhile, and a repeat does no harm.
    let clock = game.shuttle(0)["clock"].take();
    assert!(clock["red_ms"].as_i64().unwrap() > 540_000, "{clock}");
}

#[test]
fn the_time_of_a_failed_move_is_stored_for_all_servers_and_only_for_the_side_to_move() {
    let server = Server::start();
    let ((game, [red, blue]), mut sql) = (ten_minute_game(&server), server.database().connect());
    let before = adjustments(&server);
    sql.batch_execute(LOCK).unwrap();
    blue.call("POST", &game.at("moves"), Match::shuttle_move(0)).refused(503, "unavailable");
    assert_eq!(adjustments(&server), before);

    red.call("POST", &game.at("moves"), Match::shuttle_move(0)).refused(503, "unavailable");
    let given_back = || {
        let summing = "SELECT coalesce(sum((event ->> 'given_back_ms')::integer), 0) FROM events";
        server.database().connect().query_one(summing, &[]).unwrap().get::<_, i64>(0)
    };
    // The statement has waited for 3.5 s, and the client is told to wait for one more.
    eventually("the time is given back", || (given_back() >= 4400).then_some(()));
}

#[test]
fn after_a_locked_row_the_second_of_retry_after_is_given_back_too() {
    let server = Server::start();
    let ((game, _), mut sql) = (ten_minute_game(&server), server.database().connect());
    sql.batch_execute("BEGIN; SELECT FROM games FOR UPDATE").unwrap();
    game.players.red.call("POST", &game.at("moves"), Match::shuttle_move(0)).refused(503, "unavailable");
    sql.batch_execute("ROLLBACK").unwrap();
    game.shuttle(0);
    let asking = "SELECT bool_or((event ->> 'until')::timestamptz >= at + interval '1 s') FROM events";
    assert!(sql.query_one(asking, &[]).unwrap().get::<_, bool>(0));
}

#[test]
fn the_opponent_does_not_pay_for_a_move_that_took_long_to_store() {
    let server = Server::start();
    let ((game, _), mut sql) = (ten_minute_game(&server), server.database().connect());
    sql.batch_execute("BEGIN; SELECT FROM games FOR UPDATE").unwrap();
    thread::scope(|scope| {
        scope.spawn(|| game.players.red.call("POST", &game.at("moves"), Match::shuttle_move(0)));
        eventually("the move waits", || (blocked_queries(&server) > 0).then_some(()));
        server.skip(MINUTE);
        sql.batch_execute("ROLLBACK").unwrap();
    });
    game.shuttle(0);
    let clock = game.shuttle(1)["clock"].take();
    assert!(clock["blue_ms"].as_i64().unwrap() > 570_000, "{clock}");
}

#[test]
fn a_move_has_not_arrived_until_its_body_has() {
    let server = Server::start();
    let game = Match::endless(&server, json!({"clock": {"initial_s": 600}}));
    let body = Match::shuttle_move(0).to_string();
    let length = format!("Content-Length: {}\n", body.len());
    let mut request = unread(&server, 1, &game.players.red, &format!("POST {}", game.at("moves")), &length);
    game.view(Side::Red);
    server.skip(11 * MINUTE);
    request.send(&body);
    assert_eq!(request.status(), Some(409));
    let result: Value = game.view(Side::Blue)["result"].take();
    assert_eq!(result, json!({"winner": "blue", "reason": "timeout"}));
}
