//! The conventions that all routes share, and the routes that belong to no feature.

mod admission;
mod body;
mod caching;
mod compression;
pub mod connection;
mod conventions;
pub mod feed;
mod health;
mod holding;
mod idempotency;
mod json;
pub mod limits;
mod metrics;
mod observe;
pub mod openapi;
mod page;
mod parameters;
mod problem;
mod problem_types;
mod reply;
mod sse;
pub mod text;
mod unrouted;
mod web;
pub mod websocket;

use actix_web::{
    App, Error,
    body::MessageBody,
    dev::{ServiceFactory, ServiceRequest, ServiceResponse},
    middleware::from_fn,
    web::{Data, ServiceConfig, get, to},
};
use utoipa_actix_web::AppExt;

pub use admission::Signatures;
pub use body::{Body, NoBody, Upload, await_body, read_form, read_upload, spool_upload};
pub use caching::keepable;
pub use feed::{Credential, Feed, Message};
pub use health::{Health, probes};
pub use idempotency::{IdempotencyKey, IdempotencyKeyHeader, KeyedRequest, idempotency_key};
pub use json::{given, read_fields, read_json};
pub use observe::RequestMetrics;
pub(crate) use page::page;
pub use page::{Page, PageRequest, Paging};
pub(crate) use parameters::extractor;
pub use parameters::{Query, Time, header_text, long_poll_wait, path_id, path_text, rfc3339, shared};
pub use problem::{ApiResult, Cause, Code, Problem, Suspension, bounded_detail};
pub use reply::{Reply, WrittenJson, prefers_text};
pub use sse::event_stream;
pub use text::{InvalidText, label};
pub use web::AUTHORIZE_PAGE;

/// Serves the document's routes, which get what `state` adds to the app.
pub fn app<State: FnOnce(&mut ServiceConfig)>(
    document: Data<openapi::Document>,
    state: State,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<State>>,
        Error = Error,
        InitError = (),
    > + use<State>,
> {
    App::new()
        .into_utoipa_app()
        .configure(document.routes)
        .into_app()
        .route(metrics::PATH, get().to(metrics::show))
        .configure(openapi::pages)
        .configure(web::pages)
        .configure(problem_types::pages)
        .default_service(to(unrouted::refuse))
        .app_data(document)
        .configure(state)
        .wrap(from_fn(conventions::route))
        .wrap(from_fn(admission::admit))
        .wrap(conventions::cors())
        .wrap(from_fn(observe::observe))
        .wrap(from_fn(connection::occupy))
}
