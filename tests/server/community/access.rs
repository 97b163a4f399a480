//! Every route of the OpenAPI document against every kind of caller.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use stratego_tests::{PASSWORD, Server};

use super::support::{administrator, moderate};

/// What nobody, a guest, a user, an administrator's program, an administrator, a suspended account and a deleted one
/// get: `+` is let in, `u` is `unauthenticated`, `f` is `forbidden` and `s` is `suspended`. Then the scope that a
/// program's token needs there, unless the route takes no token or none of a program.
const ROUTES: [(&str, &str, &str); 12] = [
    (
        "+++++++",
        "",
        "GET /healthz, GET /readyz, POST /auth/guest, POST /auth/login, POST /auth/refresh, POST /auth/logout,
         POST /auth/recover",
    ),
    (
        "+++++su",
        "read",
        "GET /rulesets, POST /setups/fill, GET /games, GET /games/{id}, GET /games/{id}/events, GET /games/{id}/stream,
         GET /games/{id}/replay, GET /games/{id}/replay/{ply}, GET /games/{id}/export, GET /exports,
         GET /games/{id}/replay/{ply}/beliefs, GET /games/{id}/chances, GET /games/{id}/analysis, GET /explorer/setups,
         GET /users, GET /users/{username}, GET /users/{username}/ratings/{ruleset}, GET /leaderboard,
         GET /users/{username}/against/{opponent}, GET /tournaments, GET /tournaments/{id},
         GET /tournaments/{id}/rounds/{n}, GET /tournaments/{id}/standings, GET /tournaments/{id}/log,
         GET /socket, GET /site, GET /push/key, POST /authorizations/preview, POST /setups/review,
         POST /games/{id}/replay/{ply}/judge",
    ),
    ("+++f+su", "", "POST /auth/register"),
    (
        "u++++su",
        "read",
        "GET /me, GET /me/games, GET /me/stream, GET /me/exports, GET /me/explorer/setups, GET /me/setups,
         GET /me/setups/{name}",
    ),
    (
        "u++++su",
        "play",
        "PATCH /me, PUT /me/setups/{name}, DELETE /me/setups/{name}, GET /me/push, POST /me/push, DELETE /me/push/{id},
         POST /games, POST /games/match, POST /games/{id}/join, POST /games/{id}/abort,
         PUT /games/{id}/setup, PUT /games/{id}/setup/{square}, DELETE /games/{id}/setup/{square}, POST /games/{id}/ready,
         POST /games/{id}/moves, POST /games/{id}/resign, POST /games/{id}/claim, POST /games/{id}/rematch,
         POST /games/{id}/draw/offer, POST /games/{id}/draw/accept, POST /games/{id}/draw/decline",
    ),
    (
        "u++++su",
        "study",
        "POST /imports, POST /imports/archive, PATCH /games/{id}, DELETE /games/{id}, POST /games/{id}/analysis",
    ),
    (
        "u++++su",
        "chat",
        "GET /me/blocks, PUT /me/blocks/{username}, DELETE /me/blocks/{username}, POST /reports, GET /games/{id}/chat,
         POST /games/{id}/chat, PUT /games/{id}/chat/mute, DELETE /games/{id}/chat/mute,
         GET /tournaments/{id}/rounds/{n}/boards/{board}/chat, POST /tournaments/{id}/rounds/{n}/boards/{board}/chat,
         PUT /tournaments/{id}/rounds/{n}/boards/{board}/chat/mute,
         DELETE /tournaments/{id}/rounds/{n}/boards/{board}/chat/mute",
    ),
    ("uf+++su", "play", "POST /tournaments/{id}/join, POST /tournaments/{id}/withdraw, POST /tournaments/{id}/check-in"),
    (
        "uf+++su",
        "organise",
        "POST /tournaments, PATCH /tournaments/{id}, DELETE /tournaments/{id}/players/{username},
         POST /tournaments/{id}/rounds, POST /tournaments/{id}/end, PUT /tournaments/{id}/rounds/{n}/boards/{board},
         PUT /tournaments/{id}/arbiters/{username}, DELETE /tournaments/{id}/arbiters/{username},
         POST /tournaments/{id}/players, PATCH /tournaments/{id}/players/{username}, GET /tournaments/{id}/proposal,
         DELETE /tournaments/{id}/rounds/{n}",
    ),
    ("u++f+su", "", "GET /me/tokens, POST /me/tokens, DELETE /me/tokens/{id}, POST /me/authorizations, POST /me/delete"),
    ("uf+f+su", "", "PUT /me/password, POST /me/recovery"),
    (
        "ufff+su",
        "",
        "PATCH /admin/users/{username}, POST /admin/users/{username}/recovery, GET /admin/log,
         GET /admin/users, GET /admin/users/{username}, DELETE /admin/users/{username}/imports, GET /admin/reports,
         PATCH /admin/reports/{id}, PUT /admin/site, DELETE /admin/tournaments/{id}/reasons",
    ),
];
const SCOPES: [&str; 5] = ["read", "play", "study", "organise", "chat"];

