//! `/metrics`. It is for Prometheus and not for clients, so the OpenAPI document leaves it out.

use actix_web::{HttpResponse, web::Data};

use super::{ApiResult, Problem};
use crate::platform::metrics;

pub const PATH: &str = "/metrics";

/// It hardly waits for the database, so it answers during an outage.
pub async fn show(census: Data<metrics::Census>) -> ApiResult<HttpResponse> {
    census.into_inner().update().await;
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(media_type).body(metrics::report().map_err(Problem::internal)?))
}
