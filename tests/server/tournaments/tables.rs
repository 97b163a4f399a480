//! Tournaments at tables, and pairing by hand.

use serde_json::{Value, json};
use stratego_tests::{Response, Server};

use super::{
    playing::{assert_sound, boards, name},
    support::Cup,
};

fn enter(cup: &Cup, name: &str) -> Response {
    cup.organiser.call("POST", &cup.at("players"), json!({"name": name}))
}

fn at_tables(server: &Server, names: &[&str], mut settings: Value) -> Cup {
    (settings["venue"], settings["clock"]) = (json!("table"), Value::Null);
    let cup = Cup::of(&server.account("organiser"), settings);
    names.iter().for_each(|name| assert_eq!(enter(&cup, name).status, 201));
    cup
}

fn pair(cup: &Cup, round: u32, chosen: &[(&str, &str)]) -> Response {
    let boards: Value = chosen.iter().map(|(red, blue)| json!({"red": red, "blue": blue})).collect();
    cup.organiser.call("POST", &cup.at("rounds"), json!({"round": round, "boards": boards}))
}

fn pairs(round: &Value) -> Vec<(&str, &str)> {
    boards(round).iter().map(|board| (name(&board["red"]), name(&board["blue"]))).collect()
}

fn type_in(cup: &Cup, round: u32, board: u32, result: Value) -> Response {
    cup.organiser.call("PUT", &cup.at(&format!("rounds/{round}/boards/{board}")), result)
}

#[test]
fn an_entrants_name_is_any_text_and_unique_however_it_is_typed() {
    let server = Server::start();
    let cup = at_tables(&server, &["J\u{fc}rgen M\u{fc}ller", "AC/DC 100%?", "Anouk"], json!({}));
    let added = enter(&cup, "  Γιώργος\u{a0} Π ").success();
    assert_eq!(added, json!({"id": null, "username": "Γιώργος Π", "kind": "entrant", "status": "playing", "byes": {}}));
    cup.join(&cup.organiser).success();
    for taken in ["JU\u{308}RGEN  mu\u{308}ller", "Organiser"] {
        enter(&cup, taken).refused(409, "username_taken");
    }
    cup.join(&server.account("anouk")).refused(409, "username_taken");
    for invalid in ["", " ", "..", "a\0b", "a\nb", &"é".repeat(81)] {
        assert!(enter(&cup, invalid).refused(422, "invalid_request").contains("`name`"));
    }
    assert_eq!(cup.change_player("AC%2FDC%20100%25%3F", json!({"name": "Angus"})).success()["username"], "Angus");
    cup.change_player("angus", json!({"name": "anouk"})).refused(409, "username_taken");
    cup.remove("Angus").success();
    assert_eq!((cup.view()["players"].take(), enter(&cup, "angus").status), (json!(4), 201));
    assert!(
        cup.change(json!({"venue": "online", "clock": {"initial_s": 60}}))
            .refused(422, "invalid_request")
            .contains("`venue`")
    );
    enter(&Cup::of(&cup.organiser, json!({})), "Piet").refused(409, "wrong_status");
    assert_sound(&server);
}

#[test]
fn seeds_can_be_chosen_in_any_order_until_round_one() {
    let server = Server::start();
    let cup = at_tables(&server, &["a", "b", "c", "d", "e"], json!({}));
    for (name, seed) in [("a", 4), ("e", 1), ("d", 1)] {
        cup.change_player(name, json!({"seed": seed})).success();
    }
    assert_eq!(cup.standings("/player/username"), json!(["d", "e", "b", "a", "c"]));
    cup.change_player("a", json!({"seed": 6})).refused(422, "invalid_request");
    assert_eq!(pairs(&cup.start(1).success()), [("d", "b"), ("a", "e")]);
    cup.change_player("a", json!({"seed": 1})).refused(409, "wrong_status");
}

