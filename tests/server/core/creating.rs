use std::time::Duration;

use serde_json::{Value, json};
use stratego_tests::{PASSWORD, Server, at_once, column, path_of};

use super::support::{fields, only_winner};

#[test]
fn the_rulesets_are_listed_with_their_armies_in_their_themes() {
    let server = Server::start();
    let (guest, rulesets) = (server.guest(), json!(server.anonymous().all("rulesets?limit=2")));
    assert_eq!(
        column(&rulesets, "name"),
        json!(["classic", "animals", "tournament", "barrage", "duel", "lightning", "ucc"])
    );
    for (ruleset, size) in rulesets.as_array().unwrap().iter().zip([40, 40, 40, 8, 10, 20, 40]) {
        let counts = ruleset["ranks"].as_array().unwrap().iter().map(|rank| rank["count"].as_u64().unwrap());
        assert_eq!((fields(ruleset).as_str(), counts.sum::<u64>()), ("description name ranks rules", size));
        assert_eq!(guest.post("games", json!({"ruleset": ruleset["name"]}))["rules"], ruleset["rules"]);
    }
    let marshal =
        |label, number| json!({"rank": "marshal", "symbol": "M", "label": label, "number": number, "count": 1});
    assert_eq!(
        [&rulesets[0]["ranks"][0], &rulesets[1]["ranks"][0]],
        [&marshal("marshal", 10), &marshal("elephant", 1)]
    );
}

#[test]
fn a_new_game_is_classic_and_public_with_its_creator_as_red_and_every_field_present() {
    let server = Server::start();
    let ada = server.account("ada");
    let answer = ada.send("POST", "games", "");
    let game = answer.json();
    let newcomer = json!({"rating": 1500, "provisional": true, "change": null});
    let expected = json!({
        "id": game["id"], "status": "waiting", "version": 2, "created_at": game["created_at"], "finished_at": null,
        "ruleset": "classic", "rules": game["rules"], "visibility": "public", "rated": false, "invited": null,
        "players": {"red": {"id": ada.user()["id"], "username": "ada", "kind": "user", "ready": false, "rating": newcomer}, "blue": null},
        "you": "red", "ply": 0, "turn": null, "pieces": [], "captured": {"red": [], "blue": []}, "recent_moves": [],
        "legal_moves": {}, "legal_rescues": null, "rescues_left": null, "draw_offer": null, "clock": null, "result": null, "aborted_by": null,
        "claimable_at": null, "rematch_of": null, "tournament": null, "ruling": null, "from_ply": null, "title": null,
        "sealed": false, "wishes": null, "importer": null,
    });
    assert_eq!((answer.status, &game), (201, &expected));
    assert_eq!(ada.get(answer.header("location").unwrap()), game);
    assert_eq!(game["id"].as_str().unwrap().parse::<uuid::Uuid>().unwrap().get_version_num(), 4);
    let created_at = game["created_at"].as_str().unwrap();
    assert!(created_at.ends_with('Z') && chrono::DateTime::parse_from_rfc3339(created_at).is_ok());
}

#[test]
fn overrides_change_only_what_they_name_and_random_gives_either_side() {
    let server = Server::start();
    let guest = server.guest();
    let mut rules = guest.post("games", json!({"ruleset": "duel"}))["rules"].take();
    let overrides = json!({"quiet_limit": null, "lakes": false, "army": {"flag": 1, "spy": 2}});
    overrides.as_object().unwrap().iter().for_each(|(option, value)| rules[option] = value.clone());
    assert_eq!(guest.post("games", json!({"ruleset": "duel", "rules": overrides}))["rules"], rules);
    for side in ["red", "blue"] {
        assert!((0..50).any(|_| guest.post("games", json!({"side": "random"}))["you"] == side));
    }
}

