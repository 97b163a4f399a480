use serde_json::json;
use stratego_tests::{Client, Match, PASSWORD, Server, at_once};

use super::support::{log_in, recover, refresh, shut_out};

const NEW: &str = "another password";

fn make_code(client: &Client) -> String {
    let answer = client.call("POST", "me/recovery", json!({"password": PASSWORD}));
    assert_eq!(answer.status, 201);
    answer.json()["code"].as_str().unwrap().to_owned()
}

#[test]
fn a_new_password_shuts_out_other_sessions_on_every_server_and_ends_their_streams() {
    let server = Server::start();
    let (other, first) = (server.sibling(), server.account("ada"));
    let (ada, program) = (first.signed_in(refresh(&first).success()), first.lasting().at(&other));
    let thief = other.anonymous().signed_in(log_in(&other, "ada", PASSWORD).success());
    let (game, stream) = (Match::endless_between(&ada, &server.guest(), json!({})), thief.stream("me/stream"));

    ada.put("me/password", json!({"current": PASSWORD, "new": NEW}));
    thief.call("POST", "me/tokens", json!({"name": "back door"})).refused(401, "unauthenticated");
    assert!(stream.count() <= 1);
    thief.send("POST", &game.at("resign"), "").refused(401, "unauthenticated");
    for kept in [&ada, &first, &ada.at(&other), &program] {
        assert_eq!(kept.get(&game.path)["you"], "red");
    }

    let next = other.anonymous().signed_in(log_in(&other, "ada", NEW).success());
    next.put("me/password", json!({"current": NEW, "new": PASSWORD}));
    shut_out(&ada).refused(401, "unauthenticated");
}

#[test]
fn a_token_that_was_checked_is_not_looked_up_again() {
    let server = Server::start();
    let ada = server.account("ada");
    let clients = [ada.lasting(), ada];
    clients.iter().for_each(|client| drop(client.get("rulesets")));
    let mut sql = server.database().connect();
    sql.batch_execute("BEGIN; LOCK users, sessions, program_tokens").unwrap();
    clients.iter().for_each(|client| drop(client.get("rulesets")));
}

#[test]
fn a_change_of_password_cancels_the_code() {
    let server = Server::start();
    let ada = server.account("ada");
    let code = make_code(&ada);
    ada.put("me/password", json!({"current": PASSWORD, "new": NEW}));
    recover(&server, "ada", &code, "the thief's password").refused(401, "unauthenticated");
    log_in(&server, "ada", NEW).success();
}

#[test]
fn a_code_sets_a_password_once_and_ends_every_other_way_in() {
    let server = Server::start();
    let (other, ada) = (server.sibling(), server.account("ada"));
    let clients = [ada.lasting().at(&other), ada.at(&other)];
    clients.iter().for_each(|client| drop(client.get("me/games")));
    recover(&server, "ada", "", NEW).refused(401, "unauthenticated");
    ada.call("POST", "me/recovery", json!({"password": NEW})).refused(401, "unauthenticated");
    let (replaced, code) = (make_code(&ada), make_code(&ada));
    assert_eq!(server.count(&format!("users WHERE users::text LIKE '%{}%'", &code[..5])), 0);

    let refusal = recover(&server, "ada", &replaced, NEW).refused(401, "unauthenticated");
    assert_eq!(recover(&server, "nobody", &code, NEW).refused(401, "unauthenticated"), refusal);
    recover(&server, "ada", &code, "short").refused(422, "invalid_request");
    let by_hand = code.to_lowercase().replace('-', " ");
    let mut answers = at_once(3, |_| recover(&server, "ADA", &by_hand, NEW));
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(answers.iter().map(|answer| answer.status).collect::<Vec<_>>(), [200, 401, 401]);

    assert_eq!(&other.anonymous().signed_in(answers[0].json()).me(), ada.user());
    clients.iter().for_each(|client| drop(shut_out(client).refused(401, "unauthenticated")));
    assert_eq!(
        [refresh(&ada), log_in(&server, "ada", PASSWORD), log_in(&server, "ada", NEW)].map(|it| it.status),
        [401, 401, 200]
    );
}
