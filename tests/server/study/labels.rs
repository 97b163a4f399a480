//! Renaming, hiding, finding and deleting imports.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Match, Server, at_once, column};

use super::support::{analysed, import, record, send};

fn found(client: &Client, route: &str) -> Vec<String> {
    client.all(route).iter().map(stratego_tests::path_of).collect()
}

#[test]
fn a_change_is_seen_at_once_on_every_server() {
    let server = Server::start();
    let (ada, other) = (server.guest(), server.sibling());
    let (path, stranger) = (import(&ada, &record(1, 2), "public"), other.anonymous());
    let labels = |game: &Value| json!([game["title"], game["visibility"]]);
    assert_eq!(labels(&stranger.get(&path)), json!([null, "public"]));
    stranger.get(&format!("{path}/replay/1"));

    assert_eq!(labels(&ada.call("PATCH", &path, json!({"title": " Final "})).success()), json!(["Final", "public"]));
    assert_eq!(labels(&stranger.get("games")["items"][0]), json!(["Final", "public"]));
    ada.call("PATCH", &path, json!({"visibility": "private"})).success();
    for route in ["", "/replay/1", "/export", "/events", "/stream", "/chances"] {
        stranger.send("GET", &format!("{path}{route}"), "").refused(404, "not_found");
    }
    assert_eq!(stranger.get("games")["items"], json!([]));
    assert_eq!(labels(&ada.at(&other).get("me/games")["items"][0]), json!(["Final", "private"]));
    ada.call("PATCH", &path, json!({"title": null, "visibility": "unlisted"})).success();
    assert_eq!(labels(&stranger.get(&path)), json!([null, "unlisted"]));

    for title in [json!(""), json!("a\nb"), json!("x".repeat(201)), json!(7)] {
        ada.call("PATCH", &path, json!({"title": title})).refused(422, "invalid_request");
    }
}

#[test]
fn lists_are_filtered_by_source_and_by_text_in_any_letter_case() {
    let server = Server::start();
    let ada = server.guest();
    let played = Match::endless_between(&ada, &server.guest(), json!({})).path;
    let [plain, titled] = [1, 2].map(|seed| import(&ada, &record(seed, 2), "public"));
    ada.call("PATCH", &titled, json!({"title": "Finale (100% Über_raschung) \\d"})).success();
    for list in ["games", "me/games"] {
        for (query, expected) in [
            ("source=played", vec![&played]),
            ("source=imported", vec![&titled, &plain]),
            ("source=imported&status=finished&limit=1", vec![&titled, &plain]),
            ("q=%C3%A5S", vec![&titled, &plain]),
            ("q=E%20(100%25%20%C3%BCB", vec![&titled]),
            ("q=u%CC%88ber_", vec![&titled]),
            ("q=%5Cd", vec![&titled]),
            ("q=f_nale", vec![]),
            ("q=.*", vec![]),
            ("q=finale&source=played", vec![]),
        ] {
            assert_eq!(found(&ada, &format!("{list}?{query}")).iter().collect::<Vec<_>>(), expected, "{list}?{query}");
        }
        ada.send("GET", &format!("{list}?q=%00"), "").refused(422, "invalid_request");
    }
}

#[test]
fn a_search_through_long_names_stops_with_a_cursor_and_misses_nothing() {
    let server = Server::start();
    let ada = server.guest();
    let named = |number: usize, name: &str| {
        let mut record: Value = Match::shuttle_record(0).parse().unwrap();
        let (file, other) = (char::from(b'a' + (number % 10) as u8), number / 10);
        // Games count as different by their setups.
        let square = |index: usize| format!("{}{}", char::from(b'a' + (index % 10) as u8), 7 + index / 10);
        record["setups"]["red"] = json!({format!("{file}1"): "flag", "a4": "scout"});
        record["setups"]["blue"] = json!({square(other % 30 + 10): "flag", square(other / 30): "scout"});
        record["players"] = json!({"red": name, "blue": name});
        record.to_string() + "\n"
    };
    let long = "\u{20000}".repeat(255);
    let archive: String =
        (0..3000).map(|number| named(number, if number == 0 { "ΟΔΟΣ Straße" } else { &long })).collect();
    let sought = format!("games/{}", send(&ada, "?visibility=public", archive)[0]["game"].as_str().unwrap());
    for list in ["games", "me/games"] {
        let route = format!("{list}?q=%CE%BF%CF%82%20STRASSE");
        let first = ada.get(&route);
        assert!(first["items"] == json!([]) && first["next"].is_string(), "{first}");
        assert_eq!(found(&ada, &route), [&*sought]);
    }
}

