use serde_json::{Value, json};
use stratego_tests::{Launch, eventually, path_of, together};

use super::support::ROWS;

#[test]
fn open_games_are_limited_but_invitations_and_repeats_are_free() {
    let server = Launch::with_limits().start();
    let (ada, bob) = (server.guest(), server.guest());
    let invitation = path_of(&bob.post("games", json!({"opponent": {"user": ada.user()["username"]}})));
    let keyed = ada.with("Idempotency-Key", "first");
    let first = keyed.post("games", json!({}));
    (0..198).for_each(|_| drop(ada.post("games", json!({"visibility": "unlisted"}))));
    let seek = ada.post("games/match", json!({"ruleset": "duel"}));
    bob.post("games/match", json!({}));

    let seeker = ada.with("Idempotency-Key", "seek");
    for path in ["games", "games/match", &format!("{invitation}/join")] {
        assert!(seeker.call("POST", path, json!({})).refused(403, "quota_exceeded").contains("200"));
    }
    assert_eq!(keyed.post("games", json!({}))["id"], first["id"]);
    assert_eq!(ada.post("games/match", json!({"ruleset": "duel"}))["id"], seek["id"]);

    // The refusals have not used the key up.
    ada.post(&format!("{}/abort", path_of(&first)), json!({}));
    assert_eq!(seeker.call("POST", "games/match", json!({"ruleset": "barrage"})).status, 201);
}

#[test]
fn tokens_and_saved_setups_are_limited() {
    let server = Launch::with_limits().start();
    let ada = server.guest();
    let token = || ada.call("POST", "me/tokens", json!({"name": "bot"}));
    let tokens: Vec<_> = (0..20).map(|_| token().success()).collect();
    token().refused(403, "quota_exceeded");
    ada.send("DELETE", &format!("me/tokens/{}", tokens[0]["id"].as_str().unwrap()), "").success();
    token().success();

    let save = |number: u32| ada.call("PUT", &format!("me/setups/{number}"), json!({"rows": ROWS}));
    (0..100).for_each(|number| drop(save(number).success()));
    save(100).refused(403, "quota_exceeded");
    save(99).success();
}

#[test]
fn streams_and_long_polls_share_a_limit_that_a_closed_connection_frees() {
    let server = Launch::with_limits().start();
    let ada = server.guest();
    let path = path_of(&ada.post("games", json!({})));
    let mut streams: Vec<_> = (0..256).map(|_| ada.stream(&format!("{path}/stream"))).collect();
    let poll = format!("{path}?after=2&wait=0");
    for path in [&poll, "me/stream", &format!("{path}/stream")] {
        ada.send("GET", path, "").refused(403, "quota_exceeded");
    }
    ada.get(&path);
    server.guest().get(&poll);

    streams.pop();
    eventually("the place is free", || (ada.send("GET", &poll, "").status == 200).then_some(()));
}

#[test]
fn requests_that_arrive_together_do_not_pass_a_quota() {
    let server = Launch::with_limits().start();
    let ada = server.guest();
    let assert_five_fit = |method, path: &dyn Fn(usize) -> String, body: Value, quota: usize| {
        (5..quota).for_each(|number| drop(ada.call(method, &path(100 + number), body.clone()).success()));
        let paths: Vec<String> = (0..16).map(path).collect();
        let mut answers = together(&paths, |path| ada.call(method, path, body.clone()));
        answers.retain(|answer| answer.status >= 300);
        assert_eq!(answers.len(), paths.len() - 5, "{}", paths[0]);
        answers.iter().for_each(|answer| drop(answer.refused(403, "quota_exceeded")));
    };
    assert_five_fit("POST", &|_| "me/tokens".to_owned(), json!({"name": "bot"}), 20);
    assert_five_fit("PUT", &|number| format!("me/setups/{number}"), json!({"rows": ROWS}), 100);

    let (hosts, unlisted) = ([server.guest(), server.guest()], json!({"visibility": "unlisted"}));
    let game = |number: usize| match number {
        8..16 => "games".to_owned(),
        _ => path_of(&hosts[number % 2].post("games", unlisted.clone())) + "/join",
    };
    assert_five_fit("POST", &game, json!({}), 200);
}
