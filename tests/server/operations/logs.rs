use serde_json::{Value, json};
use stratego_engine::Rank;
use stratego_tests::{Launch, Match, PASSWORD, Response, Server, assert_says};

fn logging(filter: &str) -> Launch {
    Launch::on_new_database().set("STRATEGO_LOG", filter).set("STRATEGO_LOG_FORMAT", "json")
}

fn request_id(answer: &Response) -> &str {
    answer.header("x-request-id").unwrap()
}

/// Spoils a setup in a game's log, and asks for that.
fn provoke_a_500(server: &Server, game: &Match) -> Response {
    let spoil = "UPDATE events SET event = json_build_array(event) WHERE seq = 4";
    server.database().tamper(&format!("{spoil} AND game_id = '{}'", game.id()));
    let answer = game.players.blue.send("GET", &game.at("events"), "");
    answer.refused(500, "internal");
    answer
}

/// A game whose setups have left the cache's tail of events.
fn long_game(server: &Server) -> Match {
    let game = Match::endless(server, json!({}));
    (0..8).for_each(|ply| drop(game.shuttle(ply)));
    game
}

#[test]
fn by_default_only_a_500_is_logged_with_its_cause_and_the_id_of_its_answer() {
    let server = Server::start();
    let game = long_game(&server);
    server.anonymous().send("GET", "me", "").refused(401, "unauthenticated");
    assert_eq!(server.log(), "");
    let answer = provoke_a_500(&server, &game);
    let log = server.log();
    let [cause, request] = log.lines().collect::<Vec<_>>().try_into().unwrap();
    assert_says(cause, &["ERROR", request_id(&answer), game.id(), "event 4"]);
    assert_says(request, &["ERROR", request_id(&answer), "/api/v1/games/{id}/events", "status=500"]);
}

#[test]
fn on_demand_each_request_has_a_line_of_json_with_an_id_of_its_own() {
    let server = logging("stratego_api::requests=debug").start();
    let game = Match::endless(&server, json!({}));
    let refused = game.players.blue.call("POST", &game.at("moves"), Match::shuttle_move(0));
    let lost = server.anonymous().with("X-Request-Id", "mine").send("GET", "/nowhere", "");
    let lines: Vec<Value> = server.log().lines().map(|line| line.parse().unwrap()).collect();
    let facts = |answer| {
        let [line] = lines.iter().filter(|line| line["request_id"] == request_id(answer)).collect::<Vec<_>>()[..]
        else {
            panic!("{lines:?}")
        };
        assert!(line["ms"].is_number() && line["timestamp"].is_string(), "{line}");
        json!([line["method"], line["route"], line["game"], line["status"], line["code"]])
    };
    assert_eq!(facts(&refused), json!(["POST", "/api/v1/games/{id}/moves", game.id(), 409, "not_your_turn"]));
    assert_eq!(facts(&lost), json!(["GET", "none", null, 404, "not_found"]));
    assert_ne!(request_id(&lost), "mine");
}

#[test]
fn the_fullest_log_has_no_token_password_or_rank() {
    let server = logging("trace").start();
    let (ada, new_password) = (server.account("ada"), "hunter2-hunter2");
    let program = ada.post("me/tokens", json!({"name": "bot"}));
    let renewed = ada.post("auth/refresh", json!({"refresh_token": ada.session["refresh_token"]}));
    ada.put("me/password", json!({"current": PASSWORD, "new": new_password}));
    let key = server.database().connect().query_one("SELECT jwt_secret FROM installation", &[]).unwrap();
    let tokens = [&ada.session, &renewed].into_iter().flat_map(|it| [&it["access_token"], &it["refresh_token"]]);
    let mut secrets: Vec<&str> = tokens.chain([&program["token"]]).map(|token| token.as_str().unwrap()).collect();
    let row = "M9SBBBBBBF";
    secrets.extend([key.get(0), new_password, row]);

    // Wherever a client may put one by mistake.
    for secret in &secrets {
        for path in ["me?access_token=*", "me?*", "games?cursor=*", "games/*", "games/*/stream", "users/*", "/*"] {
            assert!(ada.send("GET", &path.replace('*', secret), "").status >= 400, "{path}");
        }
        ada.bearing(secret).with("Idempotency-Key", secret).with("User-Agent", secret).send("POST", "games", "");
        ada.call("POST", "auth/login", json!({"username": secret, "password": secret})).refused(401, "unauthenticated");
        assert!(ada.send("POST", "auth/login", format!("{{\"{secret}\": {secret}")).status >= 400);
    }
    ada.put("me/setups/mine", json!({"rows": ["4444333335", "2222222255", "5666677788", row]}));
    let draft = Match::seated(&ada, &server.guest(), json!({}));
    ada.put(&draft.at("setup"), json!({"saved": "mine"}));
    ada.call("PUT", &draft.at("setup/a4"), json!({"rank": "marshal"})).refused(422, "invalid_setup");
    provoke_a_500(&server, &long_game(&server));

    let log = server.log();
    assert_says(&log, &["/api/v1/me/password", "invalid_setup", "internal error"]);
    let hidden = secrets.into_iter().chain(["correct horse", "argon2"]).chain(Rank::ALL.iter().map(|rank| rank.name()));
    for secret in hidden {
        assert_eq!(log.lines().find(|line| line.contains(secret)), None, "{secret}");
    }
}
