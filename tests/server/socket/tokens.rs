//! Who is asking on a socket, and for how long.

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_tests::{HOUR, MINUTE, Match, Server};

fn auth(token: &str) -> Value {
    json!({"type": "auth", "token": token})
}

#[test]
fn a_spectator_who_signs_in_sees_as_a_player_and_cannot_become_another() {
    let server = Server::start();
    let (game, mut socket) = (Match::endless(&server, json!({})), server.anonymous().socket());
    socket.follow_game(game.id());
    socket.refused(json!({"type": "follow", "topic": "me"}), 401, "unauthenticated");
    socket.refused(auth("nonsense"), 401, "unauthenticated");
    socket.ok(auth(game.players.red.token()));
    assert_eq!(socket.game_when(game.id(), |seen| seen["you"] == "red").unwrap(), game.players.red.get(&game.path));
    socket.refused(auth(game.players.blue.token()), 403, "forbidden");
    socket.ok(game.shuttle_request(0));
}

#[test]
fn it_closes_when_its_token_expires_unless_it_has_had_a_new_one() {
    let server = Server::start();
    let ada = server.account("ada");
    let (mut forgotten, mut renewed) = (ada.socket(), ada.socket());
    renewed.ok(auth(ada.post("me/tokens", json!({"name": "phone"}))["token"].as_str().unwrap()));
    server.skip(HOUR + MINUTE);
    assert_eq!(forgotten.close_code(), Some(4401));
    renewed.follow("me");
}

#[test]
fn it_closes_when_its_token_is_revoked_on_any_server() {
    let server = Server::start();
    let (other, ada) = (server.sibling(), server.account("ada"));
    let token = ada.post("me/tokens", json!({"name": "phone"}));
    let mut socket = other.anonymous().bearing(token["token"].as_str().unwrap()).socket();
    socket.follow("me");
    ada.send("DELETE", &format!("me/tokens/{}", token["id"].as_str().unwrap()), "").success();
    assert_eq!(socket.close_code(), Some(4401));
}

#[test]
fn it_closes_with_1012_when_the_server_stops() {
    let mut server = Server::start();
    let mut socket = server.guest().socket();
    socket.follow("me");
    assert!(server.stop(Signal::SIGTERM).success());
    assert_eq!(socket.close_code(), Some(1012));
}
