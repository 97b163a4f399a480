use serde_json::{Value, json};
use stratego_engine::Side::{self, Blue, Red};
use stratego_tests::{Match, Response, Server, path_of, together};

use super::support::moved_to;

fn rematch(game: &Match, side: Side) -> Response {
    game.players[side].call("POST", &game.at("rematch"), json!({}))
}

fn resigned(game: Match) -> Match {
    game.act(Blue, "resign");
    game
}

#[test]
fn a_rematch_has_the_same_settings_and_the_other_sides() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let clock = json!({"initial_s": 720, "delay_s": 4});
    let private = json!({"clock": clock, "visibility": "private", "opponent": {"user": "bob"}});
    let rated = Match::seated(&ada, &bob, json!({"clock": clock, "rated": true, "ruleset": "duel"})).begin_filled();
    for game in [Match::endless_between(&ada, &bob, private), rated].map(resigned) {
        let (before, answers) = (game.view(Red), [Red, Red, Blue, Blue, Red].map(|side| rematch(&game, side)));
        assert_eq!(answers.each_ref().map(|answer| answer.status), [201, 200, 200, 200, 200]);
        let views = answers.map(|answer| answer.json());
        assert_eq!(views.each_ref().map(|view| &view["status"]), ["waiting", "waiting", "setup", "setup", "setup"]);
        assert_eq!(views.each_ref().map(|view| &view["you"]), ["blue", "blue", "red", "red", "blue"]);
        for view in &views {
            assert_eq!((&view["id"], &view["rematch_of"]), (&views[0]["id"], &before["id"]));
            for field in ["/ruleset", "/rules", "/visibility", "/rated", "/clock/initial_s", "/clock/delay_s"] {
                assert_eq!(view.pointer(field).unwrap(), before.pointer(field).unwrap(), "{field}");
            }
        }
        assert_eq!(bob.get("me/games")["items"][0]["rematch_of"], before["id"]);
    }
}

#[test]
fn players_who_ask_at_once_at_two_servers_get_one_game() {
    let server = Server::start();
    let other = server.sibling();
    for _ in 0..5 {
        let game = resigned(Match::endless(&server, json!({})));
        let there = moved_to(&other, &game);
        let askers = [(&game, Red), (&there, Blue), (&there, Red), (&game, Blue)];
        let answers = together(&askers, |&(game, side)| rematch(game, side));
        assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 1);
        assert!(answers.iter().all(|answer| answer.success()["id"] == answers[0].json()["id"]));
        assert_eq!(server.anonymous().get(&path_of(&answers[0].json()))["status"], "setup");
    }
    assert_eq!(server.count("games"), 10);
}

#[test]
fn only_a_player_of_a_game_that_was_played_out_may_ask() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    rematch(&game, Red).refused(409, "wrong_status");
    let aborted = Match::seated(&game.players.red, &game.players.blue, json!({}));
    aborted.act(Red, "abort");
    rematch(&aborted, Red).refused(409, "wrong_status");

    let game = resigned(game);
    server.guest().call("POST", &game.at("rematch"), json!({})).refused(403, "not_a_player");
}

#[test]
fn after_an_offer_is_declined_or_taken_back_either_player_can_make_a_new_one() {
    let server = Server::start();
    let game = resigned(Match::endless(&server, json!({})));
    for (maker, ender) in [(Red, Blue), (Red, Red), (Blue, Red)] {
        let offer = rematch(&game, maker);
        assert_eq!((offer.status, &offer.json()["status"]), (201, &json!("waiting")));
        game.players[ender].post(&format!("{}/abort", path_of(&offer.json())), json!({}));
    }
    assert_eq!(rematch(&game, Blue).json()["id"], rematch(&game, Red).json()["id"]);
}

#[test]
fn a_timed_offer_lapses_when_its_maker_gets_another_timed_game_in_any_way() {
    let server = Server::start();
    let [ada, bob, cyd] = ["ada", "bob", "cyd"].map(|name| server.account(name));
    let timed = json!({"clock": {"initial_s": 600}});
    let [game, untimed] =
        [&timed, &json!({})].map(|settings| resigned(Match::endless_between(&ada, &bob, settings.clone())));
    let lasting = path_of(&rematch(&untimed, Red).json());
    let ways: [&dyn Fn(); 5] = [
        &|| drop([&ada, &cyd].map(|seeker| seeker.post("games/match", timed.clone()))),
        &|| drop([&cyd, &ada].map(|seeker| seeker.post("games/match", timed.clone()))),
        &|| drop(Match::seated(&cyd, &ada, timed.clone())),
        &|| drop(ada.post("games", json!({"clock": timed["clock"], "opponent": {"bot": "random"}}))),
        &|| {
            let event = json!({"name": "Cup", "system": "round_robin", "clock": timed["clock"]});
            let path = format!("tournaments/{}", cyd.post("tournaments", event)["id"].as_str().unwrap());
            [&ada, &cyd].iter().for_each(|player| drop(player.post(&format!("{path}/join"), json!({}))));
            cyd.post(&format!("{path}/rounds"), json!({"round": 1}));
        },
    ];
    for way in ways {
        let offer = path_of(&rematch(&game, Red).json());
        // Neither the invited player's games nor one without a clock matter.
        Match::seated(&cyd, &bob, timed.clone());
        Match::seated(&cyd, &ada, json!({}));
        assert_eq!(bob.get(&offer)["status"], "waiting");
        way();
        bob.send("POST", &format!("{offer}/join"), "").refused(409, "wrong_status");
    }
    assert_eq!(bob.get(&lasting)["status"], "waiting");
}

#[test]
fn a_built_in_bot_accepts_at_once() {
    let server = Server::start();
    let ada = server.guest();
    let path = path_of(&ada.post("games", json!({"opponent": {"bot": "random"}})));
    ada.put(&format!("{path}/setup"), json!({"fill": true, "ready": true}));
    ada.post(&format!("{path}/resign"), json!({}));
    let again = ada.post(&format!("{path}/rematch"), json!({}));
    assert_eq!((&again["you"], &again["players"]["red"]["ready"]), (&json!("blue"), &Value::Bool(true)));
}

#[test]
fn a_block_stops_both_the_offer_and_its_acceptance() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let [offered, other] = [(); 2].map(|()| resigned(Match::endless_between(&ada, &bob, json!({}))));
    let offer = path_of(&rematch(&offered, Red).success());
    ada.send("PUT", "me/blocks/bob", "").success();
    assert_eq!(bob.get(&offer)["status"], "finished");
    for (game, side) in [(&offered, Blue), (&other, Blue), (&other, Red)] {
        rematch(game, side).refused(403, "forbidden");
    }
}
