//! OAuth's authorisation code. The page, and a real client library, are tested in `tests/browser`.

use std::collections::HashMap;

use serde_json::{Value, json};
use stratego_tests::{Client, DAY, Launch, MINUTE, Page, Response, Server, at_once, column, eventually};
use url::{Url, form_urlencoded::Serializer};

/// The pair of RFC 7636, appendix B.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
const BACK: &str = "https://app.example/back?tab=1";

fn request(changes: Value) -> Value {
    let mut request = json!({
        "response_type": "code", "client_id": "Pocket", "redirect_uri": BACK, "scope": "play",
        "code_challenge": CHALLENGE, "code_challenge_method": "S256", "prompt": "ignored",
    });
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    request
}

fn query_of(address: &Value) -> HashMap<String, String> {
    Url::parse(address.as_str().unwrap()).unwrap().query_pairs().into_owned().collect()
}

fn code_for(user: &Client) -> String {
    query_of(&user.post("me/authorizations", request(json!({})))["redirect"]).remove("code").unwrap()
}

fn exchange(server: &Server, code: &str, changes: &[(&str, &str)]) -> Response {
    let mut form = HashMap::from([
        ("grant_type", "authorization_code"),
        ("code", code),
        ("code_verifier", VERIFIER),
        ("client_id", "Pocket"),
        ("redirect_uri", BACK),
    ]);
    form.extend(changes.iter().copied());
    server.anonymous().send("POST", "/oauth/token", Serializer::new(String::new()).extend_pairs(form).finish())
}

fn sign_in(server: &Server, user: &Client) -> Client {
    server.anonymous().bearing(exchange(server, &code_for(user), &[]).success()["access_token"].as_str().unwrap())
}

#[track_caller]
fn assert_error(response: Response, error: &str) {
    assert_eq!((response.status, &response.json()["error"]), (400, &json!(error)), "{}", response.text);
}

#[test]
fn the_manuals_example_runs() {
    Page::read("docs/apps.md").run(&Launch::with_limits().start());
}

#[test]
fn the_metadata_and_each_answer_name_the_public_address() {
    let server = Launch::on_new_database().set("STRATEGO_PUBLIC_URL", "https://Stratego.example:443/").start();
    let metadata = server.anonymous().get("/.well-known/oauth-authorization-server");
    assert_eq!(metadata["issuer"], "https://stratego.example");
    assert_eq!(metadata["token_endpoint"], "https://stratego.example/oauth/token");
    let asked = request(json!({"state": "a b&c=#"}));
    let allowed = query_of(&server.guest().post("me/authorizations", asked.clone())["redirect"]);
    let refused = query_of(&server.anonymous().post("authorizations/preview", asked)["refusal"]);
    for answer in [&allowed, &refused] {
        assert_eq!([&answer["iss"], &answer["state"], &answer["tab"]], ["https://stratego.example", "a b&c=#", "1"]);
    }
    assert_eq!((refused["error"].as_str(), refused.get("code")), ("access_denied", None));
    let with_path = Launch::on_new_database().set("STRATEGO_PUBLIC_URL", "https://example.org/stratego").try_start();
    assert!(with_path.err().unwrap().contains("without a path"));
}

#[test]
fn a_code_goes_only_where_others_cannot_read_it_and_the_user_is_shown_where() {
    let server = Server::start();
    let ada = server.guest();
    for (redirect_uri, app) in [
        ("https://app.example:8443/a", "https://app.example:8443"),
        ("https://аpp.example/", "https://xn--pp-6kc.example"),
        ("http://127.0.0.1:49152/a", "http://127.0.0.1"),
        ("http://[::1]/", "http://[::1]"),
        ("org.example.pocket://bank.example/back", "org.example.pocket:"),
    ] {
        assert_eq!(ada.post("authorizations/preview", request(json!({"redirect_uri": redirect_uri})))["app"], app);
    }
    let unsafe_addresses = [
        "http://app.example/",
        "http://localhost.app.example/",
        "javascript:alert(1.5)",
        "data:text/html,a.b",
        "pocket://back",
        "/back",
        "https://app.example/?code=1",
        "https://app.example/#a",
        "https://bank.example@app.example/",
    ];
    let others = [
        ("response_type", "token"),
        ("code_challenge_method", "plain"),
        ("code_challenge", ""),
        ("scope", "play admin"),
        ("client_id", "a\nb"),
        ("state", &"s".repeat(2001)),
    ];
    for (field, value) in unsafe_addresses.map(|address| ("redirect_uri", address)).into_iter().chain(others) {
        for route in ["authorizations/preview", "me/authorizations"] {
            let refusal = ada.call("POST", route, request(json!({field: value})));
            assert_eq!((refusal.status, &refusal.json()["field"]), (422, &json!(field)), "{value}");
        }
    }
    assert_eq!(server.count("program_tokens"), 0);
    let page = server.anonymous().with("Origin", "https://app.example").send("GET", "/oauth/authorize?a=b", "");
    let headers = ["x-frame-options", "referrer-policy", "access-control-allow-origin"].map(|name| page.header(name));
    assert_eq!((page.status, headers), (200, [Some("DENY"), Some("no-referrer"), None]));
}

