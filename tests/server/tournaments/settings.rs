use serde_json::{Value, json};
use stratego_tests::{DAY, Launch, Server, at_once, column};

use super::support::{Cup, settings};
use crate::community::support::administrator;

#[track_caller]
fn assert_has(tournament: &Value, wanted: Value) {
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(&tournament[field], value, "{field}");
    }
}

#[test]
fn a_new_tournament_is_open_and_has_the_defaults() {
    let server = Server::start();
    let ada = server.account("ada");
    let wanted = json!({"name": " Spring ♞ ", "system": "round_robin", "clock": {"initial_s": 720, "delay_s": 4}});
    let answer = ada.call("POST", "tournaments", wanted);
    let created = answer.json();
    let expected = json!({
        "id": created["id"], "created_at": created["created_at"], "organiser": ada.user(), "name": "Spring ♞",
        "system": "round_robin", "rounds": null, "cycles": 1, "ruleset": "classic", "rated": false, "seal_setups": false,
        "clock": {"initial_s": 720, "increment_s": 0, "per_move_s": null, "delay_s": 4},
        "visibility": "public", "entry_code": null, "points": {"win": 2, "draw": 1, "loss": 0},
        "starts_at": null, "pause_s": null, "setup_s": 600, "status": "open", "round": 0, "last_round": 0,
        "next_round_at": null, "players": 0, "needs_entry_code": false, "joinable": true, "entry": null, "version": 1,
        "description": null, "venue": "online", "entrants": "anyone", "window_s": null, "arbiters": [], "ending": null,
    });
    assert_eq!((answer.status, &created), (201, &expected));
    assert_eq!(server.anonymous().get(answer.header("location").unwrap()), expected);
}

#[test]
fn bad_settings_are_refused_by_name_when_creating_and_when_changing() {
    let server = Server::start();
    let cup = Cup::open(&server, 0, json!({}));
    let bad = json!({
        "name": ["", " ", "x".repeat(81), "a\u{0}b", "two\nlines", 7, null],
        "system": ["knockout", 1, null],
        "rounds": [0, 21, -1, 1.5, null],
        "cycles": [1],
        "ruleset": ["chess"],
        "clock": [null, {}, 600, {"initial_s": 60, "per_move_s": 60}],
        "rated": ["yes"],
        "visibility": ["private", "secret"],
        "entry_code": ["", "x".repeat(65), "\u{0}"],
        "points": [
            {"win": 2}, {"win": 101, "draw": 1, "loss": 0}, {"win": 1, "draw": 1, "loss": 1},
            {"win": 2, "draw": 3, "loss": 0}, {"win": 3, "draw": 0, "loss": 1}, {"win": 1, "draw": 0.5, "loss": 0},
        ],
        "starts_at": ["tomorrow", "2026-01-05T19:00:00", "+262000-01-01T00:00:00Z", "2001-01-01T00:00:00Z", 0],
        "pause_s": [-1, 2_592_001],
        "setup_s": [0, u32::MAX],
        "window_s": [0, u32::MAX],
        "description": ["x".repeat(2001), "a\u{0}b", 1],
        "venue": ["hall"],
        "entrants": ["guests"],
        "status": ["running"],
    });
    for (field, values) in bad.as_object().unwrap() {
        for change in values.as_array().unwrap().iter().map(|value| json!({field: value})) {
            for answer in [cup.organiser.call("POST", "tournaments", settings(change.clone())), cup.change(change)] {
                let detail = answer.refused(422, "invalid_request");
                assert!(detail.contains(&format!("`{field}")), "{field}: {detail}");
            }
        }
    }
    for (field, value) in [("cycles", 3), ("rounds", 5)] {
        let detail = cup.change(json!({"system": "round_robin", field: value})).refused(422, "invalid_request");
        assert!(detail.contains(field), "{detail}");
    }
    assert_eq!((server.count("tournaments"), &cup.view()["version"]), (1, &json!(1)));
}

