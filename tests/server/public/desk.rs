//! Accounts and the site, as administrators see and change them.

use std::time::Duration;

use chrono::{SecondsFormat, TimeDelta, Utc};
use serde_json::json;
use stratego_tests::{Match, PASSWORD, Server, assert_says, eventually};

use super::chat::say;
use crate::{
    community::support::{administrator, log_in, moderate, names},
    operations::metrics::scrape,
};

#[test]
fn a_suspension_tells_its_reason_its_end_and_whom_to_ask_and_then_ends() {
    let server = Server::start();
    let (admin, bob) = (administrator(&server, "root"), server.account("bob").lasting());
    admin.put("admin/site", json!({"contact": "root@example.org"}));
    let until = (Utc::now() + TimeDelta::minutes(30)).to_rfc3339_opts(SecondsFormat::Secs, true);
    for mut change in
        [json!({"suspended_until": "2020-01-01T00:00:00Z"}), json!({"suspended": false, "suspended_until": until})]
    {
        change["reason"] = "Stalls.".into();
        moderate(&admin, "bob", change).refused(422, "invalid_request");
    }
    let changed = moderate(&admin, "bob", json!({"suspended_until": until, "reason": "Stalls."})).success();
    assert_eq!([&changed["suspended"], &changed["suspended_until"]], [&json!(true), &json!(until)]);
    for refusal in [bob.send("GET", "me", ""), log_in(&server, "bob", PASSWORD)] {
        assert_says(&refusal.refused(403, "suspended"), &["Stalls.", &until, "root@example.org"]);
        assert_eq!(
            refusal.json()["suspension"],
            json!({"reason": "Stalls.", "until": until, "contact": "root@example.org"})
        );
    }
    assert_eq!(names(&admin, "admin/users?suspended=true"), ["bob"]);

    server.skip(Duration::from_secs(30 * 60));
    bob.me();
    eventually("he is listed again", || (names(&admin, "users?prefix=b&kind=user") == ["bob"]).then_some(()));
    assert_eq!(admin.get("admin/users/bob")["suspension_reason"], json!(null));
}

#[test]
fn a_suspension_without_an_end_takes_the_place_of_one_that_has_one() {
    let server = Server::start();
    let (admin, bob) = (administrator(&server, "root"), server.account("bob").lasting());
    moderate(&admin, "bob", json!({"suspended_until": Utc::now() + TimeDelta::minutes(5), "reason": "Once."}))
        .success();
    moderate(&admin, "bob", json!({"suspended": true, "reason": "Twice."})).success();
    server.skip(Duration::from_secs(600));
    assert_says(&bob.send("GET", "me", "").refused(403, "suspended"), &["whoever runs the server", "Twice."]);
}

#[test]
fn an_administrator_finds_guests_too_and_sees_what_an_account_has() {
    let server = Server::start();
    let (admin, ada, guest) = (administrator(&server, "root"), server.account("Ada"), server.guest());
    say(&ada, &Match::endless_between(&ada, &guest, json!({})).at("chat"), "Hello").success();
    ada.send("POST", "imports?visibility=private", Match::shuttle_record(60)).success();
    ada.put("me/setups/mine", json!({"rows": ["22..M9....", "....S3....", "B.........", "F........."]}));
    let name = guest.user()["username"].as_str().unwrap();
    assert_eq!(names(&admin, "admin/users?limit=1"), ["Ada", name, "root"]);
    assert_eq!(
        (names(&admin, "admin/users?prefix=GUE"), names(&admin, "admin/users?prefix=%25")),
        (vec![name.to_owned()], vec![])
    );
    let details = admin.get("admin/users/ada");
    let expected = json!({
        "id": ada.user()["id"], "username": "Ada", "kind": "user", "created_at": details["created_at"], "admin": false,
        "suspended": false, "suspended_until": null, "suspension_reason": null, "games": 1, "imports": 1,
        "stored": {"imported_plies": 60, "saved_setups": 1, "chat_lines": 1}, "reports": [],
    });
    assert_eq!((details, admin.get(&format!("admin/users/{name}"))["games"].take()), (expected, json!(1)));
}

#[test]
fn the_sites_texts_are_replaced_whole_and_shown_to_anybody() {
    let server = Server::start();
    let admin = administrator(&server, "root");
    admin.put("admin/site", json!({"name": "Old", "privacy": "None"}));
    admin.call("PUT", "admin/site", json!({"name": "a\nb"})).refused(422, "invalid_request");
    let site = admin.put(
        "admin/site",
        json!({"name": " Club ", "terms": "<b>Be</b>\r\nkind", "announcement": "", "reason": "New"}),
    );
    assert_eq!(
        site,
        json!({"name": "Club", "contact": null, "announcement": null, "terms": "<b>Be</b>\nkind", "privacy": null})
    );
    assert_eq!(server.anonymous().get("site"), site);
    let logged = &admin.get("admin/log")["items"][0];
    assert_eq!([&logged["action"], &logged["reason"]], ["change_site", "New"]);
}

#[test]
fn only_an_administrator_gives_out_an_official_name() {
    let server = Server::start();
    for name in ["admin", "Administrator", " MODERATOR", "support"] {
        let body = json!({"username": name, "password": PASSWORD});
        server.anonymous().call("POST", "auth/register", body).refused(422, "invalid_request");
    }
    let admin = administrator(&server, "admin2");
    moderate(&admin, "admin2", json!({"username": "admin", "reason": "It is me."})).success();
    log_in(&server, "admin", PASSWORD).success();
}

#[test]
fn crawlers_are_kept_out_and_the_metrics_count_what_an_operator_watches() {
    let server = Server::start();
    let robots = server.anonymous().send("GET", "/robots.txt", "");
    assert_eq!(robots.header("content-type"), Some("text/plain; charset=utf-8"));
    assert_says(&robots.text, &["Disallow: /api/", "Disallow: /games/"]);

    let (ada, guest) = (server.account("ada"), server.guest());
    Match::endless_between(&ada, &guest, json!({}));
    guest.post("reports", json!({"user": "ada", "reason": "other"}));
    let socket = ada.socket();
    let series =
        ["games_in_play", "open_reports", "open_sockets", r#"registrations_total{kind="user"}"#, "analysis_queue"];
    let has = |expected: [f64; 5]| {
        let figures = scrape(&server);
        (series.map(|name| figures[&format!("stratego_{name}")]) == expected).then_some(())
    };
    eventually("they are counted", || has([1.0, 1.0, 1.0, 1.0, 0.0]));
    drop(socket);
    eventually("the socket is closed", || has([1.0, 1.0, 0.0, 1.0, 0.0]));
}
