//! Input that is well-formed and that nobody means. It must never be the server's fault.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Match, PASSWORD, Response, Server};

#[track_caller]
fn assert_survived(answer: &Response, request: &str) {
    let is_problem = answer.header("content-type") == Some("application/problem+json");
    assert!(answer.status < 300 || answer.status < 500 && is_problem, "{request:.200}: {:.200}", answer.text);
}

#[test]
fn no_value_in_a_body_is_an_internal_error() {
    let server = Server::start();
    let (ada, playing) = (server.account("ada"), Match::endless(&server, json!({})));
    let setting_up = Match::seated(&ada, &server.guest(), json!({}));
    let (setup, square, moves) = (setting_up.at("setup"), setting_up.at("setup/a1"), playing.at("moves"));
    let (ada, mover) = (&ada, &playing.players.red);
    let places = [
        (&server.anonymous(), "POST", "auth/register", json!({"username": "@", "password": PASSWORD})),
        (ada, "POST", "auth/login", json!({"username": "@", "password": PASSWORD})),
        (ada, "POST", "auth/login", json!({"username": "ada", "password": "@"})),
        (ada, "POST", "auth/refresh", json!({"refresh_token": "@"})),
        (ada, "POST", "auth/logout", json!({"refresh_token": "@"})),
        (ada, "PUT", "me/password", json!({"current": "wrong", "new": "@"})),
        (ada, "POST", "games", json!({"@": 1})),
        (ada, "POST", "games", json!({"ruleset": "@"})),
        (ada, "POST", "games", json!({"opponent": {"user": "@"}})),
        (ada, "POST", "games", json!({"clock": {"initial_s": "@", "increment_s": "@"}})),
        (ada, "POST", "games", json!({"clock": {"per_move_s": "@"}})),
        (ada, "POST", "games", json!({"rules": {"quiet_limit": "@"}})),
        (ada, "POST", "games", json!({"rules": {"army": {"flag": 1, "scout": "@", "miner": "@"}}})),
        (ada, "PUT", &setup, json!({"pieces": {"@": "flag"}})),
        (ada, "PUT", &setup, json!({"rows": ["@", "@", "@", "@"]})),
        (ada, "PUT", &setup, json!({"saved": "@"})),
        (ada, "PUT", &square, json!({"rank": "@"})),
        (mover, "POST", &moves, json!({"from": "@", "to": "a2"})),
        (mover, "POST", &moves, json!({"from": "j1", "to": "j2", "after_ply": "@"})),
    ];
    let texts = ["", "a\0a", "\0\0\0\0\0\0\0\0\0\0", "é1", "♞♞♞♞♞♞♞♞♞♞", "a'; --", &"♞".repeat(2000)];
    let numbers = "-1 0.5 255 65535 4294967295 18446744073709551616 1e999 null true {} \"\\ud800\"";
    let deep = ["[".repeat(5000) + &"]".repeat(5000), "{\"a\":".repeat(2000) + "1" + &"}".repeat(2000)];
    let values = texts.map(|text| json!(text).to_string()).into_iter();
    for (index, value) in values.chain(numbers.split(' ').map(str::to_owned)).chain(deep).enumerate() {
        for (place, (client, method, path, body)) in places.iter().enumerate() {
            let body = body.to_string().replace("\"@\"", &value);
            let client = client.with("Idempotency-Key", format!("{index} {place}"));
            assert_survived(&client.send(method, path, &body), &format!("{path} {body}"));
        }
    }
    assert_eq!(playing.view(Side::Red)["ply"], 0);
}

#[test]
fn no_value_in_a_path_or_a_query_is_an_internal_error() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    game.act(Side::Red, "resign");
    let document = server.anonymous().get("/openapi.json");
    let values = "%00 a%00a %ff %25 %2F %E2%99%9E -1 65535 2147483648 4294967295 -9223372036854775808 1e99 '";
    // A stream would not end.
    let paths = document["paths"].as_object().unwrap().iter().filter(|(path, _)| !path.ends_with("/stream"));
    for (path, methods) in paths {
        let path = path.replace("games/{id}", &game.path);
        for (method, operation) in methods.as_object().unwrap() {
            let parameters = operation["parameters"].as_array().map_or(&[][..], Vec::as_slice);
            for (parameter, value) in parameters.iter().flat_map(|it| values.split(' ').map(move |value| (it, value))) {
                let Some(target) = with_value(&path, parameter, value) else { continue };
                assert_survived(&game.players.red.send(&method.to_uppercase(), &target, ""), &target);
            }
        }
    }
}

/// The path with this parameter set, and 0 for any other in it.
fn with_value(path: &str, parameter: &Value, value: &str) -> Option<String> {
    let name = parameter["name"].as_str().unwrap();
    let placeholder = format!("{{{name}}}");
    let segment = |part| {
        if part == placeholder {
            value
        } else if str::starts_with(part, '{') {
            "0"
        } else {
            part
        }
    };
    let filled = path.split('/').map(segment).collect::<Vec<_>>().join("/");
    match parameter["in"].as_str() {
        Some("query") => Some(format!("{filled}?{name}={value}")),
        _ => path.contains(&placeholder).then_some(filled),
    }
}

#[test]
fn no_value_in_a_header_is_an_internal_error() {
    let server = Server::start();
    let guest = server.guest();
    for name in ["Authorization", "Accept", "Content-Type", "Idempotency-Key", "X-Forwarded-For"] {
        for value in [&b""[..], b"Bearer", b"Bearer ..", b"text/plain;q=NaN", &[b'x'; 9000]] {
            assert_survived(&guest.with(name, value).send("POST", "games", ""), name);
        }
    }
    // The client will not send these bytes as `Authorization`.
    for name in ["Accept", "Content-Type", "Idempotency-Key", "X-Forwarded-For"] {
        assert_survived(&guest.with(name, b"\xff\xfe").send("POST", "games", ""), name);
    }
}
