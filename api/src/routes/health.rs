//! Probes.

use actix_web::get;

use super::http::Services;
use crate::error::{Answer, Code};

/// Is the process up?
///
/// Answers without asking the database.
#[utoipa::path(operation_id = "check_alive", tag = "operations", responses((status = 200, description = "It is.", body = String, example = "ok\n")))]
#[get("/healthz")]
pub async fn alive() -> &'static str {
    "ok\n"
}

/// Can the server take moves?
///
/// Asks the database, and says no while the server is stopping.
#[utoipa::path(
    operation_id = "check_ready", tag = "operations",
    responses((status = 200, description = "It can.", body = String, example = "ok\n")),
    extensions(("x-errors" = json!([Code::Unavailable]))),
)]
#[get("/readyz")]
pub async fn ready(services: Services) -> Answer<&'static str> {
    if services.closing.is_cancelled() {
        return Err(Code::Unavailable.because("The server is stopping."));
    }
    services.db.beat().await.map(|()| "ok\n").map_err(|_| Code::Unavailable.because("The database does not answer."))
}
