use std::time::Duration;

use serde_json::{Value, json};
use stratego_tests::{Client, Launch, Match, PASSWORD, Response, Server, column, eventually, path_of};

use super::chat::say;
use crate::{community::support::administrator, tournaments::support::Cup};

fn report(reporter: &Client, mut fields: Value) -> Response {
    fields["reason"] = "abuse".into();
    reporter.call("POST", "reports", fields)
}

#[test]
fn a_report_keeps_what_the_reporter_saw_until_an_administrator_has_dealt_with_it() {
    let server = Server::start();
    let (ada, eve, admin) = (server.account("ada"), server.account("eve"), administrator(&server, "root"));
    let game = Match::endless_between(&ada, &eve, json!({"visibility": "private", "opponent": {"user": "eve"}}));
    let line = say(&eve, &game.at("chat"), "<b>rude</b>").success();
    ada.send("PUT", &game.at("chat/mute"), "").success();
    say(&eve, &game.at("chat"), "unseen").success();
    let receipt = report(&ada, json!({"user": "EVE", "text": "See\r\nthe chat.", "game": game.id()})).success();
    let expected = json!({
        "id": receipt["id"], "created_at": receipt["created_at"], "reporter": ada.user(), "user": eve.user(), "reason": "abuse",
        "text": "See\nthe chat.", "game": game.id(), "tournament": null, "chat": [line], "status": "open", "note": null,
        "closed_at": null, "closed_by": null,
    });
    assert_eq!(admin.get("admin/reports?status=open")["items"], json!([expected]));
    assert_eq!(admin.get("admin/users/eve")["reports"], json!([expected]));
    assert!(admin.all("admin/reports?user=ada").is_empty());

    let path = format!("admin/reports/{}", receipt["id"].as_str().unwrap());
    let closed = admin.call("PATCH", &path, json!({"status": "closed", "note": "Warned."})).success();
    assert_eq!((&closed["note"], &closed["closed_by"]), (&json!("Warned."), admin.user()));
    assert_eq!(
        (admin.all("admin/reports?status=open").len(), admin.all("admin/reports?status=closed")),
        (0, vec![closed])
    );
    let logged = &admin.get("admin/log")["items"][0];
    assert_eq!(
        [&logged["action"], &logged["subject"], &logged["reason"]],
        [&json!("close_report"), &receipt["id"], &json!("Warned.")]
    );

    // Deleting the account takes no evidence from an open report.
    admin.call("PATCH", &path, json!({"status": "open"})).success();
    eve.post("me/delete", json!({"password": PASSWORD}));
    eventually("her lines are gone", || (server.count("chat_lines") == 0).then_some(()));
    let kept = admin.call("PATCH", &path, json!({"status": "closed"})).success();
    assert_eq!([&kept["chat"][0]["text"], &kept["chat"][0]["author"]["kind"]], ["<b>rude</b>", "guest"]);
    let _sweeping = server.sibling();
    eventually("the report is gone", || (server.count("reports") == 0).then_some(()));
}

#[test]
fn nobody_copies_a_chat_that_is_not_theirs() {
    let server = Server::start();
    let (cup, admin) = (Cup::open(&server, 4, json!({})), administrator(&server, "root"));
    let game = cup.start(1).success()["boards"][0]["game"].take();
    say(&cup.players[0], &cup.at("rounds/1/boards/1/chat"), "at the board").success();
    say(&cup.players[0], &format!("games/{}/chat", game.as_str().unwrap()), "in the game").success();
    let copied = |reporter| {
        report(reporter, json!({"user": "player1", "game": game, "tournament": cup.id()})).success();
        column(&admin.get("admin/reports")["items"][0]["chat"], "text")
    };
    let expected = [json!([]), json!(["at the board"]), json!(["at the board", "in the game"])];
    assert_eq!([&cup.players[1], &cup.organiser, &cup.players[2]].map(copied), expected);
}

#[test]
fn a_report_names_somebody_else_and_only_what_its_reporter_can_see() {
    let server = Server::start();
    let (ada, eve, admin) = (server.account("ada"), server.guest(), administrator(&server, "root"));
    let import =
        |visibility| eve.send("POST", &format!("imports?visibility={visibility}"), Match::shuttle_record(2)).success();
    for fields in [json!({}), json!({"user": "ada"}), json!({"user": "root", "text": "x".repeat(2001)})] {
        report(&ada, fields).refused(422, "invalid_request");
    }
    let (hidden, public) = (import("private")["id"].take(), import("public"));
    for fields in [json!({"user": "nobody"}), json!({"game": hidden}), json!({"user": "root", "tournament": hidden})] {
        report(&ada, fields).refused(404, "not_found");
    }
    assert!(!report(&ada, json!({"game": public["id"]})).text.contains("guest"));
    assert_eq!(
        (&admin.get("admin/reports")["items"][0]["user"], &ada.get(&path_of(&public))["importer"]),
        (eve.user(), &Value::Null)
    );
}

#[test]
fn an_account_makes_ten_a_day_and_long_chats_shorten_a_page() {
    let server = Launch::with_limits().start();
    let (ada, eve, admin) = (server.account("ada"), server.account("eve"), administrator(&server, "root"));
    let game = Match::endless_between(&ada, &eve, json!({}));
    say(&eve, &game.at("chat"), &"💣".repeat(300)).success();
    server.database().tamper(
        "INSERT INTO chat_lines (place, at, author, text, readers)
         SELECT place, at, author, text, readers FROM chat_lines, generate_series(1, 450)",
    );
    (0..10).for_each(|_| drop(report(&ada, json!({"user": "eve", "game": game.id()})).success()));
    report(&ada, json!({"user": "eve"})).refused(429, "rate_limited");
    let page = admin.get("admin/reports");
    let length = |list: &Value| list.as_array().unwrap().len();
    assert_eq!(
        (length(&page["items"]), length(&page["items"][0]["chat"]), admin.all("admin/reports").len()),
        (2, 400, 10)
    );

    admin
        .call(
            "PATCH",
            &format!("admin/reports/{}", page["items"][0]["id"].as_str().unwrap()),
            json!({"status": "closed"}),
        )
        .success();
    server.skip(Duration::from_secs(366 * 24 * 60 * 60));
    let _sweeping = server.sibling();
    eventually("the closed one is gone", || (server.count("reports") == 9).then_some(()));
}
