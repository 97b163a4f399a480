//! Bad frames, and clients that want too much.

use serde_json::json;
use stratego_tests::{Launch, Match, SECOND, Server, assert_says, eventually};
use tungstenite::Message;

#[test]
fn a_bad_request_gets_its_cause_and_the_socket_stays_open() {
    let server = Server::start();
    let mut socket = server.guest().socket();
    for (frame, id, cause) in [
        ("hello", json!(null), "JSON"),
        ("[]", json!(null), ""),
        (r#"{"id": "a", "type": "dance"}"#, json!("a"), "dance"),
        (r#"{"id": 1.5}"#, json!(1.5), "type"),
        (r#"{"id": 2, "type": "follow", "topic": "game"}"#, json!(2), "takes a `game`"),
        (r#"{"id": 3, "type": "follow", "topic": "me", "colour": 1}"#, json!(3), "colour"),
        (r#"{"id": {}, "type": "follow", "topic": "me"}"#, json!(null), "a number or a text"),
    ] {
        socket.raw.send(Message::text(frame)).unwrap();
        let answer = socket.next().unwrap();
        assert_eq!([&answer["type"], &answer["id"]], [&json!("problem"), &id], "{frame}");
        assert_says(answer["detail"].as_str().unwrap(), &[cause]);
    }
    socket.ok(json!({"type": "ping"}));
    assert_says(&server.anonymous().send("GET", "socket", "").refused(400, "malformed_request"), &["WebSocket"]);
}

#[test]
fn a_frame_that_is_binary_or_too_long_closes_it() {
    let server = Server::start();
    for (frame, code) in [(Message::binary(vec![1]), 1003), (Message::text(" ".repeat((64 << 10) + 1)), 1009)] {
        let mut socket = server.anonymous().socket();
        socket.raw.send(frame).unwrap();
        assert_eq!(socket.close_code(), Some(code));
    }
}

#[test]
fn a_socket_follows_256_things_and_an_account_1024() {
    let server = Launch::with_limits().set("STRATEGO_TRUSTED_NETWORKS", "127.0.0.1").start();
    let (hosts, ada) = ([server.guest(), server.guest()], server.guest());
    let games = (0..256).map(|number| hosts[number % 2].post("games", json!({"visibility": "unlisted"}))["id"].take());
    let follows: Vec<_> = games.map(|id| json!({"type": "follow", "topic": "game", "game": id})).collect();
    let (mut sockets, lobby) = ([(); 5].map(|()| ada.socket()), json!({"type": "follow", "topic": "lobby"}));
    for socket in &mut sockets[..4] {
        follows.iter().for_each(|follow| drop(socket.ok(follow.clone())));
    }
    let [mut full, _second, _third, _fourth, mut empty] = sockets;
    assert_says(&full.refused(lobby.clone(), 403, "quota_exceeded"), &["256"]);
    assert_says(&empty.refused(lobby.clone(), 403, "quota_exceeded"), &["1024"]);
    drop(full);
    eventually("a closed socket's places are free", || empty.try_ask(lobby.clone()).filter(|it| it["type"] == "ok"));
}

#[test]
fn a_client_that_does_not_read_holds_up_nobody_and_gets_one_change_for_many_versions() {
    let server = Server::start();
    let (game, mut socket) = (Match::endless(&server, json!({})), server.anonymous().socket());
    socket.follow_game(game.id());
    // The answers to these fill every buffer on the way.
    let large = Match::seated(&server.guest(), &server.guest(), json!({})).begin_filled();
    let follow = json!({"type": "follow", "topic": "game", "game": large.id()}).to_string();
    socket.raw.get_ref().set_write_timeout(Some(SECOND)).unwrap();
    while socket.raw.send(Message::text(&follow)).is_ok() {}
    (0..600).for_each(|ply| drop(game.shuttle(ply)));
    socket.raw.get_ref().set_write_timeout(None).unwrap();
    assert_eq!(socket.game_when(game.id(), |seen| seen["ply"] == 600).unwrap(), server.anonymous().get(&game.path));
    assert!(socket.transcript.iter().filter(|text| text.contains(r#""type":"change""#)).count() < 300);
}

#[test]
fn a_clients_close_is_answered() {
    let server = Server::start();
    let mut socket = server.anonymous().socket();
    socket.raw.close(None).unwrap();
    assert_eq!(socket.close_code(), Some(1000));
}