#[test]
fn whoever_meets_a_deletion_gets_the_game_or_finds_it_gone() {
    const ROUTES: [&str; 8] =
        ["", "/events", "/export", "/replay", "/replay/3", "/chances", "/replay/3/beliefs", "/stream"];
    let server = Server::start();
    let (ada, other) = (server.guest(), server.sibling());
    let (deleters, reader) = ([ada.clone(), ada.at(&other)], ada.at(&other));
    for _ in 0..25 {
        let path = import(&ada, &Match::shuttle_record(150).parse().unwrap(), "public");
        let mut statuses = at_once(2 + ROUTES.len(), |index| match deleters.get(index) {
            Some(deleter) => deleter.send("DELETE", &path, "").status,
            None => reader.send("GET", &format!("{path}{}", ROUTES[index - 2]), "").status,
        });
        statuses[..2].sort_unstable();
        assert!(statuses[..2] == [204, 404] && statuses[2..].iter().all(|it| [200, 404].contains(it)), "{statuses:?}");
    }
    assert!(!(server.log() + &other.log()).contains("ERROR"));
}

#[test]
fn only_the_importer_changes_or_deletes_and_only_an_import() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let played = Match::endless_between(&ada, &bob, json!({}));
    played.act(Side::Red, "resign");
    let [open, secret] = ["unlisted", "private"].map(|visibility| import(&ada, &record(1, 2), visibility));
    for method in ["PATCH", "DELETE"] {
        ada.send(method, &played.path, "").refused(403, "forbidden");
        bob.send(method, &open, "").refused(403, "forbidden");
        bob.send(method, &secret, "").refused(404, "not_found");
    }
    for rows in [format!("game_id = '{}'", played.id()), format!("game_id = '{}' AND seq = 8", &open[6..])] {
        let refusal = server
            .database()
            .connect()
            .batch_execute(&format!("SET stratego.deleting = 'imports'; DELETE FROM events WHERE {rows}"))
            .unwrap_err();
        assert!(refusal.as_db_error().unwrap().message().contains("append-only"), "{refusal}");
    }
}

#[test]
fn a_deleted_import_leaves_nothing_behind() {
    let server = Server::start();
    let (ada, other) = (server.guest().with("Idempotency-Key", "once"), server.sibling());
    let path = import(&ada, &record(1, 2), "public");
    analysed(&ada.at(&other), &path);
    assert_eq!(ada.send("DELETE", &path, "").status, 204);
    for route in ["", "/replay/1", "/analysis"] {
        other.anonymous().send("GET", &format!("{path}{route}"), "").refused(404, "not_found");
    }
    ada.send("DELETE", &path, "").refused(404, "not_found");
    for rows in ["games", "events", "participants", "analyses", "analysed_plies", "import_totals WHERE plies <> 0"] {
        assert_eq!(server.count(rows), 0, "{rows}");
    }
    assert_ne!(import(&ada, &record(1, 2), "public"), path);
}

#[test]
fn exported_lines_tell_how_a_game_was_played_and_can_be_filtered_by_that() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let settings = json!({"ruleset": "barrage", "rated": true, "clock": {"initial_s": 600}});
    let rated = Match::seated(&ada, &bob, settings).begin_filled();
    rated.act(Side::Red, "resign");
    let casual = Match::endless_between(&ada, &server.guest(), json!({}));
    (0..4).for_each(|ply| drop(casual.shuttle(ply)));
    let ended = casual.act(Side::Red, "resign")["finished_at"].take();
    let lines = |query: &str| -> Value {
        ada.send("GET", &format!("exports?{query}"), "").text.lines().map(|it| it.parse::<Value>().unwrap()).collect()
    };
    let all = stratego_tests::eventually("both are settled", || Some(lines("")).filter(|all| !all[1].is_null()));
    assert_eq!(column(&all, "rated"), json!([true, false]));
    assert_eq!(
        (&all[0]["clock"]["initial_s"], &all[1]["clock"], &all[1]["finished_at"]),
        (&json!(600), &Value::Null, &ended)
    );
    assert_eq!(all[1]["kinds"], json!({"red": "user", "blue": "guest"}));
    assert_eq!(column(&all, "ratings"), json!([{"red": 1500, "blue": 1500}, {"red": 1500, "blue": null}]));
    for (query, expected) in [
        ("rated=true", json!([rated.id()])),
        ("min_plies=4", json!([casual.id()])),
        (&format!("since={}", ended.as_str().unwrap()), json!([casual.id()])),
        ("rated=false&min_plies=5", json!([])),
    ] {
        assert_eq!(column(&lines(query), "id"), expected, "{query}");
    }
}