/// The path and the body of the document's own example.
fn example(path: &str, operation: &Value, document: &Value) -> (String, Value) {
    let in_path = operation["parameters"].as_array().into_iter().flatten().filter(|it| it["in"] == "path");
    let path = in_path.fold(path.to_owned(), |path, parameter| {
        let value = parameter["example"].to_string().trim_matches('"').replace(' ', "%20");
        path.replace(&format!("{{{}}}", parameter["name"].as_str().unwrap()), &value)
    });
    let schema = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str();
    (path, schema.map_or(json!({}), |schema| document.pointer(&schema[1..]).unwrap()["examples"][0].clone()))
}

#[test]
fn each_route_admits_the_callers_that_it_is_for_and_no_others() {
    let server = Server::start();
    let (admin, suspended, deleted) = (administrator(&server, "root"), server.account("rude"), server.account("gone"));
    moderate(&admin, "rude", json!({"suspended": true, "reason": "rude"})).success();
    deleted.post("me/delete", json!({"password": PASSWORD}));
    let (user, program, document) = (server.account("user"), admin.lasting(), admin.get("/openapi.json"));
    let scoped = SCOPES.map(|scope| admin.scoped(&[scope]));

    let mut found = BTreeMap::new();
    for (template, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let (method, (path, body)) = (method.to_uppercase(), example(template, operation, &document));
            // A guest is new each time, since it can register or delete itself without its password.
            let callers = [&server.anonymous(), &server.guest(), &user, &program, &admin, &suspended, &deleted];
            let marks = callers.map(|caller| match caller.problem(&method, &path, &body) {
                Some(problem) if problem["status"].as_u64() >= Some(500) => '!',
                Some(problem) if problem["code"] == "forbidden" => 'f',
                Some(problem) if problem["code"] == "suspended" => 's',
                // A wrong password in the example is `unauthenticated` too, but in other words.
                Some(problem) if Some(&problem) == caller.problem("GET", "me", &body).as_ref() => 'u',
                _ => '+',
            });
            let refusals =
                scoped.iter().map(|token| token.problem(&method, &path, &body).filter(|it| it["code"] == "forbidden"));
            let mut schemes = operation["security"].as_array().into_iter().flatten();
            let needed = schemes.find_map(|scheme| scheme["oauth"][0].as_str()).unwrap_or_default();
            for (scope, refusal) in SCOPES.into_iter().zip(refusals) {
                let is_allowed = operation["security"].is_null() || [scope, "read"].contains(&needed);
                assert_eq!(refusal.is_none(), is_allowed, "{method} {template} with {scope}");
                assert!(refusal.is_none_or(|problem| problem["detail"].as_str().unwrap().contains(needed)));
            }
            found.insert(
                format!("{method} {}", template.trim_start_matches("/api/v1")),
                (String::from_iter(marks), needed),
            );
        }
    }
    let mut wrong = Vec::new();
    for (marks, scope, routes) in ROUTES {
        let listed = routes.split(',').map(str::trim).map(|route| (route, found.remove(route)));
        wrong.extend(listed.filter(|(_, found)| *found != Some((marks.to_owned(), scope))));
    }
    assert!(wrong.is_empty() && found.is_empty(), "not as listed: {wrong:?}\nmissing from the table: {found:?}");
}
