//! Every route of the OpenAPI document says which lane it uses and what it is charged. The server goes by that lane,
//! and in a debug build it panics if a route is charged anything else.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use stratego_tests::Server;

const PLAY: &str = "
    POST /games/{id}/moves, POST /games/{id}/resign, POST /games/{id}/claim, POST /games/{id}/draw/offer,
    POST /games/{id}/draw/accept, POST /games/{id}/draw/decline, POST /games/{id}/ready, PUT /games/{id}/setup,
    PUT /games/{id}/setup/{square}, DELETE /games/{id}/setup/{square}, GET /games/{id}, GET /games/{id}/stream,
    GET /me/stream, GET /socket";

/// Each replaces what is there, adds what was paid for earlier, stores nothing, or is for administrators.
const WRITES_WITHOUT_STORAGE: &str = "
    POST /auth/refresh, POST /auth/logout, POST /auth/recover, PUT /me/password, POST /me/recovery, POST /me/delete,
    POST /setups/fill, PATCH /games/{id}, POST /games/{id}/abort, POST /games/{id}/resign, POST /games/{id}/claim,
    POST /games/{id}/draw/accept, POST /games/{id}/draw/decline, PUT /games/{id}/setup/{square},
    POST /tournaments/{id}/withdraw, POST /tournaments/{id}/check-in, PATCH /admin/users/{username},
    POST /admin/users/{username}/recovery, PATCH /admin/reports/{id}, PUT /admin/site, PATCH /me,
    POST /authorizations/preview, POST /setups/review, POST /games/{id}/replay/{ply}/judge";

#[test]
fn each_route_has_said_which_lane_it_uses_and_what_it_is_charged() {
    let document = Server::start().anonymous().get("/openapi.json");
    let mut costs = Vec::new();
    for (template, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let route = format!("{} {}", method.to_uppercase(), template.trim_start_matches("/api/v1"));
            let cost = &operation["x-cost"];
            let is_charged = cost["charges"].as_array().is_some_and(|charges| !charges.is_empty());
            assert!(cost["lane"].is_string() && is_charged, "{route} has no `x-cost`, or is charged nothing");
            costs.push((route, cost));
        }
    }
    let routes = |fits: &dyn Fn(&str, &Value) -> bool| -> BTreeSet<&str> {
        costs.iter().filter(|(route, cost)| fits(route, cost)).map(|(route, _)| route.as_str()).collect()
    };
    let listed = |routes: &'static str| routes.split(',').map(str::trim).collect();
    assert_eq!(routes(&|_, cost| cost["lane"] == "play"), listed(PLAY));
    let is_free = |cost: &Value| !cost["charges"].as_array().unwrap().contains(&json!("storage"));
    assert_eq!(routes(&|route, cost| route.starts_with('P') && is_free(cost)), listed(WRITES_WITHOUT_STORAGE));
}
