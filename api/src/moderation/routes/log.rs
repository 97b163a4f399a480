//! The administrators' log.

use actix_web::{
    get,
    web::{Data, Json},
};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::{
    accounts::{Accounts, Admin, admin::LogRow},
    http::{ApiResult, Code, Paging, Query, limits::Cost, page},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(list_log);
}

/// Something that an administrator has done. Accounts have their present names.
#[derive(Serialize, ToSchema)]
pub struct AdminLogEntry {
    /// When.
    at: DateTime<Utc>,
    /// Who: a username, or `command line`.
    admin: String,
    /// What: `suspend`, `unsuspend`, `rename`, `recover`, `grant`, `revoke`, `change_import`, `delete_import`,
    /// `delete_imports`, `close_report`, `reopen_report`, `annotate_report` or `change_site`; or one such as
    /// `change_tournament`, done in its organiser's place.
    action: String,
    /// To whom.
    user: String,
    /// The id of the game, the tournament or the report that it was about, if any.
    subject: Option<Uuid>,
    /// Why; `null` if no reason was given, or the account has been deleted.
    reason: Option<String>,
}

impl From<LogRow> for AdminLogEntry {
    fn from(LogRow { at, admin, action, user, subject, reason, .. }: LogRow) -> Self {
        Self { at, admin: admin.unwrap_or_else(|| "command line".to_owned()), action, user, subject, reason }
    }
}

page! {
    /// A page of the administrators' log, newest first.
    AdminLog of AdminLogEntry
}

/// Read the administrators' log
///
/// It also has what was done with `stratego admin`.
#[utoipa::path(
    operation_id = "get_admin_log", tag = "moderation", security(("bearer" = [])), params(Paging),
    responses((status = 200, description = "A page of the log.", body = AdminLog)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[get("/admin/log")]
async fn list_log(accounts: Data<Accounts>, admin: Admin, Query(paging): Query<Paging>) -> ApiResult<Json<AdminLog>> {
    Ok(Json(accounts.admin_log(admin, paging.parse()?).await?.into()))
}
