//! What happens around every route.

use actix_cors::Cors;
use actix_web::{
    Error,
    body::{BodySize, BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{ConnectionType, Method, StatusCode, Version, header},
    middleware::Next,
};

use super::{
    AUTHORIZE_PAGE, ApiResult, Problem, caching, compression,
    holding::Holding,
    limits::{Allowance, Limits},
    openapi::Document,
    problem::no_such_route,
    shared,
};
use crate::platform::deadline;

pub(super) const REQUEST_ID: header::HeaderName = header::HeaderName::from_static("x-request-id");
/// A smaller answer fits in the buffers that every connection has.
const LARGE_ANSWER: u64 = 64 << 10;

/// There are no cookies, so any origin may call.
pub(super) fn cors() -> Cors {
    let cors = Cors::default().allow_any_origin().send_wildcard().disable_vary_header();
    cors.allow_any_method().allow_any_header().max_age(86_400).expose_headers([
        header::ETAG,
        header::LOCATION,
        header::RETRY_AFTER,
        REQUEST_ID,
    ])
}

pub(super) async fn route(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    // Route a HEAD as a GET. actix remembers the original method, and leaves the body out.
    if request.method() == Method::HEAD && !request.path().ends_with("/stream") {
        request.head_mut().method = Method::GET;
    }
    let mut response = match refuse_unknown_parameters(&request) {
        Ok(()) => deadline::during(next.call(request)).await?,
        Err(problem) => request.error_response(problem),
    };
    // Swagger UI answers for a file that it lacks with a bare status.
    if response.status() == StatusCode::NOT_FOUND && !response.headers().contains_key(header::CONTENT_TYPE) {
        response = response.into_response(no_such_route());
    }
    if response.request().path().starts_with("/docs/") || response.request().path() == "/openapi.json" {
        response.headers_mut().insert(header::CACHE_CONTROL, caching::ANYONE);
    }
    Ok(compression::compress(count_if_large(caching::tag(response))?))
}

/// A large answer takes from its client's allowance until the client has read it. Only an answer to GET can be
/// replaced by a refusal, since that says that nothing was changed.
fn count_if_large(response: ServiceResponse) -> ApiResult<ServiceResponse> {
    let bytes = match response.response().body().size() {
        BodySize::Sized(bytes) if bytes > LARGE_ANSWER && response.request().method() == Method::GET => bytes,
        _ => return Ok(response),
    };
    Ok(match shared::<Limits>(response.request())?.hold(Allowance::Transfers, bytes) {
        Ok(transfer) => response.map_body(|_, body| Holding::new(body, transfer).boxed()),
        Err(refusal) => response.error_response(Problem::from(refusal)),
    })
}

/// Adds the headers that every answer has, even the answer to a CORS preflight.
pub(super) fn finish<B: MessageBody>(response: &mut ServiceResponse<B>) {
    // HTTP/1.0 has no chunks, so a body of unknown length ends with its connection.
    if response.request().version() < Version::HTTP_11 && response.response().body().size() == BodySize::Stream {
        let head = response.response_mut().head_mut();
        head.no_chunking(true);
        head.set_connection_type(ConnectionType::Close);
    }
    // actix-cors answers a preflight with 200, and the API promises 204.
    if response.request().method() == Method::OPTIONS && response.status() == StatusCode::OK {
        *response.response_mut().status_mut() = StatusCode::NO_CONTENT;
    }
    // RFC 9700, 2.6: an app sends the user to this page, and never reads it.
    if response.request().path() == AUTHORIZE_PAGE {
        response.headers_mut().remove(header::ACCESS_CONTROL_ALLOW_ORIGIN);
    }
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, header::HeaderValue::from_static("nosniff"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, header::HeaderValue::from_static("no-store"));
    }
}

/// Checks the query against the OpenAPI document, so that no route needs a check of its own.
fn refuse_unknown_parameters(request: &ServiceRequest) -> ApiResult<()> {
    if request.query_string().is_empty() {
        return Ok(());
    }
    let document = shared::<Document>(request.request())?;
    let Some(operation) = document.operation(request.method(), request.match_info().as_str()) else { return Ok(()) };
    let known = &operation.query_parameters;
    match form_urlencoded::parse(request.query_string().as_bytes())
        .find(|(name, _)| !known.iter().any(|known| known == name))
    {
        Some((name, _)) if known.is_empty() => {
            Err(Problem::invalid(format_args!("Unknown query parameter {name:?}: this route takes none.")))
        }
        Some((name, _)) => Err(Problem::invalid(format_args!(
            "Unknown query parameter {name:?}: this route takes {}.",
            known.join(", ")
        ))),
        None => Ok(()),
    }
}
