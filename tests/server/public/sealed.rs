//! Who seals a game, and what its players keep. `core::secrecy` has what strangers are sent.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Match, Server, eventually, path_of};

use crate::{community::support::run, study::support::analysed, tournaments::support::Cup};

pub fn seal(player: &Client, to: bool) {
    assert_eq!(player.call("PATCH", "me", json!({"seal_setups": to})).success()["seal_setups"], to);
}

fn finish(game: &Match) -> Value {
    (0..4).for_each(|ply| drop(game.shuttle(ply)));
    game.act(Side::Red, "resign")
}

#[test]
fn what_either_player_has_chosen_when_play_starts_holds_for_good() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.guest());
    assert_eq!(ada.get("me")["seal_setups"], false);
    let (begun, seated) = (Match::endless_between(&ada, &bob, json!({})), Match::seated(&ada, &bob, json!({})));
    seal(&bob, true);
    assert_eq!(seated.view(Side::Red)["sealed"], false);
    let seated = seated.begin_filled();
    seal(&bob, false);
    assert_eq!([&begun, &seated].map(|game| game.act(Side::Red, "resign")["sealed"].take()), [false, true]);
    assert_eq!(server.sibling().anonymous().get("games")["items"][0]["sealed"], true);
    assert_eq!(run(&server, &["check"]).0, 0);
}

#[test]
fn a_tournament_seals_its_games() {
    let server = Server::start();
    let cup = Cup::open(&server, 2, json!({"rounds": 1, "seal_setups": true}));
    let game = format!("games/{}", cup.start(1).success()["boards"][0]["game"].as_str().unwrap());
    cup.change(json!({"seal_setups": false})).refused(409, "wrong_status");
    for player in &cup.players {
        player.put(&format!("{game}/setup"), json!({"fill": true, "ready": true}));
    }
    cup.rule(1, 1, "red").success();
    cup.organiser.send("GET", &format!("{game}/export"), "").refused(403, "forbidden");
    let exported = |client: &Client, route| client.send("GET", &format!("{route}?tournament={}", cup.id()), "").text;
    eventually("a player can export it", || exported(&cup.players[0], "me/exports").contains("flag").then_some(()));
    assert_eq!(exported(&cup.players[0], "exports"), "");
}

#[test]
fn its_players_study_it_as_ever_and_only_their_own_explorers_count_it() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    seal(&ada, true);
    let game = Match::endless_between(&ada, &bob, json!({}));
    assert!(finish(&game)["pieces"].as_array().unwrap().iter().all(|piece| piece["rank"].is_string()));
    for route in ["export", "chances", "replay/0?perspective=red", "replay/0/beliefs?perspective=blue"] {
        bob.get(&game.at(route));
    }
    assert_eq!(bob.get(&game.at("replay/0")), bob.get(&game.at("replay/0?perspective=all")));
    analysed(&bob, &game.path);
    bob.put("me/setups/hers", json!({"game": game.id(), "side": "red"}));

    let practice = bob.post("games", json!({"from": {"game": game.id(), "ply": 2}, "opponent": {"bot": "random"}}));
    assert_eq!(bob.post(&format!("{}/resign", path_of(&practice)), json!({}))["sealed"], true);

    let setups = |client: &Client, route| client.get(route)["setups"].take();
    eventually("it is counted", || (setups(&bob, "me/explorer/setups?ruleset=classic") == 1).then_some(()));
    for route in ["explorer/setups?ruleset=classic", "explorer/setups?ruleset=classic&player=bob"] {
        assert_eq!(setups(&bob, route), 0);
    }
}
