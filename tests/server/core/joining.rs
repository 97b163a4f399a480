use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Match, Server, at_once, path_of};

use super::support::{only_winner, ranks};

#[test]
fn one_of_those_who_race_for_a_seat_gets_it_and_may_ask_again() {
    let server = Server::start();
    let (other, creator) = (server.sibling(), server.guest());
    let join = path_of(&creator.post("games", json!({"side": "blue"}))) + "/join";
    assert_eq!(creator.post(&join, json!({}))["status"], "waiting");
    let guests: Vec<_> = (0..8).map(|index| [&server, &other][index % 2].guest()).collect();
    let answers = at_once(guests.len(), |index| guests[index].send("POST", &join, ""));
    let winner = only_winner(&answers, 409, "game_full");
    let game = answers[winner].json();
    assert_eq!(json!([game["status"], game["version"], game["you"]]), json!(["setup", 3, "red"]));
    assert_eq!(game["players"]["red"]["id"], guests[winner].user()["id"]);
    assert_eq!(guests[winner].post(&join, json!({})), game);
}

#[test]
fn a_seat_is_kept_for_the_invited_and_a_rated_one_for_accounts() {
    let server = Server::start();
    let (ada, bob, guest) = (server.account("ada"), server.account("bob"), server.guest());
    let invitation = ada.post("games", json!({"opponent": {"user": "bob"}}));
    assert_eq!(&invitation["invited"], bob.user());
    let rated = ada.post("games", json!({"rated": true, "clock": {"per_move_s": 600}}));
    for join in [invitation, rated].map(|game| path_of(&game) + "/join") {
        guest.send("POST", &join, "").refused(403, "forbidden");
        let game = bob.post(&join, json!({}));
        assert_eq!(json!([game["status"], game["invited"]]), json!(["setup", null]));
    }
}

#[test]
fn an_aborted_game_reveals_nothing_and_takes_nothing_more() {
    let server = Server::start();
    let (game, stranger) = (Match::seated(&server.guest(), &server.guest(), json!({})), server.guest());
    game.players.red.put(&game.at("setup"), json!({"fill": true, "ready": true}));
    stranger.send("POST", &game.at("abort"), "").refused(403, "not_a_player");
    game.players.red.send("POST", &game.at("resign"), "").refused(409, "wrong_status");

    let aborted = game.act(Side::Blue, "abort");
    assert_eq!(aborted["result"], json!({"winner": null, "reason": "aborted"}));
    assert_eq!(game.act(Side::Blue, "abort"), aborted);
    assert!(ranks(&aborted).as_object().unwrap().values().eq(&vec![Value::Null; 40]));
    let events = stranger.send("GET", &game.at("events"), "");
    assert!(events.text.contains(r#""setups":null"#) && !events.text.contains(r#""rank":""#));
    stranger.send("POST", &game.at("join"), "").refused(409, "wrong_status");
    for (method, route) in [("POST", "abort"), ("POST", "ready"), ("PUT", "setup"), ("GET", "replay/0")] {
        game.players.red.send(method, &game.at(route), "").refused(409, "wrong_status");
    }
}

#[test]
fn an_abort_that_races_the_last_ready_either_stops_the_game_or_comes_too_late() {
    let server = Server::start();
    let other = server.sibling();
    let (red, blue) = (server.guest(), other.guest());
    for _ in 0..5 {
        let game = Match::seated(&red, &blue, json!({}));
        let ready = r#"{"fill": true, "ready": true}"#;
        red.send("PUT", &game.at("setup"), ready).success();
        let requests = [("POST", "abort", ""), ("PUT", "setup", ready)];
        let answers = at_once(2, |index| {
            let (method, route, body) = requests[index];
            game.players[Side::BOTH[index]].send(method, &game.at(route), body)
        });
        assert_eq!(game.view(Side::Red)["status"], ["finished", "playing"][only_winner(&answers, 409, "wrong_status")]);
    }
}
