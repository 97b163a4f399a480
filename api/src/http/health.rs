//! Probes.

use actix_web::{get, web::Data};
use tokio_util::sync::CancellationToken;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{ApiResult, Code, limits::Cost};
use crate::platform::db::Db;

pub struct Health {
    db: Db,
    closing: CancellationToken,
}

impl Health {
    pub fn new(db: Db, closing: CancellationToken) -> Self {
        Self { db, closing }
    }

    /// Why the server cannot take moves, if it cannot.
    async fn check(&self) -> Result<(), &'static str> {
        if self.closing.is_cancelled() {
            return Err("The server is stopping.");
        }
        self.db.confirmed_time().await.map(drop).map_err(|_| "The database takes no moves: the server's log says why.")
    }
}

pub fn probes(config: &mut ServiceConfig) {
    config.service(alive).service(ready);
}

/// Is the process up?
///
/// Answers without asking the database.
#[utoipa::path(
    operation_id = "check_alive", tag = "operations",
    responses((status = 200, description = "It is.", body = String, example = "ok\n")),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/healthz")]
pub async fn alive() -> &'static str {
    "ok\n"
}

/// Can the server take moves?
///
/// Says no while the database is unreachable, full, read-only or locked, and while the server is stopping.
#[utoipa::path(
    operation_id = "check_ready", tag = "operations",
    responses((status = 200, description = "It can.", body = String, example = "ok\n")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Unavailable])),
    ),
)]
#[get("/readyz")]
pub async fn ready(health: Data<Health>) -> ApiResult<&'static str> {
    health.check().await.map(|()| "ok\n").map_err(|why| Code::Unavailable.because(why))
}
