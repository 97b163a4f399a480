//! Taking down what users have published.

use serde_json::{Value, json};
use stratego_tests::{Client, Match, Server, eventually, path_of};

use crate::{
    community::support::{administrator, run},
    tournaments::support::Cup,
};

fn import(importer: &Client, visibility: &str) -> String {
    path_of(&importer.send("POST", &format!("imports?visibility={visibility}"), Match::shuttle_record(4)).success())
}

/// The action, the user and the reason of each line, newest first, without the granting.
fn logged(admin: &Client) -> Value {
    let lines = admin.all("admin/log");
    lines[..lines.len() - 1].iter().map(|line| json!([line["action"], line["user"], line["reason"]])).collect()
}

#[test]
fn an_administrator_changes_and_deletes_the_imports_that_they_can_see() {
    let server = Server::start();
    let (admin, eve) = (administrator(&server, "root"), server.account("eve"));
    let [public, unlisted, private] = ["public", "unlisted", "private"].map(|visibility| import(&eve, visibility));
    eve.call("PATCH", &public, json!({"title": "Spam"})).success();
    assert_eq!(
        [&admin, &admin.lasting(), &eve].map(|it| it.get(&public)["importer"].take()),
        [eve.user().clone(), Value::Null, Value::Null]
    );
    admin.lasting().send("DELETE", &public, "").refused(403, "forbidden");
    admin.send("DELETE", &private, "").refused(404, "not_found");
    admin.send("DELETE", &Match::endless(&server, json!({})).path, "").refused(403, "forbidden");

    assert_eq!(admin.call("PATCH", &public, json!({"title": null, "reason": "Rude"})).success()["title"], Value::Null);
    admin.send("DELETE", &format!("{public}?reason=Spam"), "").success();
    let head = format!("DELETE /api/v1/{unlisted} HTTP/1.1\nHost: x\nAuthorization: Bearer {}", admin.token());
    assert_eq!(server.raw(&format!("{head}\nContent-Length: 17\n\n{}", r#"{"reason":"More"}"#)).status(), Some(204));
    assert_eq!(admin.get("admin/users/eve")["stored"]["imported_plies"], 50);
    let expected =
        json!([["delete_import", "eve", "More"], ["delete_import", "eve", "Spam"], ["change_import", "eve", "Rude"]]);
    assert_eq!(logged(&admin), expected);
}

#[test]
fn all_of_a_users_imports_go_but_not_later_ones() {
    let server = Server::start();
    let (admin, eve) = (administrator(&server, "root"), server.account("eve"));
    (0..45).for_each(|number| drop(import(&eve, ["public", "private"][number % 2])));
    admin.send("DELETE", "admin/users/eve/imports", "").success();
    eventually("they are gone", || (admin.get("admin/users/eve")["stored"]["imported_plies"] == 0).then_some(()));
    let later = import(&eve, "public");
    server.skip(std::time::Duration::from_secs(61));
    eventually("the job is done", || (server.count("departures") == 0).then_some(()));
    eve.get(&later);
    assert_eq!((logged(&admin), run(&server, &["check"]).0), (json!([["delete_imports", "eve", null]]), 0));
}

#[test]
fn an_administrator_removes_every_text_of_a_finished_tournament() {
    let server = Server::start();
    let (admin, cup) =
        (administrator(&server, "root"), Cup::open(&server, 1, json!({"venue": "table", "system": "manual"})));
    cup.organiser.post(&cup.at("players"), json!({"name": "Sam"}));
    cup.change_player("Sam", json!({"name": "Spam"})).success();
    cup.change(json!({"name": "Spam", "description": "Spam"})).success();
    cup.organiser.post(&cup.at("rounds"), json!({"round": 1, "boards": [{"red": "Spam", "blue": "player1"}]}));
    cup.organiser.put(&cup.at("rounds/1/boards/1"), json!({"result": "red", "reason": "Spam"}));
    cup.organiser.post(&cup.at("end"), json!({"reason": "Spam"}));

    let cleaning = json!({"name": "Cup", "description": null, "visibility": "unlisted", "reason": "An advert"});
    cup.change(cleaning.clone()).refused(409, "wrong_status");
    admin.call("PATCH", &cup.path, json!({"rounds": 5})).refused(409, "wrong_status");
    admin.call("PATCH", &cup.path, cleaning).success();
    admin.call("PATCH", &cup.at("players/Spam"), json!({"name": "Sam"})).success();
    cup.organiser.send("DELETE", &format!("admin/{}/reasons", cup.path), "").refused(403, "forbidden");
    admin.send("DELETE", &format!("admin/{}/reasons?reason=Rude", cup.path), "").success();
    for path in [cup.path.clone(), cup.at("log"), cup.at("rounds/1"), cup.at("standings")] {
        let shown = server.anonymous().get(&path).to_string();
        assert!(!["Spam", "An advert", "Rude"].iter().any(|text| shown.contains(text)), "{shown}");
    }
    assert!(server.anonymous().all("tournaments").is_empty());
    let expected = json!([
        ["remove_reasons", "organiser", "Rude"],
        ["change_player", "organiser", null],
        ["change_tournament", "organiser", "An advert"],
    ]);
    assert_eq!((logged(&admin), run(&server, &["check"]).0), (expected, 0));
}
