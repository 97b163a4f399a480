//! Moves on a socket.

use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Match, Server};

#[test]
fn a_move_is_answered_with_the_version_and_is_safe_to_repeat() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    let mut socket = game.players.red.socket();
    for _ in 0..2 {
        assert_eq!(socket.ok(game.shuttle_request(0))["version"], 7);
    }
    assert_eq!(game.view(Side::Red)["ply"], 1);
}

#[test]
fn a_refusal_is_the_one_that_http_gives() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    for (client, body) in [
        (&game.players.blue, json!({"from": "b10", "to": "b9"})),
        (&game.players.red, json!({"from": "j1", "to": "j2"})),
        (&game.players.red, json!({"from": "a1", "to": "a2", "after_ply": 8})),
        (&game.players.red, json!({"from": "a1", "to": "k2"})),
        (&server.guest(), json!({"from": "a1", "to": "a2"})),
    ] {
        let (problem, mut request) = (client.call("POST", &game.at("moves"), body.clone()).json(), body);
        (request["type"], request["game"]) = ("move".into(), game.id().into());
        let answer = client.socket().try_ask(request).unwrap();
        assert_eq!([&answer["status"], &answer["code"]], [&problem["status"], &problem["code"]], "{answer}");
        assert!(answer["detail"] == problem["detail"] || answer["detail"].as_str().unwrap().contains("k2"), "{answer}");
    }
    server.anonymous().socket().refused(game.shuttle_request(0), 401, "unauthenticated");
}

#[test]
fn a_game_that_is_stuck_holds_up_no_other() {
    let server = Server::start();
    let (red, blue) = (server.guest(), server.guest());
    let [stuck, free] = [(); 2].map(|()| Match::endless_between(&red, &blue, json!({})));
    let (mut socket, mut sql) = (red.socket(), server.database().connect());
    sql.batch_execute(&format!("BEGIN; SELECT FROM games WHERE id = '{}' FOR UPDATE", stuck.id())).unwrap();
    let waiting = socket.send(stuck.shuttle_request(0));
    socket.ok(free.shuttle_request(0));
    assert_eq!(socket.transcript.len(), 1);
    sql.batch_execute("ROLLBACK").unwrap();
    assert_eq!(socket.answer_to(waiting).unwrap()["type"], "ok");
}

#[test]
fn each_of_many_requests_sent_at_once_gets_one_answer() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    let mut socket = game.players.red.socket();
    let ids: Vec<u64> = (0..300).map(|_| socket.send(game.shuttle_request(0))).collect();
    for id in ids {
        assert_eq!(socket.answer_to(id).unwrap()["version"], 7);
    }
    assert_eq!((socket.transcript.len(), &game.view(Side::Red)["ply"]), (300, &json!(1)));
}