#[test]
fn a_code_works_for_a_minute_and_only_with_all_that_it_was_made_for() {
    let server = Server::start();
    let ada = server.account("ada");
    let (code, late) = (code_for(&ada), code_for(&ada));
    assert_eq!(ada.all("me/tokens"), [] as [Value; 0]);
    let wrong = [
        ("code", "x"),
        ("code_verifier", CHALLENGE),
        ("client_id", "Other"),
        ("redirect_uri", "https://app.example/back"),
    ];
    wrong.iter().for_each(|&change| assert_error(exchange(&server, &code, &[change]), "invalid_grant"));
    assert_error(exchange(&server, &code, &[("grant_type", "password")]), "unsupported_grant_type");
    for form in ["", "{}", "grant_type=authorization_code&code=x", "grant_type=a&grant_type=b"] {
        assert_error(server.anonymous().send("POST", "/oauth/token", form), "invalid_request");
    }

    let answer = exchange(&server.sibling(), &code, &[("client_secret", "")]);
    assert_eq!((answer.header("cache-control"), &answer.json()["scope"]), (Some("no-store"), &json!("read play")));
    let app = server.anonymous().bearing(answer.json()["access_token"].as_str().unwrap());
    // Whoever has seen only the code cannot revoke the token.
    assert_error(exchange(&server, &code, &[wrong[1]]), "invalid_grant");
    assert_eq!(app.get("me")["username"], "ada");
    let listed = json!(ada.all("me/tokens"));
    assert_eq!((column(&listed, "name"), column(&listed, "app")), (json!(["Pocket"]), json!(["https://app.example"])));

    server.skip(MINUTE);
    assert_error(exchange(&server, &late, &[]), "invalid_grant");
    server.skip(364 * DAY);
    app.get("me");
    server.skip(DAY);
    app.send("GET", "me", "").refused(401, "token_expired");
}

#[test]
fn of_many_exchanges_at_once_one_succeeds_and_the_others_revoke_its_token() {
    let server = Server::start();
    let (servers, code) = ([&server, &server.sibling()], code_for(&server.guest()));
    let answers = at_once(8, |turn| exchange(servers[turn % 2], &code, &[]).json());
    let tokens: Vec<&str> = answers.iter().filter_map(|answer| answer["access_token"].as_str()).collect();
    assert_eq!(tokens.len(), 1, "{answers:?}");
    server.anonymous().bearing(tokens[0]).send("GET", "me", "").refused(401, "unauthenticated");
}

#[test]
fn an_app_revokes_its_own_token_on_every_server() {
    let server = Server::start();
    let (ada, other) = (server.account("ada"), server.sibling());
    let app = sign_in(&server, &ada).at(&other);
    app.get("me");
    let revoke =
        |token: &str| server.anonymous().send("POST", "/oauth/revoke", format!("token={token}&client_id=Pocket"));
    assert_eq!([app.bearer(), app.bearer(), "unknown"].map(|token| revoke(token).status), [200; 3]);
    eventually("it is refused", || (app.send("GET", "me", "").status == 401).then_some(()));
    assert_error(revoke(ada.bearer()), "unsupported_token_type");
    assert_error(server.anonymous().send("POST", "/oauth/revoke", ""), "invalid_request");
}

#[test]
fn signing_in_again_and_again_never_uses_up_the_accounts_tokens() {
    let server = Launch::with_limits().start();
    let ada = server.account("ada");
    let phone = sign_in(&server, &ada);
    phone.get("me");
    (0..10).for_each(|_| drop(sign_in(&server, &ada)));
    (0..15).for_each(|_| drop(ada.lasting()));
    sign_in(&server, &ada);
    assert_eq!(ada.all("me/tokens").len(), 20);
    phone.get("me");
    ada.call("POST", "me/authorizations", request(json!({"client_id": "Other"}))).refused(403, "quota_exceeded");
}
