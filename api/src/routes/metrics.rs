//! `/metrics`. It is for Prometheus and not for clients, so the OpenAPI document leaves it out.

use actix_web::HttpResponse;

use super::http::Services;
use crate::{
    error::{Answer, Problem},
    metrics::METRICS,
};

pub const PATH: &str = "/metrics";

/// It does not ask the database, so it answers during an outage.
pub async fn show(services: Services) -> Answer<HttpResponse> {
    let pool = services.db.pool_use();
    let report = METRICS.report(&[
        ("open_streams", "Streams, long polls and exports under way", services.limits.streams.count()),
        ("cached_games", "Games held in memory", services.games.cached()),
        ("database_connections", "Open connections in the pool", pool.size),
        ("database_connections_idle", "Those of them that are not in use", pool.available),
        ("database_waiting", "Uses of the database that wait for a connection", pool.waiting),
    ]);
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(media_type).body(report.map_err(Problem::internal)?))
}
