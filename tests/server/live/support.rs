//! What the tests of live play share.

use std::{
    io::Write,
    net::TcpStream,
    thread::{self, JoinHandle},
};

use chrono::{DateTime, Utc};
use serde_json::{Value, json};
use stratego_tests::{Client, Match, PASSWORD, PATIENCE, Response, Server, Stream, eventually, path_of};

/// A whole classic army, with sergeants at the left of the front row.
pub const ROWS: [&str; 4] = ["4444333335", "2222222255", "5666677788", "M9SBBBBBBF"];

/// An endless game between guests whose tokens do not expire.
pub fn lasting_game(server: &Server, settings: Value) -> Match {
    Match::endless_between(&server.guest().lasting(), &server.guest().lasting(), settings)
}

/// The same game and players at another server.
pub fn moved_to(server: &Server, game: &Match) -> Match {
    Match { path: game.path.clone(), players: game.players.clone().map(|player| player.at(server)) }
}

pub fn time(value: &Value) -> DateTime<Utc> {
    value.as_str().unwrap().parse().unwrap()
}

/// A game's log as a spectator sees it.
pub fn log(server: &Server, path: &str) -> Vec<Value> {
    server.anonymous().all(&format!("{path}/events"))
}

pub fn events_of(server: &Server, path: &str, kind: &str) -> Vec<Value> {
    log(server, path).into_iter().filter(|event| event["type"] == kind).collect()
}

/// Waits for a game's end without touching it: a spectator's stream changes nothing.
pub fn result_of(server: &Server, path: &str) -> Value {
    server.anonymous().stream(&format!("{path}/stream")).last().unwrap().data["result"].take()
}

pub fn wait_until_settled(server: &Server) {
    let unsettled = "games WHERE status = 'finished' AND position IS NULL";
    eventually("finished games are settled", || (server.count(unsettled) == 0).then_some(()));
}

pub fn bot_account(server: &Server, username: &str) -> Client {
    let body = json!({"username": username, "password": PASSWORD, "bot": true});
    server.anonymous().signed_in(server.anonymous().post("auth/register", body))
}

/// Gives an account a `classic` rating that would take many games to earn.
pub fn set_rating(server: &Server, username: &str, rating: f64, deviation: f64) {
    let inserting = format!(
        "INSERT INTO ratings (user_id, kind, ruleset, rating, deviation, volatility, wins, draws, losses, played_at)
         SELECT id, kind, 'classic', {rating}, {deviation}, 0.06, 0, 1, 0, now() FROM users WHERE username = '{username}'"
    );
    server.database().connect().batch_execute(&inserting).unwrap();
}

pub fn aborted() -> Value {
    json!({"winner": null, "reason": "aborted"})
}

/// Reads on to the first message whose data fits.
#[track_caller]
pub fn read_until(stream: &mut Stream, fits: impl Fn(&Value) -> bool) -> stratego_tests::Message {
    stream.find(|message| fits(&message.data)).expect("the stream ended first")
}

/// A long poll that the server is known to have begun, and its game. It polls the client's own seek, since only that
/// leaves a trace.
pub fn poll_under_way(server: &Server, client: &Client) -> (String, JoinHandle<Response>) {
    let path = path_of(&client.post("games/match", json!({})));
    server.database().connect().batch_execute("UPDATE games SET sought_at = NULL").unwrap();
    let (client, poll) = (client.clone(), format!("{path}?after=2&wait=60"));
    let polling = thread::spawn(move || client.send("GET", &poll, ""));
    eventually("the poll has begun", || (server.count("games WHERE sought_at IS NOT NULL") == 1).then_some(()));
    (path, polling)
}

/// Sends the head of a request by hand, for tests of what happens to the connection. `headers` end in CRLF.
pub fn raw_request(server: &Server, client: &Client, method: &str, path: &str, headers: &str) -> TcpStream {
    let token = client.session["access_token"].as_str().unwrap();
    let mut socket = TcpStream::connect(server.address()).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    write!(socket, "{method} /api/v1/{path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\n{headers}\r\n")
        .unwrap();
    socket
}
