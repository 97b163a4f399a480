//! The topic `game`: its changes, applied in order, give what a request would.

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Launch, Match, Server, Socket, path_of};

fn following(client: &Client, id: &str) -> Socket {
    let mut socket = client.socket();
    socket.follow_game(id);
    socket
}

#[test]
fn changes_give_each_viewers_game_from_its_creation_to_its_end_on_any_server() {
    let (server, mut rng) = (Server::start(), StdRng::seed_from_u64(1));
    let (other, red, blue) = (server.sibling(), server.guest(), server.guest());
    let game = Match::of(&red.post("games", json!({"ruleset": "barrage"})), &red, &blue);
    let mut viewers = [red, blue.at(&other), other.anonymous()].map(|client| (following(&client, game.id()), client));
    let mut agree = || {
        for (socket, client) in &mut viewers {
            let wanted = client.get(&game.path);
            socket.game_when(game.id(), |seen| *seen == wanted).unwrap();
        }
    };
    game.act(Side::Blue, "join");
    agree();
    for (side, ready) in [(Side::Red, false), (Side::Blue, false), (Side::Red, true), (Side::Blue, true)] {
        game.players[side].put(&game.at("setup"), json!({"fill": true, "ready": ready}));
        agree();
    }
    for side in Side::BOTH.into_iter().cycle().take(60) {
        let view = game.view(side);
        let origins: Vec<_> = view["legal_moves"].as_object().unwrap().iter().collect();
        let Some((from, targets)) = origins.choose(&mut rng) else { break };
        let to = targets.as_array().unwrap().choose(&mut rng);
        game.players[side].post(&game.at("moves"), json!({"from": from, "to": to}));
        agree();
    }
    game.players.red.send("POST", &game.at("resign"), "");
    agree();
    assert_eq!(game.view(Side::Red)["status"], "finished");
}

#[test]
fn a_change_has_only_what_differs() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    let mut socket = following(&server.anonymous(), game.id());
    game.shuttle(0);
    let change = socket.until(|message| message["type"] == "change");
    assert_eq!(
        Vec::from_iter(change["set"].as_object().unwrap().keys()),
        ["version", "ply", "turn", "claimable_at", "recent_moves"]
    );
    let piece = json!({"square": "a2", "side": "red", "rank": null, "moved": true, "revealed": false});
    assert_eq!(change["squares"], json!({"a1": null, "a2": piece}));
}

#[test]
fn a_rating_that_changes_after_the_end_is_sent_too() {
    let server = Server::start();
    let (red, blue) = (server.account("ada"), server.account("bob"));
    let game = Match::seated(&red, &blue, json!({"rated": true, "clock": {"initial_s": 600}})).begin_filled();
    let mut socket = following(&red, game.id());
    for side in Side::BOTH {
        let view = game.view(side);
        let (from, targets) = view["legal_moves"].as_object().unwrap().iter().next().unwrap();
        game.players[side].post(&game.at("moves"), json!({"from": from, "to": targets[0]}));
    }
    game.act(Side::Red, "resign");
    let counted = socket.game_when(game.id(), |seen| !seen["players"]["red"]["rating"]["change"].is_null());
    assert_eq!(counted.unwrap(), red.get(&game.path));
}

#[test]
fn nothing_follows_an_unfollow() {
    let server = Server::start();
    let [left, kept] = [(); 2].map(|()| Match::endless(&server, json!({})));
    let mut socket = following(&server.anonymous(), left.id());
    socket.follow_game(kept.id());
    socket.ok(json!({"type": "unfollow", "topic": "game", "game": left.id()}));
    left.shuttle(0);
    kept.shuttle(0);
    assert_eq!(socket.until(|message| message["type"] == "change")["game"], kept.id());
}

#[test]
fn requests_about_one_topic_take_turns_and_each_gets_its_own_answer() {
    let server = Server::start();
    let (game, mut socket) = (Match::endless(&server, json!({})), server.anonymous().socket());
    for (id, follow) in [(game.id().to_owned(), "ok"), (uuid::Uuid::nil().to_string(), "problem")] {
        let kinds = [("follow", follow), ("follow", follow), ("unfollow", "ok")].into_iter().cycle().take(150);
        let sent: Vec<_> = kinds
            .map(|(kind, wanted)| (socket.send(json!({"type": kind, "topic": "game", "game": id})), wanted))
            .collect();
        for (request, wanted) in sent {
            assert_eq!(socket.answer_to(request).unwrap()["type"], wanted);
        }
    }
    assert_eq!(socket.transcript.iter().filter(|text| text.starts_with(r#"{"type":"game""#)).count(), 100);
}

#[test]
fn a_second_follow_that_is_refused_leaves_the_first() {
    let server = Launch::with_limits().start();
    let (game, mut socket) = (Match::endless(&server, json!({})), server.anonymous().socket());
    let follow = json!({"type": "follow", "topic": "game", "game": game.id()});
    let ids: Vec<u64> = (0..2000).map(|_| socket.send(follow.clone())).collect();
    assert!(ids.into_iter().filter(|&id| socket.answer_to(id).unwrap()["code"] == "rate_limited").count() > 0);
    game.shuttle(0);
    socket.game_when(game.id(), |seen| seen["ply"] == 1).unwrap();
}

#[test]
fn a_game_that_the_viewer_may_not_see_is_not_followed_or_no_longer() {
    let server = Server::start();
    let ada = server.account("ada");
    let private = server.guest().post("games", json!({"visibility": "private", "opponent": {"user": "ada"}}));
    let mut socket = server.guest().socket();
    socket.refused(json!({"type": "follow", "topic": "game", "game": private["id"]}), 404, "not_found");
    for (method, body) in [("PATCH", json!({"visibility": "private"})), ("DELETE", Value::Null)] {
        let import = ada.send("POST", "imports", Match::shuttle_record(2)).success();
        socket.follow_game(import["id"].as_str().unwrap());
        ada.call(method, &path_of(&import), body).success();
        let end = socket.until(|message| message["type"] == "unfollowed");
        assert_eq!([&end["game"], &end["code"]], [&import["id"], &json!("not_found")]);
    }
}
