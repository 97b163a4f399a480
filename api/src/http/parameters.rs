//! What a request says outside its body.

use std::{
    future::{Ready, ready},
    time::Duration,
};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web::Data};
use chrono::{DateTime, Datelike, SubsecRound};
use percent_encoding::percent_decode_str;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{ApiResult, Problem, json::invalid};

/// How the one parameter begins that takes a list.
const LIST: &str = "status=";
const USUAL_WAIT_S: u32 = 30;
const LONGEST_WAIT_S: u32 = 60;

/// Part of the app's state, for an extractor or a middleware.
pub fn shared<T: 'static>(request: &HttpRequest) -> ApiResult<&Data<T>> {
    request.app_data().ok_or_else(|| Problem::internal(format_args!("the app has no {}", std::any::type_name::<T>())))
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
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = request
            .query_string()
            .split('&')
            .filter(|pair| pair.split_once('=').is_some_and(|(_, value)| !value.is_empty()));
        // Generated clients send a list by repeating its name, which is the same as commas.
        let (statuses, mut given): (Vec<&str>, Vec<&str>) = pairs.partition(|pair| pair.starts_with(LIST));
        let statuses = statuses.join("&").replace(&format!("&{LIST}"), ",");
        given.push(&statuses);
        let given = given.join("&");
        let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(given.as_bytes()));
        ready(serde_path_to_error::deserialize(pairs).map(Self).map_err(invalid))
    }
}

/// A long poll's `wait`.
pub fn long_poll_wait(seconds: Option<u32>) -> ApiResult<Duration> {
    match seconds.unwrap_or(USUAL_WAIT_S) {
        seconds @ ..=LONGEST_WAIT_S => Ok(Duration::from_secs(seconds.into())),
        seconds => Err(Problem::invalid(format_args!("`wait` is 0 to {LONGEST_WAIT_S} seconds, not {seconds}."))),
    }
}

/// A header's value, unless it is absent or empty.
pub fn header_text(request: &HttpRequest, name: &str) -> Option<String> {
    let value = String::from_utf8_lossy(request.headers().get(name)?.as_bytes());
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// A time, or a date for its start in UTC.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Time(pub Timestamp);

impl TryFrom<String> for Time {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        DateTime::parse_from_rfc3339(&text)
            .or_else(|_| DateTime::parse_from_rfc3339(&format!("{text}T00:00:00Z")))
            .map(|time| Self(time.to_utc()))
            .map_err(|_| "expected a date such as 2026-01-31, or a time such as 2026-01-31T18:00:00Z")
    }
}

/// Lets routes take a type as an argument. `$extract` is an async function from the request to that type, or a problem.
macro_rules! extractor {
    ($type:ty, $extract:expr) => {
        impl actix_web::FromRequest for $type {
            type Error = $crate::http::Problem;
            type Future = futures_util::future::LocalBoxFuture<'static, $crate::http::ApiResult<Self>>;

            fn from_request(request: &actix_web::HttpRequest, _: &mut actix_web::dev::Payload) -> Self::Future {
                Box::pin($extract(request.clone()))
            }
        }
    };
}
pub(crate) use extractor;

/// For `deserialize_with`: a time that both the database and RFC 3339 can hold.
pub fn rfc3339<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Timestamp>, D::Error> {
    let parse = |text: String| {
        let time = text.parse().ok().filter(|time: &Timestamp| (1970..=9999).contains(&time.year()));
        time.map(|time| time.trunc_subsecs(3))
            .ok_or_else(|| D::Error::custom("expected a time such as 2026-01-31T18:00:00Z"))
    };
    Option::deserialize(deserializer)?.map(parse).transpose()
}
