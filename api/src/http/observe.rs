//! Gives each request an id, counts it and logs it.
//!
//! Nothing that a client has written is passed on: no path, query, header or body, nor a problem's detail, which may
//! quote them.

use std::time::{Duration, Instant};

use actix_web::{
    Error,
    body::MessageBody,
    dev::{ServiceRequest, ServiceResponse},
    http::StatusCode,
    middleware::Next,
};
use prometheus_client::{
    encoding::EncodeLabelSet,
    metrics::{counter::Counter, family::Family, histogram::Histogram},
};
use uuid::Uuid;

use super::{
    Problem,
    conventions::{self, REQUEST_ID},
    shared,
};
use crate::platform::{logging::RequestId, metrics};

const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
const GAME: &str = "/api/v1/games/{id}";
const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0];

pub struct RequestMetrics {
    requests: Family<Answered, Counter>,
    durations: Family<Route, Histogram>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    method: &'static str,
    /// The pattern that was matched, such as `/api/v1/games/{id}`.
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    #[prometheus(flatten)]
    route: Route,
    status: u16,
}

impl RequestMetrics {
    pub fn register() -> Self {
        let durations: Family<_, _> = Family::new_with_constructor(|| Histogram::new(SECONDS));
        Self {
            requests: metrics::register("http_requests", "Requests answered", Family::default()),
            durations: metrics::register("http_request_duration_seconds", "Time until an answer begins", durations),
        }
    }
}

pub(super) async fn observe<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<B>, Error> {
    let (id, began) = (RequestId::random(), Instant::now());
    let method = METHODS.into_iter().find(|&known| known == request.method().as_str()).unwrap_or("other");
    let mut response = id.during(next.call(request)).await?;
    conventions::finish(&mut response);
    let (took, status, request) = (began.elapsed(), response.status(), response.request());
    // An unrouted request is counted under `none`. Otherwise every method would make a series with every route.
    let is_routed = status != StatusCode::METHOD_NOT_ALLOWED && !matches!(method, "OPTIONS" | "other");
    let route = is_routed.then(|| request.match_pattern()).flatten().unwrap_or_else(|| "none".to_owned());
    let route = Route { method, route };
    log(id, &route, &response, took);
    let metrics = shared::<RequestMetrics>(request)?;
    // Long polls are left out of the durations, since they take as long as the opponent does.
    if route.route != GAME || request.query_string().is_empty() {
        metrics.durations.get_or_create(&route).observe(took.as_secs_f64());
    }
    metrics.requests.get_or_create(&Answered { route, status: status.as_u16() }).inc();
    response.headers_mut().insert(REQUEST_ID, id.to_string().try_into()?);
    Ok(response)
}

/// The fields are worked out only if the line is wanted.
fn log<B>(id: RequestId, route: &Route, response: &ServiceResponse<B>, took: Duration) {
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
