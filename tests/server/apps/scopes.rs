//! What a token sees without a scope. Which routes take it is in `community::access`.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{DAY, HOUR, MINUTE, Match, PASSWORD, Server, column, eventually, path_of};

#[test]
fn without_play_a_token_gets_a_spectators_bytes_until_the_game_ends() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    ada.call("PATCH", "me", json!({"seal_setups": true})).success();
    let (reader, stranger) = (ada.scoped(&["study", "organise", "chat"]), server.anonymous());
    let game = Match::seated(&ada, &bob, json!({"ruleset": "barrage"}));
    let compare = || {
        let seen = stranger.get(&game.path);
        for path in [game.path.clone(), format!("{}?after=0", game.path), game.at("events"), "games".into()] {
            for accept in ["application/json", "text/plain"] {
                let [own, public] =
                    [&reader, &stranger].map(|it| it.with("Accept", accept).send("GET", &path, "").text);
                assert_eq!(own, public, "{path}");
            }
        }
        let events = |client: &stratego_tests::Client| -> Vec<_> {
            client.stream(&game.at("stream")).take(seen["version"].as_u64().unwrap() as usize).collect()
        };
        assert_eq!(events(&reader), events(&stranger));
        assert_eq!(reader.stream("me/stream").next().unwrap().data, seen);
        let mut socket = reader.socket();
        socket.follow_game(game.id());
        assert_eq!(socket.game_when(game.id(), |_| true).unwrap(), seen);
    };
    ada.put(&game.at("setup"), json!({"fill": true}));
    compare();
    let mut stream = reader.stream(&game.at("stream"));
    ada.post(&game.at("ready"), json!({}));
    bob.put(&game.at("setup"), json!({"fill": true, "ready": true}));
    compare();
    let ready = stream.find(|message| message.event == "ready").unwrap().data;
    assert_eq!(column(&ready["pieces"], "rank"), json!(vec![Value::Null; 8]));

    game.act(Side::Red, "resign");
    assert_eq!(reader.get(&game.path)["pieces"], game.view(Side::Red)["pieces"]);
    reader.get(&game.at("export"));
}

#[test]
fn a_socket_goes_by_the_scopes_of_its_latest_token() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let game = Match::endless_between(&ada, &bob, json!({"visibility": "unlisted"}));
    let mut socket = ada.scoped(&["play"]).socket();
    socket.follow_game(game.id());
    socket.follow("me");
    bob.post(&game.at("chat"), json!({"text": "Unheard"}));
    socket.ok(game.shuttle_request(0));
    game.shuttle(1);
    socket.game_when(game.id(), |game| game["ply"] == 2 && game["you"] == "red").unwrap();

    socket.ok(json!({"type": "auth", "token": ada.scoped(&["chat"]).bearer()}));
    let seen = socket.game_when(game.id(), |game| game["you"].is_null()).unwrap();
    assert_eq!(column(&seen["pieces"], "rank"), json!([null, null, null, null]));
    assert!(socket.refused(game.shuttle_request(2), 403, "forbidden").contains("`play`"));
    socket.follow("me");
    bob.post(&game.at("chat"), json!({"text": "Heard"}));
    socket.until(|message| message["line"]["text"] == "Heard");
    assert!(!socket.transcript.concat().contains("Unheard"));
}

#[test]
fn a_token_that_cannot_play_keeps_no_seek_alive() {
    let server = Server::start();
    let ada = server.account("ada");
    let (reader, seek) = (ada.scoped(&[]), path_of(&ada.post("games/match", json!({}))));
    server.skip(MINUTE * 3 / 4);
    assert_eq!(reader.get(&seek)["status"], "waiting");
    server.skip(MINUTE / 4);
    eventually("it lapses", || (reader.get(&seek)["status"] == "finished").then_some(()));
}

#[test]
fn a_token_shows_its_scopes_its_end_and_the_day_of_its_last_use() {
    let server = Server::start();
    let ada = server.account("ada");
    for wrong in [json!({"name": "a", "scopes": ["admin"]}), json!({"name": "a", "expires_at": "2020-01-01T00:00:00Z"})]
    {
        ada.call("POST", "me/tokens", wrong).refused(422, "invalid_request");
    }
    let all = ada.post("me/tokens", json!({"name": "all"}));
    assert_eq!(
        (&all["scopes"], &all["expires_at"]),
        (&json!(["read", "play", "study", "organise", "chat"]), &Value::Null)
    );
    let wanted = json!({"name": "brief", "scopes": ["chat", "chat"], "expires_at": Utc::now() + TimeDelta::hours(25)});
    let made = ada.post("me/tokens", wanted);
    assert_eq!((&made["scopes"], &made["last_used_at"]), (&json!(["read", "chat"]), &Value::Null));

    let program = ada.bearing(made["token"].as_str().unwrap());
    let list = || {
        let session = server.anonymous().post("auth/login", json!({"username": "ada", "password": PASSWORD}));
        ada.signed_in(session).all("me/tokens")
    };
    let last_use = || (program.get("me"), list()[0]["last_used_at"].as_str().unwrap().to_owned()).1;
    let first = last_use();
    server.skip(DAY);
    assert!(first.ends_with("T00:00:00Z") && last_use() > first);
    let mut socket = program.socket();
    server.skip(HOUR);
    assert_eq!(socket.close_code(), Some(4401));
    program.send("GET", "me", "").refused(401, "token_expired");
    assert_eq!(column(&json!(list()), "name"), json!(["all"]));
}

#[test]
fn deleting_practice_that_is_under_way_needs_play_since_it_resigns() {
    let server = Server::start();
    let ada = server.account("ada");
    let (student, source) = (ada.scoped(&["study"]), ada.send("POST", "imports", Match::shuttle_record(4)).success());
    let practice =
        path_of(&ada.post("games", json!({"from": {"game": source["id"], "ply": 0}, "opponent": {"bot": "random"}})));
    assert!(student.send("DELETE", &practice, "").refused(403, "forbidden").contains("`play`"));
    ada.post(&format!("{practice}/resign"), json!({}));
    student.send("DELETE", &practice, "").success();
}
