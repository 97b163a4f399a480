use serde_json::json;
use stratego_tests::{Client, Match, PASSWORD, Response, Server, at_once, column, together};

use super::support::{fields, only_winner};

fn register(client: &Client, username: &str, password: &str) -> Response {
    client.call("POST", "auth/register", json!({"username": username, "password": password}))
}

fn login(server: &Server, username: &str, password: &str) -> Response {
    server.anonymous().call("POST", "auth/login", json!({"username": username, "password": password}))
}

#[test]
fn a_guest_gets_a_session_and_has_no_password() {
    let server = Server::start();
    let answer = server.anonymous().send("POST", "auth/guest", "");
    let guest = server.anonymous().signed_in(answer.json());
    assert_eq!(fields(&guest.session), "access_token expires_in refresh_token token_type user");
    assert_eq!(
        json!([answer.status, guest.session["token_type"], guest.session["expires_in"], guest.user()["kind"]]),
        json!([201, "Bearer", 3600, "guest"])
    );
    assert_eq!(&guest.me(), guest.user());
    let name = guest.user()["username"].as_str().unwrap();
    assert!(name.starts_with("guest-"));
    login(&server, name, "").refused(401, "unauthenticated");
    guest.call("PUT", "me/password", json!({"current": "", "new": PASSWORD})).refused(403, "forbidden");
}

#[test]
fn names_and_passwords_keep_to_their_bounds() {
    let server = Server::start();
    let visitor = server.anonymous();
    for name in ["ab", &"a".repeat(33), "a b", "adà", "Guest-1", "BOT-x"] {
        assert!(register(&visitor, name, PASSWORD).refused(422, "invalid_request").contains("username"));
    }
    for password in ["♞".repeat(7), "a".repeat(257)] {
        assert!(register(&visitor, "ada", &password).refused(422, "invalid_request").contains("password"));
    }
    for (name, password) in [("A_-", "a".repeat(8)), (&"9".repeat(32), "♞".repeat(256))] {
        assert_eq!(register(&visitor, name, &password).status, 201);
        assert_eq!(login(&server, name, &password).success()["user"]["username"], name);
    }
    let bot = visitor.post("auth/register", json!({"username": "robot", "password": PASSWORD, "bot": true}));
    assert_eq!(bot["user"]["kind"], "bot");
}

#[test]
fn a_name_goes_to_one_of_those_who_race_for_it_in_any_case() {
    let server = Server::start();
    let (names, guest) = (["ada", "Ada", "ADA", " adA "], server.guest());
    let answers = at_once(names.len(), |index| register(&server.anonymous(), names[index], PASSWORD));
    let winner = only_winner(&answers, 409, "username_taken");
    assert_eq!(login(&server, " aDa", PASSWORD).success()["user"]["username"], names[winner].trim());
    register(&guest, "ada", PASSWORD).refused(409, "username_taken");
    assert_eq!(guest.get("me")["kind"], "guest");
}

#[test]
fn a_wrong_name_and_a_wrong_password_get_the_same_answer() {
    let server = Server::start();
    server.account("ada");
    let wrong_password = login(&server, "ada", &PASSWORD.to_uppercase()).refused(401, "unauthenticated");
    assert_eq!(login(&server, "bob", PASSWORD).refused(401, "unauthenticated"), wrong_password);
}

#[test]
fn a_password_matches_however_its_accents_are_encoded() {
    let server = Server::start();
    register(&server.anonymous(), "ada", "caf\u{e9} au lait").success();
    assert_eq!(login(&server, "ada", "cafe\u{301} au lait").status, 200);
}

#[test]
fn a_guest_who_registers_keeps_its_games_and_every_server_knows_its_name_at_once() {
    let server = Server::start();
    let (other, game) = (server.sibling(), Match::endless(&server, json!({})));
    let (guest, blue) = (&game.players.red, game.players.blue.at(&other));
    game.shuttle(0);
    assert_eq!(blue.get(&game.path)["players"]["red"]["kind"], "guest");

    let ada = guest.signed_in(register(guest, "ada", PASSWORD).success());
    assert_eq!(ada.user(), &json!({"id": guest.user()["id"], "username": "ada", "kind": "user"}));
    assert_eq!(blue.post(&game.at("moves"), Match::shuttle_move(1))["players"]["red"]["username"], "ada");
    assert_eq!(&blue.get(&game.at("events"))["items"][1]["player"], ada.user());
    assert_eq!(blue.get("games?player=ada")["items"][0]["players"]["red"]["username"], "ada");
    assert_eq!(column(&ada.get("me/games")["items"], "you"), json!(["red"]));
    assert_eq!(ada.get(&game.path)["players"]["red"]["kind"], "user");
}