#[test]
fn a_game_with_impossible_settings_is_refused_with_the_reason() {
    let server = Server::start();
    let (ada, clock) = (server.account("ada"), json!({"per_move_s": 60}));
    for (settings, reason) in [
        (json!({"ruleset": "free"}), "classic"),
        (json!({"side": "green"}), "side"),
        (json!({"visibility": "private"}), "opponent"),
        (json!({"opponent": {"user": "nobody"}}), "nobody"),
        (json!({"opponent": {"user": "ADA"}}), "yourself"),
        (json!({"rules": {"army": {"scout": 1}}}), "one flag"),
        (json!({"rules": {"army": {"flag": 1, "bomb": 1}}}), "moves"),
        (json!({"rules": {"army": {"flag": 1, "scout": 40}}}), "40"),
        (json!({"rules": {"two_squares_limit": 1}}), "two_squares_limit"),
        (json!({"clock": {"initial_s": 60, "per_move_s": 60}}), "clock"),
        (json!({"clock": {"initial_s": 60, "increment_s": 1, "delay_s": 1}}), "clock"),
        (json!({"clock": {"per_move_s": 60, "delay_s": 1}}), "clock"),
        (json!({"clock": {"initial_s": 60, "delay_s": 2_592_001}}), "delay_s"),
        (json!({"rated": true}), "clock"),
        (json!({"rated": true, "clock": clock, "side": "red"}), "random"),
        (json!({"rated": true, "clock": clock, "rules": {"lakes": false}}), "rules"),
    ] {
        let detail = ada.call("POST", "games", settings).refused(422, "invalid_request");
        assert!(detail.contains(reason), "{detail}");
    }
    assert_eq!(ada.all("me/games").len(), 0);
}

#[test]
fn an_idempotency_key_gives_its_user_the_same_game_for_24_hours() {
    let server = Server::start();
    let ada = server.account("ada").with("Idempotency-Key", "first");
    let first = ada.send("POST", "games", r#"{"ruleset": "duel", "side": "blue"}"#);
    let body = r#"{ "side":"blue", "ruleset":"duel" }"#;
    ada.send("POST", "games", "{}").refused(422, "invalid_request");
    for other in [ada.with("Idempotency-Key", "second"), server.guest().with("Idempotency-Key", "first")] {
        assert_ne!(other.send("POST", "games", body).success()["id"], first.json()["id"]);
    }

    let later = |seconds| {
        server.skip(Duration::from_secs(seconds));
        let ada = ada.signed_in(ada.post("auth/login", json!({"username": "ada", "password": PASSWORD})));
        ada.send("POST", "games", body)
    };
    let again = later(24 * 60 * 60 - 60);
    assert_eq!((again.status, again.header("location"), &again.text), (201, first.header("location"), &first.text));
    assert_ne!(later(61).success()["id"], first.json()["id"]);
}

#[test]
fn requests_that_race_with_one_key_make_one_game_and_a_refusal_leaves_the_key_free() {
    let server = Server::start();
    let guest = server.guest().with("Idempotency-Key", "same");
    guest.call("POST", "games", json!({"visibility": "private"})).refused(422, "invalid_request");
    let games = at_once(8, |_| guest.post("games", json!({"side": "random"})));
    assert!(games.iter().all(|game| *game == games[0]));

    let guest = guest.with("Idempotency-Key", "contested");
    let answers = at_once(8, |index| guest.call("POST", "games", json!({"rules": {"quiet_limit": index + 1}})));
    only_winner(&answers, 422, "invalid_request");
    assert_eq!(guest.all("me/games").len(), 2);
}

#[test]
fn a_private_game_does_not_exist_for_others_and_an_unlisted_one_is_open_to_whoever_has_its_id() {
    let server = Server::start();
    let (ada, bob, stranger) = (server.account("ada"), server.account("bob"), server.guest());
    let private = path_of(&ada.post("games", json!({"visibility": "private", "opponent": {"user": "bob"}})));
    let missing = format!("games/{}", uuid::Uuid::new_v4());
    let assert_hidden = || {
        let reads = ["", "/events", "/replay", "/replay/0"].map(|route| ("GET", route));
        let changes = [("POST", "/join"), ("POST", "/abort"), ("POST", "/resign"), ("PUT", "/setup")];
        for (method, route) in reads.into_iter().chain(changes) {
            let detail = |game| stranger.send(method, &format!("{game}{route}"), "").refused(404, "not_found");
            assert_eq!(detail(&private), detail(&missing));
        }
        server.anonymous().send("GET", &private, "").refused(404, "not_found");
    };
    assert_hidden();
    assert_eq!(bob.get(&private)["you"], Value::Null);
    bob.post(&format!("{private}/abort"), json!({}));
    assert_hidden();
    assert_eq!(bob.get(&private)["status"], "finished");

    let unlisted = path_of(&ada.post("games", json!({"visibility": "unlisted"})));
    assert_eq!(stranger.post(&format!("{unlisted}/join"), json!({}))["you"], "blue");
    assert_eq!(server.anonymous().get(&unlisted)["status"], "setup");
    assert_eq!(ada.all("games").len(), 0);
}