#[test]
fn a_change_keeps_what_it_leaves_out_and_null_gives_the_default() {
    let server = Server::start();
    let kept = json!({
        "rated": true, "visibility": "unlisted", "points": {"win": 6, "draw": 3, "loss": 1}, "pause_s": 0,
        "clock": {"initial_s": null, "increment_s": null, "per_move_s": 3600, "delay_s": null},
    });
    let cup = Cup::open(&server, 3, kept.clone());
    let changed = cup.change(json!({"starts_at": "2999-01-05T20:00:00+01:00", "entry_code": "spy", "setup_s": 5}));
    assert_has(&changed.success(), json!({"next_round_at": "2999-01-05T19:00:00Z", "entry_code": "spy", "version": 5}));

    let change = json!({"system": "round_robin", "cycles": 2, "starts_at": null, "setup_s": null});
    let changed = cup.change(change.clone()).success();
    assert_has(&changed, json!({"rounds": null, "last_round": 6, "next_round_at": null, "setup_s": 600, "version": 6}));
    assert_has(&changed, kept);
    assert_eq!([cup.change(change).success(), cup.view()], [changed.clone(), changed]);
}

#[test]
fn an_administrator_may_change_it_too_and_is_logged() {
    let server = Server::start();
    let (cup, admin) = (Cup::open(&server, 1, json!({})), administrator(&server, "root"));
    for stranger in [&cup.players[0], &admin.lasting()] {
        stranger.call("PATCH", &cup.path, json!({"name": "Mine"})).refused(403, "forbidden");
        stranger.send("DELETE", &cup.at("players/player1"), "").refused(403, "forbidden");
    }
    cup.change(json!({"entry_code": "spy"})).success();
    let changed = admin.call("PATCH", &cup.path, json!({"name": "Polite"})).success();
    assert_has(&changed, json!({"name": "Polite", "entry_code": null, "needs_entry_code": true}));
    admin.send("DELETE", &cup.at("players/player1"), "").success();
    let log = admin.get("admin/log");
    assert_eq!(column(&log["items"], "action"), json!(["remove_player", "change_tournament", "grant"]));
    assert_has(&log["items"][0], json!({"user": "organiser", "subject": cup.id(), "reason": null}));
}

#[test]
fn one_key_makes_one_tournament_whichever_servers_race() {
    let first = Server::start();
    let (second, ada) = (first.sibling(), first.account("ada").with("Idempotency-Key", "once"));
    let create = |index: usize| ada.at([&first, &second][index % 2]).post("tournaments", settings(json!({})));
    let created = at_once(8, create);
    assert!(created.iter().all(|tournament| *tournament == created[0]));
    assert_eq!(first.count("tournaments"), 1);
    ada.call("POST", "tournaments", settings(json!({"rounds": 4}))).refused(422, "invalid_request");
    ada.call("POST", "games", json!({})).refused(422, "invalid_request");

    // What a server leaves that dies after binding the key.
    first.database().connect().batch_execute("DELETE FROM tournaments").unwrap();
    assert_eq!(create(1)["id"], created[0]["id"]);
}

#[test]
fn an_account_organises_ten_unfinished_tournaments() {
    let server = Launch::with_limits().start();
    let ada = server.account("ada");
    let create =
        |key: usize| ada.with("Idempotency-Key", key.to_string()).call("POST", "tournaments", settings(json!({})));
    let statuses = at_once(12, |key| create(key).status);
    assert_eq!(statuses.iter().filter(|&&status| status == 201).count(), 10);
    assert!(create(12).refused(403, "quota_exceeded").contains("10 unfinished tournaments"));
    assert_eq!((0..12).map(|key| create(key).status).collect::<Vec<_>>(), statuses);
}

#[test]
fn a_tournament_that_never_starts_is_deleted() {
    let server = Server::start();
    let forgotten = Cup::open(&server, 1, json!({}));
    let planned = Cup::of(&forgotten.organiser, json!({"starts_at": "2999-01-05T19:00:00Z"}));
    server.skip(91 * DAY);
    let restarted = server.sibling();
    let anyone = restarted.anonymous();
    stratego_tests::eventually("it is deleted", || {
        (anyone.send("GET", &forgotten.path, "").status == 404).then_some(())
    });
    assert_eq!((&anyone.get(&planned.path)["status"], server.count("tournament_players")), (&json!("open"), 0));
}
