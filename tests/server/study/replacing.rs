//! A record that is sent again.

use serde_json::{Value, json};
use stratego_tests::{Client, Launch, Server, assert_says, column, outcome, path_of, program, scratch_folder};

use super::support::{record, send, tarred};
use crate::records::support::{run, write};

fn with(pointer: &str, value: Value) -> String {
    let mut changed = record(1, 4);
    *changed.pointer_mut(pointer).unwrap() = value;
    changed.to_string()
}

fn line(client: &Client, query: &str, record: &str) -> Value {
    send(client, query, tarred(&[("game.json", record)]))[0].take()
}

#[test]
fn what_differs_is_named_and_replaces_the_import_only_on_request() {
    let server = Server::start();
    for (part, pointer, value, words) in [
        (
            "players",
            "/players/red",
            json!("Hanna"),
            r#"before as "Åse" against "Bo", and sent now as "Hanna" against "Bo""#,
        ),
        ("result", "/result", json!({"winner": "red", "reason": "resigned"}), "now as red wins (resigned)"),
        ("rules", "/rules/quiet_limit", json!(50), "other options"),
        ("from_ply", "/from_ply", json!(2), "practice from ply 2"),
        ("times", "/moves/3/at", json!("2026-01-05T10:00:07Z"), "other times"),
    ] {
        let (ada, changed) = (server.guest(), with(pointer, value));
        let first = line(&ada, "?visibility=private", &record(1, 4).to_string())["game"].take();
        ada.call("PATCH", &format!("games/{}", first.as_str().unwrap()), json!({"title": "Final"})).success();
        let told = line(&ada, "", &changed);
        assert_eq!(json!([told["status"], told["game"], told["differs"]]), json!(["duplicate", first, [part]]));
        assert_says(told["detail"].as_str().unwrap(), &[words]);

        let replaced = line(&ada, "?replace=true", &changed);
        let [only] = &ada.all("me/games")[..] else { panic!("{part}: not one game") };
        assert_eq!(
            json!([replaced["status"], only["id"], only["title"], only["visibility"]]),
            json!(["replaced", replaced["game"], "Final", "private"])
        );
        assert_eq!(
            ada.get(&format!("games/{}/export", only["id"].as_str().unwrap())),
            changed.parse::<Value>().unwrap()
        );
        let again = line(&ada, "?replace=true", &changed);
        assert_eq!(json!([again["status"], again["differs"], again["detail"]]), json!(["duplicate", [], null]));
    }
    assert_eq!(outcome(program().arg("check").env("DATABASE_URL", server.database().url())).0, 0);
}

#[test]
fn another_visibility_keeps_the_id() {
    let server = Server::start();
    let (ada, game) = (server.guest(), record(1, 4).to_string());
    let id = line(&ada, "?visibility=private", &game)["game"].take();
    assert_eq!(line(&ada, "?visibility=public", &game)["differs"], json!(["visibility"]));
    assert!(server.anonymous().all("games?source=imported").is_empty());
    assert_eq!(line(&ada, "?visibility=public&replace=true", &game)["status"], "replaced");
    assert_eq!(server.anonymous().all("games?source=imported")[0]["id"], id);
}

#[test]
fn of_two_records_in_one_archive_the_first_wins_also_at_the_quota() {
    let server =
        Launch::with_limits().set("STRATEGO_IMPORT_QUOTA", "50").set("STRATEGO_TRUSTED_NETWORKS", "127.0.0.1").start();
    let (ada, archive) = (server.guest(), ["Ann", "Bea"].map(|name| with("/players/red", json!(name))).join("\n"));
    line(&ada, "", &record(1, 4).to_string());
    for first in ["replaced", "duplicate"] {
        assert_eq!(column(&send(&ada, "?replace=true", &archive), "status"), json!([first, "duplicate"]));
        assert_eq!(ada.all("me/games").iter().map(|it| &it["players"]["red"]["username"]).collect::<Vec<_>>(), ["Ann"]);
    }
}

#[test]
fn the_command_says_what_differs_and_how_to_replace_it() {
    let (server, folder) = (Server::start(), scratch_folder());
    let ada = server.guest();
    line(&ada, "", &record(1, 4).to_string());
    write(&folder, "game.json", with("/players/red", json!("Hanna")));
    let command = format!("import --server {} --token {} game.json", server.url(), ada.token());
    assert_says(&run(&folder, &command).1, &["game.json: Imported before as", "there already: 1", "--replace"]);
    assert_says(&run(&folder, &format!("{command} --replace")).1, &["there already: 0, refused: 0, replaced: 1"]);
}

#[test]
fn a_correction_is_for_every_copy_and_keeps_the_times_that_it_lacks() {
    let server = Server::start();
    let (ada, at) = (server.guest(), json!("2026-01-05T10:00:07Z"));
    for _ in 0..2 {
        ada.send("POST", "imports", with("/moves/3/at", at.clone())).success();
    }
    let replaced = line(&ada, "?replace=true", &with("/players/red", json!("Hanna")));
    let [only] = &ada.all("me/games")[..] else { panic!("not one game") };
    let stored = ada.get(&format!("{}/export", path_of(only)));
    assert_eq!(json!([replaced["differs"], stored["players"]["red"]]), json!([["players"], "Hanna"]));
    assert_eq!(stored["moves"][3]["at"], at);
}

#[test]
fn copies_are_replaced_all_or_none() {
    let server = Server::start();
    let (ada, game) = (server.guest(), record(1, 4).to_string());
    let copies = [(); 11].map(|()| path_of(&ada.send("POST", "imports?visibility=public", &game).success()));
    let hide = || line(&ada, "?visibility=private&replace=true", &game);
    assert_says(hide()["detail"].as_str().unwrap(), &["more than 10 copies"]);
    assert_eq!(server.anonymous().all("games?source=imported").len(), 11);
    ada.send("DELETE", &copies[0], "").success();
    assert_eq!(hide()["status"], "replaced");
    assert!(server.anonymous().all("games?source=imported").is_empty());
}