#[test]
fn requested_byes_bring_their_points_to_whoever_is_still_in() {
    let server = Server::start();
    let cup = at_tables(&server, &["a", "b", "c", "d", "e"], json!({}));
    cup.change_player("a", json!({"byes": {"1": 1, "2": 1}})).success();
    for invalid in [json!({"0": 1}), json!({"4": 1}), json!({"2": 3}), json!({"x": 1})] {
        assert!(cup.change_player("a", json!({"byes": invalid})).refused(422, "invalid_request").contains("byes"));
    }
    let round = cup.start(1).success();
    assert_eq!((name(&round["requested_byes"][0]["player"]), &round["bye"]), ("a", &Value::Null));
    cup.change_player("b", json!({"byes": {"1": 1}})).refused(409, "wrong_status");
    assert_eq!(cup.change_player("a", json!({"byes": {"2": 2}})).success()["byes"], json!({"1": 1, "2": 2}));
    cup.change_player("a", json!({"status": "withdrawn"})).success();
    enter(&cup, "late").success();
    cup.change_player("late", json!({"byes": {"1": 1}})).success();
    (1..=2).for_each(|board| drop(type_in(&cup, 1, board, json!({"result": "both_lose"})).success()));
    cup.start(2).success();
    let rows = cup.organiser.all(&cup.at("standings"));
    let of = |wanted| {
        rows.iter()
            .find(|row| name(&row["player"]) == wanted)
            .map(|row| json!([row["points"], row["results"][0]["outcome"]]))
    };
    assert_eq!([of("a"), of("late")], [(); 2].map(|()| Some(json!([1, "requested_bye"]))));
    assert_sound(&server);
}

#[test]
fn an_arbiter_sees_the_pairing_first_and_may_change_it_within_the_rules() {
    let server = Server::start();
    let cup = at_tables(&server, &["a", "b", "c", "d", "e"], json!({}));
    server.account("nosy").send("GET", &cup.at("proposal"), "").refused(403, "forbidden");
    let proposal = cup.organiser.get(&cup.at("proposal"));
    assert_eq!((pairs(&proposal), name(&proposal["unpaired"][0])), (vec![("a", "c"), ("d", "b")], "e"));
    for (chosen, culprit) in
        [(&[("a", "x")][..], "\"x\""), (&[("a", "b"), ("c", "A")], "\"A\""), (&[("a", "a")], "\"a\"")]
    {
        assert!(pair(&cup, 1, chosen).refused(422, "invalid_request").contains(culprit));
    }
    let round = pair(&cup, 1, &[("e", "a")]).success();
    assert_eq!((pairs(&round), &round["boards"][0]["game"]), (vec![("e", "a"), ("b", "c")], &Value::Null));
    assert_eq!(pair(&cup, 1, &[("e", "a")]).status, 200);
    pair(&cup, 1, &[("a", "e")]).refused(409, "wrong_status");

    (1..=2).for_each(|board| drop(type_in(&cup, 1, board, json!({"result": "red"})).success()));
    assert!(pair(&cup, 2, &[("a", "e")]).refused(422, "invalid_request").contains("met before"));
    cup.remove("d").success();
    cup.change_player("d", json!({"status": "playing"})).success();
    let proposal = cup.organiser.get(&cup.at("proposal"));
    assert_eq!((pairs(&cup.start(2).success()), server.count("games")), (pairs(&proposal), 0));
}

#[test]
fn a_first_result_needs_no_reason_but_correcting_or_clearing_it_does() {
    let server = Server::start();
    let cup = at_tables(&server, &["a", "b", "c", "d"], json!({"pause_s": 3600}));
    cup.start(1).success();
    let first = type_in(&cup, 1, 1, json!({"result": "red"})).success();
    assert_eq!(
        (&first["reason"], type_in(&cup, 1, 1, json!({"result": "red"})).success()),
        (&Value::Null, first.clone())
    );
    for result in [json!("blue"), Value::Null] {
        assert!(type_in(&cup, 1, 1, json!({"result": result})).refused(422, "invalid_request").contains("`reason`"));
    }
    type_in(&cup, 1, 2, json!({"result": "draw"})).success();
    assert!(cup.view()["next_round_at"].is_string());
    assert_eq!(type_in(&cup, 1, 2, json!({"result": null, "reason": "Wrong board"})).success()["result"], Value::Null);
    assert_eq!(cup.view()["next_round_at"], Value::Null);
    assert_sound(&server);
}

#[test]
fn with_manual_pairing_two_may_meet_again_and_the_others_sit_out() {
    let server = Server::start();
    let cup = at_tables(&server, &["a", "b", "c"], json!({"system": "manual", "rounds": null}));
    assert!(cup.start(1).refused(422, "invalid_request").contains("`boards`"));
    for (round, chosen) in [(1, ("a", "b")), (2, ("b", "a"))] {
        assert_eq!(pair(&cup, round, &[chosen]).success()["bye"], Value::Null);
        type_in(&cup, round, 1, json!({"result": "red"})).success();
    }
    assert_eq!((cup.standings("/points"), &cup.view()["status"]), (json!([2, 2, 0]), &json!("running")));
    assert_sound(&server);
}
