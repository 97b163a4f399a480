//! A problem has what a client needs to word it.

use serde_json::json;
use stratego_tests::{Launch, Match, PASSWORD, path_of};

#[test]
fn a_problem_names_its_field_rule_and_limit() {
    let server = Launch::with_limits().start();
    let (ada, guest) = (server.account("ada"), server.guest());
    let moves = Match::endless_between(&ada, &guest, json!({})).at("moves");
    let cup = |more: &str, value| {
        let mut settings = json!({"name": "Cup", "system": "swiss", "rounds": 3, "clock": {"initial_s": 60}});
        settings[more] = value;
        settings
    };
    let invitation = json!({"opponent": {"user": guest.user()["username"]}});
    (0..3).for_each(|_| drop(ada.post("games", invitation.clone())));
    for (method, path, body, cause) in [
        ("POST", "games", json!({"opponent": {"user": "nobody"}}), json!(["opponent.user", "unknown_opponent", null])),
        ("POST", "games", json!({"clock": {"initial_s": 0}}), json!(["initial_s", "too_small", 1])),
        ("POST", "games", json!({"rated": 7}), json!(["rated", null, null])),
        ("POST", "games", invitation, json!([null, "unanswered_invitations", 3])),
        ("POST", "tournaments", cup("setup_s", json!(9_000_000)), json!(["setup_s", "too_large", 2_592_000])),
        ("POST", "tournaments", cup("name", json!(" ")), json!(["name", "text", 80])),
        ("PUT", "me/password", json!({"current": PASSWORD, "new": "x"}), json!(["new", "password_length", null])),
        ("POST", &moves, json!({"from": "a1", "to": "b2"}), json!([null, "not_straight", null])),
    ] {
        let problem = ada.call(method, path, body).json();
        assert_eq!(json!([problem["field"], problem["rule"], problem["limit"]]), cause, "{problem}");
    }
}

#[test]
fn an_abort_that_is_only_for_a_waiting_game_leaves_a_joined_one() {
    let server = Launch::on_new_database().start();
    let (ada, guest) = (server.account("ada"), server.guest());
    let [joined, waiting] = [(); 2].map(|()| path_of(&guest.post("games", json!({"opponent": {"user": "ada"}}))));
    ada.post(&format!("{joined}/join"), json!({}));
    ada.send("POST", &format!("{joined}/abort?if_waiting=true"), "").refused(409, "game_full");
    for _ in 0..2 {
        assert_eq!(ada.post(&format!("{waiting}/abort?if_waiting=true"), json!({}))["aborted_by"], "invited");
    }
}
