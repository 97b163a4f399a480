//! What happens around every route.

use actix_web::{
    Error, HttpRequest, HttpResponse,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::{
        Method, StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
    middleware::Next,
};

use crate::{
    deadline,
    error::{Answer, Code, Problem},
    routes::openapi::operations_at,
};

/// There are no cookies, so any origin may call.
const ALWAYS: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (header::ACCESS_CONTROL_EXPOSE_HEADERS, "Location, Retry-After, X-Request-Id"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub async fn conventions(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    // The connection remembers that it was HEAD, and leaves the body out.
    if request.method() == Method::HEAD && !request.path().ends_with("/stream") {
        request.head_mut().method = Method::GET;
    }
    let mut response = match refuse_unknown_parameters(&request) {
        _ if request.method() == Method::OPTIONS
            && request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD) =>
        {
            let answer = preflight(request.request());
            request.into_response(answer)
        }
        Ok(()) => deadline::during(next.call(request)).await?,
        Err(problem) => request.error_response(problem),
    };
    // Swagger UI answers for a file that it lacks with a bare status.
    if response.status() == StatusCode::NOT_FOUND && !response.headers().contains_key(header::CONTENT_TYPE) {
        response = response.into_response(no_such_route());
    }
    let headers = response.headers_mut();
    for (name, value) in ALWAYS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    Ok(response)
}

/// Goes by the OpenAPI document, so that no route can forget to.
fn refuse_unknown_parameters(request: &ServiceRequest) -> Answer<()> {
    if request.query_string().is_empty() {
        return Ok(());
    }
    let Some(operation) =
        operations_at(request.match_info().as_str()).find(|operation| operation.method == request.method())
    else {
        return Ok(());
    };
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

fn preflight(request: &HttpRequest) -> HttpResponse {
    let mut response = HttpResponse::NoContent();
    response.insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, DELETE"));
    response.insert_header((header::ACCESS_CONTROL_MAX_AGE, "86400"));
    if let Some(asked) = request.headers().get(header::ACCESS_CONTROL_REQUEST_HEADERS) {
        response.insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, asked));
    }
    response.finish()
}

pub fn no_such_route() -> HttpResponse {
    HttpResponse::from_error(Code::NotFound.because("There is no such route: /docs lists them all."))
}
