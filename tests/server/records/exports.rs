//! `GET /games/{id}/export`.

use serde_json::{Value, json};
use stratego_engine::{Ruleset, Side};
use stratego_tests::{Match, Server, path_of};

use super::support::{finished, import, played, sample};

#[test]
fn an_export_has_the_rules_players_setups_moves_and_times_of_the_game() {
    let server = Server::start();
    let game = finished(&server.account("ada"), &server.account("bob"), json!({}));
    let events = server.anonymous().all(&game.at("events"));
    let times: Vec<&Value> = events.iter().filter(|event| event["type"] == "moved").map(|event| &event["at"]).collect();
    let expected = json!({
        "format": "stratego-record", "version": 1, "ruleset": "classic", "rules": game.view(Side::Red)["rules"],
        "players": {"red": "ada", "blue": "bob"},
        "setups": {"red": {"a1": "scout", "j1": "flag"}, "blue": {"b10": "scout", "j10": "flag"}},
        "moves": [
            {"from": "a1", "to": "a2", "fight": null, "rescue": null, "at": times[0]},
            {"from": "b10", "to": "b9", "fight": null, "rescue": null, "at": times[1]},
        ],
        "result": {"winner": "blue", "reason": "resigned"}, "from_ply": null,
    });
    assert_eq!(server.anonymous().get(&game.at("export")), expected);
    assert_eq!(server.anonymous().get(&game.at("export?format=json")), expected);
}

#[test]
fn export_then_import_gives_the_same_game_in_every_ruleset() {
    let server = Server::start();
    let client = server.guest();
    for ruleset in Ruleset::PLAYABLE {
        let game = played(&server, ruleset.name());
        let record = client.get(&game.at("export"));
        let copy = path_of(&import(&client, record.to_string()).success());
        assert_eq!(client.get(&format!("{copy}/export")), record);
        for route in ["replay", "replay?perspective=blue"] {
            assert_eq!(client.all(&format!("{copy}/{route}")), client.all(&game.at(route)), "{ruleset}");
        }
    }
}

#[test]
fn a_game_exports_as_gravon_xml() {
    let server = Server::start();
    let client = server.guest();
    let path = path_of(&import(&client, sample("json")).success());
    let answer = client.send("GET", &format!("{path}/export?format=gravon"), "");
    assert_eq!((answer.status, answer.header("content-type")), (200, Some("application/xml")));
    assert_eq!(answer.text, sample("xml"));
}

#[test]
fn a_game_that_gravon_cannot_hold_is_refused_with_the_cause() {
    let server = Server::start();
    let client = server.guest();
    for (game, cause) in
        [(finished(&client, &server.guest(), json!({})), "armies"), (played(&server, "animals"), "lakes")]
    {
        let detail = client.send("GET", &game.at("export?format=gravon"), "").refused(422, "invalid_request");
        assert!(detail.contains(cause) && detail.ends_with("Export it as JSON."), "{detail}");
    }
}

#[test]
fn an_unknown_format_is_refused() {
    let server = Server::start();
    let game = played(&server, "duel");
    let detail = server.anonymous().send("GET", &game.at("export?format=ucc"), "").refused(422, "invalid_request");
    assert!(detail.contains("format") && detail.contains("gravon"), "{detail}");
}

#[test]
fn a_game_that_still_has_secrets_is_not_exported() {
    let server = Server::start();
    let aborted = Match::seated(&server.guest(), &server.guest(), json!({}));
    aborted.act(Side::Red, "abort");
    for game in [aborted, Match::endless(&server, json!({}))] {
        for route in ["export", "export?format=gravon"] {
            game.players.red.send("GET", &game.at(route), "").refused(409, "wrong_status");
        }
    }
}
