//! The routes of imports and exports, and their wire types.

mod exports;
mod imports;

use actix_web::HttpRequest;
use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::http::{openapi::Examples, prefers_text};

/// Some generators of clients know no NDJSON, so the same lines can be had as plain text.
fn lines_type(request: &HttpRequest) -> &'static str {
    if prefers_text(request, "text/plain") { "text/plain; charset=utf-8" } else { "application/x-ndjson" }
}

pub fn register(config: &mut ServiceConfig) {
    config.service(imports::import).service(imports::archive).service(imports::relabel);
    config.service(exports::one).service(exports::all).service(exports::mine);
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("ImportChange", json!({"title": "Club final", "visibility": "unlisted"}));
    examples.add("ImportChange", json!({"title": null, "reason": "An abusive title."}));
}
