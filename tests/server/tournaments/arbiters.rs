//! Who may run a tournament, and the log of what they have done.

use serde_json::{Value, json};
use stratego_tests::{Server, column, eventually};

use super::{playing::assert_sound, support::Cup};
use crate::community::support::administrator;

#[test]
fn an_arbiter_may_do_all_but_name_arbiters_and_everybody_sees_it() {
    let server = Server::start();
    let (cup, judge) = (Cup::open(&server, 4, json!({"visibility": "unlisted"})), server.account("judge"));
    let named = cup.organiser.put(&cup.at("arbiters/JUDGE"), json!({}));
    assert_eq!(
        (&named["arbiters"], cup.organiser.put(&cup.at("arbiters/judge"), json!({}))),
        (&json!([judge.user()]), named.clone())
    );
    judge.send("PUT", &cup.at("arbiters/player1"), "").refused(403, "forbidden");
    for nobody in ["nobody", "bot-novice"] {
        cup.organiser.send("PUT", &cup.at(&format!("arbiters/{nobody}")), "").refused(404, "not_found");
    }
    assert_eq!(judge.all("tournaments?mine=true").len(), 1);

    let cup = Cup { organiser: judge, ..cup };
    assert_eq!(
        cup.change(json!({"entry_code": "spy", "description": "a\r\nb", "setup_s": 60})).success()["entry_code"],
        "spy"
    );
    cup.start(1).success();
    cup.rule(1, 1, "both_lose").success();
    cup.remove("player4").success();
    cup.organiser.send("DELETE", &cup.at("arbiters/judge"), "").success();
    cup.rule(1, 2, "red").refused(403, "forbidden");

    let log = Value::from(server.anonymous().all(&cup.at("log?limit=2")));
    let actions = ["remove_arbiter", "remove_player", "set_result", "start_round", "change_tournament", "add_arbiter"];
    assert_eq!(column(&log, "action"), json!(actions));
    let ruling = json!({
        "at": log[2]["at"], "by": cup.organiser.user(), "action": "set_result", "round": 1, "board": 1, "player": null,
        "details": {"result": "both_lose", "reason": "Played at the table.", "was": null},
    });
    assert_eq!((&log[2], &log[1]["player"]), (&ruling, cup.players[3].user()));
    assert_eq!(log[4]["details"], json!({"entry_code": true, "description": true, "setup_s": 60}));
    assert_sound(&server);
}

#[test]
fn there_are_ten_arbiters_at_most() {
    let server = Server::start();
    let cup = Cup::open(&server, 11, json!({}));
    let name = |number| cup.organiser.send("PUT", &cup.at(&format!("arbiters/player{number}")), "");
    (1..=10).for_each(|number| drop(name(number).success()));
    name(11).refused(403, "quota_exceeded");
    cup.players[0].send("DELETE", &cup.at("arbiters/player2"), "").refused(403, "forbidden");
}

#[test]
fn nobody_rules_on_their_own_board_or_takes_out_their_opponent() {
    let server = Server::start();
    let (cup, admin) = (Cup::open(&server, 2, json!({})), administrator(&server, "root"));
    for player in [&cup.organiser, &admin] {
        cup.join(player).success();
    }
    cup.start(1).success();
    let as_admin = Cup { path: cup.path.clone(), organiser: admin, players: Vec::new() };
    for (cup, board, opponent) in [(&cup, 1, "player1"), (&as_admin, 2, "player2")] {
        cup.rule(1, board, "draw").refused(403, "forbidden");
        cup.remove(opponent).refused(403, "forbidden");
        cup.change_player(opponent, json!({"status": "withdrawn"})).refused(403, "forbidden");
        cup.rule(1, 3 - board, "draw").success();
    }
}

#[test]
fn a_removed_player_is_listed_last_until_an_arbiter_brings_them_back() {
    let server = Server::start();
    let cup = Cup::open(&server, 5, json!({}));
    cup.remove("player5").success();
    cup.start(1).success();
    cup.rule(1, 1, "red").success();
    cup.remove("player1").success();
    assert_eq!(cup.standings("/status"), json!(["playing", "playing", "playing", "removed"]));
    for name in ["player1", "player5"] {
        assert_eq!(cup.change_player(name, json!({"status": "playing"})).success()["status"], "playing");
    }
    assert_eq!((&cup.standings("/seed")[0], &cup.view()["players"]), (&json!(1), &json!(5)));
    assert_sound(&server);
}

#[test]
fn an_arbiter_who_plays_decides_nothing_in_their_own_favour() {
    let server = Server::start();
    let cup = Cup::open(&server, 5, json!({"system": "round_robin", "window_s": 6000}));
    let judge = Cup { organiser: server.account("judge"), path: cup.path.clone(), players: Vec::new() };
    cup.join(&cup.organiser).success();
    cup.organiser.put(&cup.at("arbiters/judge"), json!({}));
    assert_eq!(cup.start(1).success()["boards"][0]["blue"], *cup.organiser.user());
    cup.players[0].post(&cup.at("check-in"), json!({}));
    cup.take_back(1).refused(403, "forbidden");
    (1..=3).for_each(|board| drop(judge.rule(1, board, "red").success()));
    cup.start(2).success();
    // It would annul the organiser's loss.
    cup.remove("player1").refused(403, "forbidden");
    judge.remove("organiser").success();
    cup.change_player("organiser", json!({"status": "playing"})).refused(403, "forbidden");
    judge.change_player("organiser", json!({"status": "playing"})).success();

    let swiss = Cup::of(&cup.organiser, json!({}));
    swiss.join(&cup.organiser).success();
    swiss.change_player("organiser", json!({"byes": {"1": 1}})).refused(403, "forbidden");
    swiss.change_player("organiser", json!({"byes": {"1": 0}})).success();
}

#[test]
fn a_result_or_a_round_that_was_meant_for_an_earlier_state_is_refused() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"venue": "table"}));
    let version = || cup.organiser.get(&cup.at("proposal"))["version"].take();
    let start = |version| cup.organiser.call("POST", &cup.at("rounds"), json!({"round": 1, "version": version}));
    let seen = version();
    cup.change_player("player4", json!({"seed": 1})).success();
    start(seen).refused(409, "wrong_status");
    start(version()).success();
    let result = |red| json!({"result": "red", "players": {"red": red, "blue": "player2"}});
    cup.organiser.call("PUT", &cup.at("rounds/1/boards/1"), result("player1")).refused(409, "wrong_status");
    assert_eq!(cup.organiser.put(&cup.at("rounds/1/boards/1"), result("Player4"))["result"], "red");
}

#[test]
fn byes_that_leave_no_pairing_do_not_end_the_tournament() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"venue": "table", "pause_s": 0}));
    cup.start(1).success();
    for name in ["player1", "player3"] {
        cup.change_player(name, json!({"byes": {"2": 0}})).success();
    }
    (1..=2).for_each(|board| drop(cup.rule(1, board, "red").success()));
    eventually("it waits for an arbiter", || cup.view()["next_round_at"].is_null().then_some(()));
    cup.start(2).refused(409, "wrong_status");
    cup.change_player("player1", json!({"byes": {}})).success();
    cup.start(2).success();
}