#[test]
fn registering_ends_all_that_the_guest_had_on_every_server() {
    let server = Server::start();
    let (other, guest) = (server.sibling(), server.guest());
    let (program, stream) = (guest.lasting().at(&other), guest.at(&other).stream("me/stream"));
    program.me();
    register(&guest, "ada", PASSWORD).success();

    guest.at(&other).call("POST", "me/tokens", json!({"name": "back door"})).refused(401, "unauthenticated");
    let refresh = json!({"refresh_token": guest.session["refresh_token"]});
    server.anonymous().call("POST", "auth/refresh", refresh).refused(401, "unauthenticated");
    assert_eq!(stream.count(), 0);
    for ended in [&guest, &program] {
        ended.send("GET", "me/games", "").refused(401, "unauthenticated");
    }
}

#[test]
fn a_guests_registration_can_be_sent_again_but_only_with_its_name_and_password() {
    let server = Server::start();
    let (other, guest) = (server.sibling(), server.guest());
    let mut sessions = together(&[&guest, &guest.at(&other)], |guest| register(guest, "ada", PASSWORD).success());
    sessions.push(register(&guest, "ADA", PASSWORD).success());
    for session in sessions {
        assert_eq!(guest.signed_in(session).me(), json!({"id": guest.user()["id"], "username": "ada", "kind": "user"}));
    }
    for (name, password) in [("ada", "another password"), ("bob", PASSWORD)] {
        register(&guest, name, password).refused(401, "unauthenticated");
    }
}

#[test]
fn registering_with_an_accounts_token_leaves_that_account_alone() {
    let server = Server::start();
    let ada = server.account("ada");
    assert_ne!(register(&ada, "bob", PASSWORD).success()["user"]["id"], ada.user()["id"]);
    assert_eq!(&ada.me(), ada.user());
}

#[test]
fn a_new_password_ends_every_session() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let elsewhere = login(&server, "ada", PASSWORD).success();
    let change = |current, new| ada.call("PUT", "me/password", json!({"current": current, "new": new}));
    change("a wrong one", "a staple, too").refused(401, "unauthenticated");
    change(PASSWORD, "short").refused(422, "invalid_request");
    assert_eq!(change(PASSWORD, "a staple, too").status, 204);

    for (session, status) in [(&ada.session, 401), (&elsewhere, 401), (&bob.session, 200)] {
        assert_eq!(ada.call("POST", "auth/refresh", json!({"refresh_token": session["refresh_token"]})).status, status);
    }
    login(&server, "ada", PASSWORD).refused(401, "unauthenticated");
    assert_eq!(login(&server, "ada", "a staple, too").status, 200);
}

#[test]
fn the_database_and_the_log_hold_no_password_and_no_refresh_token() {
    let server = Server::start();
    let (ada, _bob, mut sql) = (server.account("ada"), server.account("bob"), server.database().connect());
    let hashes = sql.query("SELECT DISTINCT password_hash FROM users WHERE kind = 'user'", &[]).unwrap();
    assert_eq!(hashes.len(), 2, "equal passwords are salted apart");
    assert!(hashes.iter().all(|row| row.get::<_, &str>(0).starts_with("$argon2id$v=19$m=19456,t=2,p=1$")));

    let token = ada.session["refresh_token"].as_str().unwrap();
    assert_eq!(
        sql.query("SELECT FROM refresh_tokens WHERE sha256 = sha256($1)", &[&token.as_bytes()]).unwrap().len(),
        1
    );
    let dump: String = sql.query_one("SELECT schema_to_xml('public', true, false, '')::text", &[]).unwrap().get(0);
    let kept = dump + &server.log();
    assert!(kept.contains("argon2id") && !kept.contains(PASSWORD) && !kept.contains(token));
}
