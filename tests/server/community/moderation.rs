use serde_json::{Value, json};
use stratego_tests::{Launch, Match, PASSWORD, Page, Server, assert_says, eventually, path_of};

use super::support::{administrator, inviting, log_in, moderate, names, rated, recover, refresh, run, shut_out};

#[test]
fn the_page_on_a_public_server_can_be_followed() {
    Page::read("docs/public.md").run(&Launch::with_limits().start());
}

#[test]
fn a_suspended_account_is_shut_out_and_leaves_games_and_lists_until_it_is_let_back() {
    let server = Server::start();
    let (other, root, eve) = (server.sibling(), administrator(&server, "root"), server.account("eve"));
    let bob = other.account("bob");
    let (program, code) = (bob.lasting(), bob.post("me/recovery", json!({"password": PASSWORD}))["code"].clone());
    eve.post(&Match::seated(&bob, &eve, rated()).begin_filled().at("resign"), json!({}));
    eventually("the game is counted", || (names(&eve, "leaderboard").len() == 2).then_some(()));
    let (running, stream) = (Match::endless_between(&bob, &eve, json!({})), bob.stream("me/stream"));
    let waiting = [path_of(&bob.post("games", json!({}))), path_of(&bob.post("games/match", json!({})))];

    let answer = moderate(&root, "BOB", json!({"suspended": true, "reason": "stalling"})).success();
    assert_eq!([&answer["id"], &answer["suspended"]], [&bob.user()["id"], &json!(true)]);
    assert_eq!(eve.get(&running.path)["result"], json!({"winner": "blue", "reason": "resigned"}));
    assert!(waiting.iter().all(|path| eve.get(path)["result"]["reason"] == "aborted"));
    stream.for_each(drop);
    let recovery = recover(&other, "bob", code.as_str().unwrap(), PASSWORD);
    for refusal in [shut_out(&bob), shut_out(&program), refresh(&bob), log_in(&other, "bob", PASSWORD), recovery] {
        refusal.refused(403, "suspended");
    }
    log_in(&other, "bob", "not the password").refused(401, "unauthenticated");
    eve.call("POST", "games", inviting("bob")).refused(403, "forbidden");
    assert_eq!([names(&eve, "users"), names(&eve, "leaderboard")], [vec!["eve", "root"], vec!["eve"]]);

    moderate(&root, "bob", json!({"suspended": false, "reason": "served"})).success();
    assert_eq!(names(&program, "leaderboard"), ["bob", "eve"]);
    refresh(&bob).success();
}

#[test]
fn a_new_name_shows_on_every_server_and_frees_the_old_one() {
    let server = Server::start();
    let (other, root, rude) = (server.sibling(), administrator(&server, "root"), server.account("rude"));
    let game = Match::endless_between(&rude, &root, json!({}));
    let name_at = |server: &Server| server.anonymous().get(&game.path)["players"]["red"]["username"].clone();
    assert_eq!(name_at(&other), "rude");
    moderate(&root, "rude", json!({"username": "polite", "reason": "offensive"})).success();
    assert_eq!(name_at(&server), "polite");
    eventually("the other server has it", || (name_at(&other) == "polite").then_some(()));
    assert_eq!(log_in(&server, "polite", PASSWORD).success()["user"], rude.me());
    server.account("rude");
}

#[test]
fn a_refused_change_changes_and_logs_nothing() {
    let server = Server::start();
    let (root, bob, guest) = (administrator(&server, "root"), server.account("bob"), server.guest());
    let guest = guest.user()["username"].as_str().unwrap();
    for (name, change, status) in [
        ("bob", json!({"suspended": true}), 422),
        ("bob", json!({"suspended": true, "reason": " "}), 422),
        ("bob", json!({"suspended": true, "reason": "\0"}), 422),
        ("bob", json!({"suspended": true, "reason": "a".repeat(501)}), 422),
        ("bob", json!({"suspended": true, "username": "ROOT", "reason": "a"}), 409),
        ("bob", json!({"username": "guest-1", "reason": "a"}), 422),
        ("root", json!({"suspended": true, "reason": "a"}), 422),
        ("bot-novice", json!({"suspended": true, "reason": "a"}), 422),
        (guest, json!({"username": "eve", "reason": "a"}), 422),
        ("nobody", json!({"suspended": true, "reason": "a"}), 404),
    ] {
        assert_eq!(moderate(&root, name, change.clone()).status, status, "{name}: {change}");
    }
    root.send("POST", &format!("admin/users/{guest}/recovery"), "").refused(422, "invalid_request");
    assert_eq!((&bob.me(), root.all("admin/log").len()), (bob.user(), 1));
    for (name, words) in [("nobody", "no such user"), (guest, "guest"), ("bot-novice", "built-in")] {
        let (status, text) = run(&server, &["admin", "grant", name]);
        assert_eq!(status, 1);
        assert_says(&text, &[name, words]);
    }
}

#[test]
fn the_log_has_what_was_done_by_route_and_by_command() {
    let server = Server::start();
    let (root, bob) = (administrator(&server, "root"), server.account("bob"));
    assert_eq!([&root, &bob].map(|it| it.get("me")["admin"].clone()), [true, false]);
    let code = root.post("admin/users/bob/recovery", json!({}))["code"].clone();
    recover(&server, "bob", code.as_str().unwrap(), PASSWORD).success();
    recover(&server, "bob", &run(&server, &["admin", "recover", "bob"]).1, PASSWORD).success();
    moderate(&root, "bob", json!({"suspended": true, "username": "rob", "reason": "spam"})).success();
    moderate(&root, "rob", json!({"suspended": true, "username": "rob", "reason": "a repeat"})).success();

    let line = |it: &Value| json!([it["admin"], it["action"], it["user"], it["reason"]]);
    let expected = json!([
        ["root", "rename", "rob", "spam"],
        ["root", "suspend", "rob", "spam"],
        ["command line", "recover", "rob", null],
        ["root", "recover", "rob", null],
        ["command line", "grant", "root", null],
    ]);
    assert_eq!(root.all("admin/log?limit=2").iter().map(line).collect::<Value>(), expected);
    assert_eq!(run(&server, &["admin", "revoke", "root"]).0, 0);
    root.send("GET", "admin/log", "").refused(403, "forbidden");
}
