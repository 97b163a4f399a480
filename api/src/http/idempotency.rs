//! The `Idempotency-Key` header.

use actix_web::HttpRequest;
use serde_json::Value;
use utoipa::IntoParams;
use uuid::Uuid;

use super::{ApiResult, Problem};
use crate::platform::sha256;

const LONGEST_KEY: usize = 255;
/// A parsed body takes up to 70 times the memory of its text.
const LARGEST_PARSED: usize = 512 << 10;

#[derive(IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
#[expect(dead_code, reason = "it only documents the header")]
pub struct IdempotencyKeyHeader(
    /// Any text of up to 255 characters. For 24 hours the same request with the same key gets the same game or tournament again.
    #[param(nullable = false, example = "a-key-of-your-choice")]
    Option<String>,
);

pub struct IdempotencyKey {
    pub user_id: Uuid,
    pub key: Vec<u8>,
    pub request_sha256: Vec<u8>,
}

/// A request with a key, whose body is yet to be digested.
pub struct KeyedRequest {
    user_id: Uuid,
    key: Vec<u8>,
    route: String,
}

impl KeyedRequest {
    pub fn of(request: &HttpRequest, user_id: Uuid) -> ApiResult<Option<Self>> {
        let Some(key) = request.headers().get("idempotency-key").map(|key| key.as_bytes().to_vec()) else {
            return Ok(None);
        };
        if !(1..=LONGEST_KEY).contains(&key.len()) {
            return Err(Problem::invalid(format_args!(
                "Idempotency-Key is 1 to {LONGEST_KEY} characters, not {}.",
                key.len()
            )));
        }
        Ok(Some(Self { user_id, key, route: format!("{}?{}\n", request.path(), request.query_string()) }))
    }

    /// Digests the body, ignoring its JSON layout unless it is very large. Call this in spare time for an import.
    pub fn with_body(self, body: &[u8]) -> IdempotencyKey {
        let parsed = (body.len() <= LARGEST_PARSED).then(|| serde_json::from_slice(body).ok()).flatten();
        let canonical = parsed.map(|mut json: Value| {
            json.sort_all_objects();
            json.to_string()
        });
        let request_sha256 =
            sha256(&[self.route.as_bytes(), canonical.as_ref().map_or(body, String::as_bytes)].concat());
        IdempotencyKey { user_id: self.user_id, key: self.key, request_sha256 }
    }
}

/// The request's key, tied to its route and its small body.
pub fn idempotency_key(request: &HttpRequest, user_id: Uuid, body: &[u8]) -> ApiResult<Option<IdempotencyKey>> {
    Ok(KeyedRequest::of(request, user_id)?.map(|keyed| keyed.with_body(body)))
}
