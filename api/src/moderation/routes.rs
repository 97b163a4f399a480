//! The routes for administrators, and their wire types.

use actix_web::{
    HttpRequest, HttpResponse, get, patch, post,
    web::{Data, Json},
};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use stratego_engine::User;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::Moderation;
use crate::{
    accounts::{
        Accounts, Admin,
        admin::LogRow,
        routes::{RecoveryCode, Username},
    },
    http::{
        ApiResult, Body, Code, NoBody, Paging, Query,
        limits::Cost,
        openapi::{Examples, sample_user},
        page,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(change_user).service(issue_recovery_code).service(list_log);
}

pub fn add_examples(examples: &mut Examples) {
    let reason = "Lets the clock run out in lost games.";
    examples.add("UserChange", json!({"suspended": true, "reason": reason}));
    examples.add("UserChange", json!({"username": "player-17"}));
    examples.add("ModeratedUser", ModeratedUser { user: sample_user(), suspended: true });
    let entry =
        json!({"at": "2026-01-05T10:00:00Z", "admin": "ada", "action": "suspend", "user": "bob", "reason": reason});
    examples.add("AdminLogEntry", entry);
}

/// What to change about an account, and why.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UserChange {
    /// Whether it is to be suspended.
    pub(super) suspended: Option<bool>,
    /// Its new name; not for a guest.
    pub(super) username: Option<String>,
    /// For the log, which only administrators can read.
    #[schema(min_length = 1, max_length = 500)]
    pub(super) reason: String,
}

/// An account after a change.
#[derive(Serialize, ToSchema)]
pub struct ModeratedUser {
    #[serde(flatten)]
    user: User,
    /// Whether it is suspended.
    suspended: bool,
}

/// Something that an administrator has done. Accounts have their present names.
#[derive(Serialize, ToSchema)]
pub struct AdminLogEntry {
    /// When.
    at: DateTime<Utc>,
    /// Who: a username, or `command line`.
    admin: String,
    /// What: `suspend`, `unsuspend`, `rename`, `recover`, `grant` or `revoke`; or one such as `change_tournament`, done in
    /// its organiser's place.
    action: String,
    /// To whom.
    user: String,
    /// Why; `null` if the action takes no reason, or the account has been deleted.
    reason: Option<String>,
}

impl From<LogRow> for AdminLogEntry {
    fn from(LogRow { at, admin, action, user, reason, .. }: LogRow) -> Self {
        Self { at, admin: admin.unwrap_or_else(|| "command line".to_owned()), action, user, reason }
    }
}

page! {
    /// A page of the administrators' log, newest first.
    AdminLog of AdminLogEntry
}

/// Suspend or rename a user
///
/// A suspended account's tokens and logins are refused. Its open games are resigned or aborted, and it leaves the lists
/// of users and the leaderboard.
#[utoipa::path(
    operation_id = "moderate_user", tag = "moderation", security(("bearer" = [])), params(Username), request_body = UserChange,
    responses((status = 200, description = "The account.", body = ModeratedUser)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::UsernameTaken])),
    ),
)]
#[patch("/admin/users/{username}")]
async fn change_user(
    moderation: Data<Moderation>,
    admin: Admin,
    request: HttpRequest,
    body: ApiResult<Body<UserChange>>,
) -> ApiResult<Json<ModeratedUser>> {
    let account = moderation.change(admin, &Username::of(&request).username, body?.value).await?;
    Ok(Json(ModeratedUser { user: account.user(), suspended: account.suspended }))
}

/// Make a recovery code for a user
///
/// It replaces any earlier one. Whoever holds it can take the account over.
#[utoipa::path(
    tag = "moderation", security(("bearer" = [])), params(Username),
    responses((status = 201, description = "The code.", body = RecoveryCode)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[post("/admin/users/{username}/recovery")]
async fn issue_recovery_code(
    accounts: Data<Accounts>,
    admin: Admin,
    request: HttpRequest,
    _: NoBody,
) -> ApiResult<HttpResponse> {
    let code = accounts.issue_recovery_code(admin, &Username::of(&request).username).await?;
    Ok(HttpResponse::Created().json(RecoveryCode { code }))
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
