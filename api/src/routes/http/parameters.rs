//! What a request says outside its body.

use std::future::{Ready, ready};

use actix_web::{FromRequest, HttpRequest, dev::Payload};
use chrono::TimeDelta;
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::body::invalid;
use crate::{
    accounts::sha256,
    db::IdempotencyKey,
    error::{Answer, Code, Problem},
};

const KEY_LIFE: TimeDelta = TimeDelta::hours(24);
const LONGEST_KEY: usize = 255;
const LONGEST_LABEL: usize = 64;

/// The `{id}` of a route under `/games`.
#[derive(utoipa::IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct GameId(
    /// The game's id.
    pub Uuid,
);

impl FromRequest for GameId {
    type Error = Problem;
    type Future = Ready<Answer<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(
            path_id(request)
                .map(Self)
                .ok_or_else(|| Code::NotFound.because("There is no such game: a game's id is a UUID.")),
        )
    }
}

pub fn path_id(request: &HttpRequest) -> Option<Uuid> {
    request.match_info().get("id")?.parse().ok()
}

/// A segment of the path, decoded.
pub fn path_text(request: &HttpRequest, name: &str) -> String {
    percent_decode_str(request.match_info().query(name)).decode_utf8_lossy().into_owned()
}

/// Query parameters. One that is empty counts as absent.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Problem;
    type Future = Ready<Answer<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let given: Vec<&str> = request
            .query_string()
            .split('&')
            .filter(|pair| pair.split_once('=').is_some_and(|(_, value)| !value.is_empty()))
            .collect();
        let given = given.join("&");
        let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(given.as_bytes()));
        ready(serde_path_to_error::deserialize(pairs).map(Self).map_err(invalid))
    }
}

/// A header's value, unless it is absent or empty.
pub fn header_text(request: &HttpRequest, name: &str) -> Option<String> {
    let value = String::from_utf8_lossy(request.headers().get(name)?.as_bytes());
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// The request's `Idempotency-Key`, tied to its route and body. The same JSON laid out differently is the same body.
pub fn idempotency_key(
    request: &HttpRequest,
    user_id: Uuid,
    body: &[u8],
    now: Timestamp,
) -> Answer<Option<IdempotencyKey>> {
    let Some(key) = request.headers().get("idempotency-key").map(|key| key.as_bytes().to_vec()) else {
        return Ok(None);
    };
    if !(1..=LONGEST_KEY).contains(&key.len()) {
        return Err(Problem::invalid(format_args!(
            "Idempotency-Key is 1 to {LONGEST_KEY} characters, not {}.",
            key.len()
        )));
    }
    let canonical = serde_json::from_slice(body).ok().map(|mut json: serde_json::Value| {
        json.sort_all_objects();
        json.to_string()
    });
    let route = format!("{}?{}\n", request.path(), request.query_string());
    let request_sha256 = sha256(&[route.as_bytes(), canonical.as_ref().map_or(body, String::as_bytes)].concat());
    Ok(Some(IdempotencyKey { user_id, key, request_sha256, expires_at: now + KEY_LIFE }))
}

/// A name that a user gives to something, without the spaces around it.
pub fn label<'a>(field: &str, text: &'a str) -> Answer<&'a str> {
    let text = text.trim();
    if (1..=LONGEST_LABEL).contains(&text.chars().count()) && !text.contains(char::is_control) {
        Ok(text)
    } else {
        Err(Problem::invalid(format_args!(
            "`{field}` is 1 to {LONGEST_LABEL} characters, none of them a control character."
        )))
    }
}
