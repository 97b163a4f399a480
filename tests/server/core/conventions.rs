use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Match, Server, path_of};

use super::support::{fields, ranks};

#[test]
fn a_body_is_json_whatever_it_is_called_and_may_be_empty_or_have_a_byte_order_mark() {
    let server = Server::start();
    let guest = server.guest();
    for kind in ["application/x-www-form-urlencoded", "text/plain; charset=utf-16", "nonsense"] {
        let game = guest.with("Content-Type", kind).send("POST", "games", r#"{"ruleset": "duel"}"#).success();
        assert_eq!(game["ruleset"], "duel");
    }
    for (body, ruleset) in [("", "classic"), (" \r\n", "classic"), ("\u{feff}{\"ruleset\": \"duel\"}\r\n", "duel")] {
        assert_eq!(guest.send("POST", "games", body).success()["ruleset"], ruleset);
    }
}

#[test]
fn what_is_not_json_is_malformed_and_what_is_not_an_object_is_invalid() {
    let server = Server::start();
    let guest = server.guest();
    for body in [&b"{"[..], b"ruleset=duel", b"{} {}", b"{'side': 'red'}", b"{\"side\": \"\xff\"}", b"\xff\xfe{\0}\0"] {
        guest.send("POST", "games", body).refused(400, "malformed_request");
    }
    for body in ["[]", "null", "7", "\"duel\""] {
        guest.send("POST", "games", body).refused(422, "invalid_request");
    }
    assert_eq!(guest.get("me/games"), json!({"items": [], "next": null}));
}

#[test]
fn an_unknown_missing_or_mistyped_field_or_parameter_is_refused_by_name() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    for (method, path, body, name) in [
        ("POST", "games", json!({"colour": "red"}), "colour"),
        ("POST", "games", json!({"rules": {"moats": true}}), "moats"),
        ("POST", "games", json!({"rules": {"lakes": "yes"}}), "rules.lakes"),
        ("POST", "auth/guest", json!({"name": "ada"}), "name"),
        ("POST", &game.at("resign"), json!({"really": true}), "really"),
        ("POST", &game.at("moves"), json!({"from": "a1"}), "`to`"),
        ("POST", &game.at("moves"), json!({"from": "k1", "to": "a2"}), "k1"),
        ("POST", &game.at("resign?really=1"), json!({}), "really"),
        ("GET", "games?state=waiting", json!({}), "state"),
        ("GET", "games?status=over", json!({}), "status"),
        ("GET", "me?verbose", json!({}), "verbose"),
    ] {
        let detail = game.players.red.call(method, path, body).refused(422, "invalid_request");
        assert!(detail.contains(name), "{path}: {detail}");
    }
    assert_eq!(game.view(Side::Red)["version"], 6);
}

#[test]
fn input_matches_in_any_case_and_output_is_canonical() {
    let server = Server::start();
    let (ada, _bob) = (server.account("ada"), server.account("Bob"));
    let game = ada.post("games", json!({"ruleset": " Animals ", "side": "BLUE ", "opponent": {"user": " bOB"}}));
    assert_eq!(json!([game["ruleset"], game["you"], game["invited"]["username"]]), json!(["animals", "blue", "Bob"]));
    ada.put(&format!("{}/setup", path_of(&game)), json!({"pieces": {" A10": "Apple ", "b10": "MARSHAL"}}));
    let view = ada.put(&format!("{}/setup/%20C10", path_of(&game)), json!({"rank": "trap"}));
    assert_eq!(ranks(&view), json!({"a10": "flag", "b10": "marshal", "c10": "bomb"}));
}

#[test]
fn an_unknown_route_is_404_and_a_wrong_method_is_405_with_the_right_ones() {
    let server = Server::start();
    let (guest, nobodys) = (server.guest(), format!("games/{}", uuid::Uuid::new_v4()));
    for path in ["/api/v2/games", "chess", "games/7", "games/7/events", &nobodys, "/docs/missing.js"] {
        let answer = guest.send("GET", path, "");
        answer.refused(404, "not_found");
        assert_eq!(fields(&answer.json()), "code detail field limit rule status suspension title type");
    }
    for (method, path, allowed) in [
        ("DELETE", "games", "GET, POST"),
        ("GET", "auth/guest", "POST"),
        ("GET", &format!("{nobodys}/moves"), "POST"),
        ("POST", "/healthz", "GET"),
        ("POST", "/openapi.json", "GET"),
        ("POST", "/docs", "GET"),
    ] {
        let answer = guest.send(method, path, "");
        answer.refused(405, "method_not_allowed");
        assert_eq!(answer.header("allow"), Some(allowed), "{path}");
    }
}

#[test]
fn a_problems_type_leads_to_a_page_about_it() {
    let server = Server::start();
    let client = server.anonymous();
    for (code, example) in client.get("/openapi.json")["components"]["examples"].as_object().unwrap() {
        let (path, title) = (example["value"]["type"].as_str().unwrap(), example["value"]["title"].as_str().unwrap());
        let page = client.send("GET", path, "").text;
        assert!(page.starts_with(title) && page.contains(code), "{path}: {page}");
    }
    assert_eq!(client.send("GET", "me", "").json()["type"], "/problems/unauthenticated");
    client.send("GET", "/problems/none", "").refused(404, "not_found");
    client.send("POST", "/problems/blocked", "").refused(405, "method_not_allowed");
}

#[test]
fn a_body_may_have_64_kib_and_not_a_byte_more() {
    let server = Server::start();
    let (guest, padded) = (server.guest(), |size: usize| "{}".to_owned() + &" ".repeat(size - 2));
    assert_eq!(guest.send("POST", "games", padded(64 * 1024)).status, 201);
    assert!(guest.send("POST", "games", padded(64 * 1024 + 1)).refused(413, "too_large").contains("64 KiB"));
}

#[test]
fn a_browser_on_any_origin_may_call_and_nothing_is_cached() {
    let server = Server::start();
    let browser = server.guest().with("Origin", "https://example.org");
    let asking = browser.with("Access-Control-Request-Method", "PUT");
    let preflight = asking.with("Access-Control-Request-Headers", "authorization").send("OPTIONS", "games/7/setup", "");
    assert_eq!((preflight.status, preflight.header("access-control-allow-headers")), (204, Some("authorization")));
    assert!(preflight.header("access-control-allow-methods").unwrap().contains("PUT"));
    assert_eq!(preflight.header("access-control-allow-origin"), Some("*"));
    let refusals = ["chess", "me?x=1"].map(|path| browser.send("GET", path, ""));
    for answer in [browser.send("POST", "games", ""), browser.send("GET", "me", "")].iter().chain(&refusals) {
        assert_eq!(answer.header("access-control-allow-origin"), Some("*"));
        let mut exposed: Vec<_> = answer.header("access-control-expose-headers").unwrap().split(", ").collect();
        exposed.sort_unstable();
        assert_eq!(exposed, ["etag", "location", "retry-after", "x-request-id"]);
        assert_eq!(answer.header("cache-control"), Some("no-store"));
        assert_eq!(answer.header("set-cookie"), None);
    }
}

#[test]
fn head_answers_like_get_without_the_body() {
    let server = Server::start();
    let guest = server.guest();
    for path in ["/healthz", "/readyz", "/openapi.json", "me", "rulesets", "games/7", "games?x=1"] {
        let (head, get) = (guest.send("HEAD", path, ""), guest.send("GET", path, ""));
        assert_eq!((head.status, head.text.as_str()), (get.status, ""), "{path}");
        assert_eq!(head.header("content-length"), Some(get.text.len().to_string().as_str()), "{path}");
    }
}
