//! Gives each request an id, counts it and logs it.
//!
//! Nothing that a client has written is passed on: no path, query, header or body, nor a problem's detail, which may
//! quote them.

use std::time::{Duration, Instant};

use actix_web::{
    Error,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::{StatusCode, header::HeaderName},
    middleware::Next,
};
use uuid::Uuid;

use crate::{
    error::Problem,
    logging::RequestId,
    metrics::{METRICS, Route},
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 6] = ["POST", "GET", "PUT", "DELETE", "HEAD", "OPTIONS"];
const GAME: &str = "/api/v1/games/{id}";

pub async fn observe(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let (id, began) = (RequestId::random(), Instant::now());
    let method = METHODS.into_iter().find(|&known| known == request.method().as_str()).unwrap_or("other");
    let mut response = id.during(next.call(request)).await?;
    let (took, status, request) = (began.elapsed(), response.status(), response.request());
    // Otherwise every method would make a series with every route.
    let is_routed = status != StatusCode::METHOD_NOT_ALLOWED && !matches!(method, "OPTIONS" | "other");
    let route = is_routed.then(|| request.match_pattern()).flatten().unwrap_or_else(|| "none".to_owned());
    let route = Route { method, route };
    log(id, &route, &response, took);
    // A long poll takes as long as the opponent does.
    let is_long_poll = route.route == GAME && !request.query_string().is_empty();
    METRICS.count_request(route, status.as_u16(), (!is_long_poll).then_some(took));
    response.headers_mut().insert(REQUEST_ID, id.to_string().try_into()?);
    Ok(response)
}

/// The fields are worked out only if the line is wanted.
fn log(id: RequestId, route: &Route, response: &ServiceResponse, took: Duration) {
    let game = || {
        let segment = response.request().match_info().get("id").filter(|_| route.route.starts_with(GAME));
        segment?.parse::<Uuid>().ok()
    };
    let problem = || response.response().error()?.as_error::<Problem>();
    macro_rules! line {
        ($level:ident) => {
            tracing::$level!(
                target: "stratego_api::requests",
                request_id = %id,
                method = route.method,
                route = route.route,
                game = game().map(tracing::field::display),
                status = response.status().as_u16(),
                code = problem().map(|problem| problem.code.name()),
                ms = took.as_micros() as f64 / 1000.0,
                "answered"
            )
        };
    }
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR { line!(error) } else { line!(debug) }
}
