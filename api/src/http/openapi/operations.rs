//! What every operation has: its charges, its errors, and its headers.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{SCHEMAS, items, members_mut, referred};
use crate::http::{
    Code,
    limits::{Allowance, Cost},
};

pub(super) fn complete(document: &mut Value) {
    let (schemas, mut examples) = (document["components"]["schemas"].clone(), Map::new());
    for (path, methods) in members_mut(&mut document["paths"]) {
        for (method, operation) in members_mut(methods) {
            for (status, response) in members_mut(&mut operation["responses"]) {
                describe_success(status, response);
            }
            if let Some(body) = operation.get_mut("requestBody") {
                let schema = referred(&body["content"]["application/json"]["schema"]);
                body["required"] = schema.is_none_or(|name| schemas[name].get("required").is_some()).into();
            }
            allow_several_statuses(operation);
            complete_cost(operation);
            let codes = error_codes(path, method, operation);
            examples.extend(codes.iter().map(|code| (code.name().to_owned(), json!({"value": code.problem()}))));
            for same_status in codes.chunk_by(|left, right| left.problem().status == right.problem().status) {
                operation["responses"][same_status[0].problem().status.to_string()] = describe_errors(same_status);
            }
        }
    }
    examples.sort_keys();
    document["components"]["examples"] = examples.into();
}

pub(super) fn scope(operation: &Value) -> Option<&str> {
    items(&operation["security"]).find_map(|scheme| scheme["oauth"][0].as_str())
}

/// Adds the charges that follow from the route's shape. One that has declared no cost stays without.
fn complete_cost(operation: &mut Value) {
    // It is put back last: utoipa gives a route's extensions in another order on every run.
    let declared = operation.as_object_mut().and_then(|operation| operation.shift_remove("x-cost"));
    let Some(mut cost) = declared.and_then(|cost| Cost::deserialize(cost).ok()) else { return };
    let shared = [
        (operation.get("security").is_some() && !cost.charges.contains(&Allowance::Moves), Allowance::Requests),
        (items(&operation["security"]).any(|scheme| *scheme == json!({})), Allowance::AnonymousRequests),
    ];
    cost.charges.extend(shared.into_iter().filter_map(|(applies, allowance)| applies.then_some(allowance)));
    cost.charges.push(Allowance::Transfers);
    operation["x-cost"] = json!(cost);
}

fn allow_several_statuses(operation: &mut Value) {
    let mut parameters = operation.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten();
    if let Some(parameter) = parameters.find(|parameter| parameter["name"] == "status") {
        let one = parameter["schema"].take();
        parameter["schema"] = json!({"anyOf": [one, {"type": "array", "items": one}]});
    }
}

fn describe_success(status: &str, response: &mut Value) {
    let schema = response.pointer("/content/application~1json/schema").and_then(referred).map(str::to_owned);
    if let Some(lines) = response.pointer("/content/application~1x-ndjson").cloned() {
        response["content"]["text/plain"] = lines;
    }
    if status == "304" {
        response["description"] = "`If-None-Match` has named the `ETag` that a 200 would have.".into();
    }
    if schema.as_deref() == Some("Game") && status == "201" {
        response["headers"] = json!({"Location": {"description": "The game's path.", "schema": {"type": "string"}}});
    }
}

/// A route's error codes: those that it lists as `x-errors`, and those that follow from its path, method and security.
fn error_codes(path: &str, method: &str, operation: &mut Value) -> Vec<Code> {
    let own = operation.as_object_mut().and_then(|operation| operation.shift_remove("x-errors")).unwrap_or_default();
    let has_reason = items(&operation["parameters"]).any(|parameter| parameter["name"] == "reason");
    let shared: [(bool, &[Code]); 6] = [
        (true, &[Code::InvalidRequest]),
        (path.starts_with("/api/"), &[Code::RateLimited, Code::Internal, Code::Unavailable]),
        (path.contains('{'), &[Code::NotFound]),
        (matches!(method, "post" | "put" | "patch") || has_reason, &[Code::MalformedRequest, Code::TooLarge]),
        (operation.get("security").is_some(), &[Code::Unauthenticated, Code::TokenExpired, Code::Suspended]),
        (scope(operation).is_some_and(|scope| scope != "read"), &[Code::Forbidden]),
    ];
    let shared = shared.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, codes)| codes).copied();
    let mut codes: Vec<Code> = items(&own).filter_map(|code| Code::deserialize(code).ok()).chain(shared).collect();
    codes.sort_by_key(|&code| code as usize);
    codes.dedup();
    codes
}

fn describe_errors(codes: &[Code]) -> Value {
    let example = |name: &str| (name.to_owned(), json!({"$ref": format!("#/components/examples/{name}")}));
    let examples: Map<_, _> = codes.iter().map(|code| code.name()).map(example).collect();
    let names: Vec<String> = codes.iter().map(|code| format!("`{}`", code.name())).collect();
    let mut response = json!({
        "description": names.join(", "),
        "content": {"application/problem+json": {"schema": {"$ref": format!("{SCHEMAS}Problem")}, "examples": examples}},
    });
    if matches!(codes, [Code::RateLimited | Code::Unavailable]) {
        response["headers"] =
            json!({"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}});
    }
    response
}
