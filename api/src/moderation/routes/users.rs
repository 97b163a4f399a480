//! Accounts, for administrators.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, patch, post,
    web::{Data, Json},
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    accounts::{
        Accounts, Admin,
        routes::{GivenReason, RecoveryCode, Username},
    },
    http::{ApiResult, Body, Code, NoBody, Paging, Query, limits::Cost, page},
    moderation::{
        Moderation,
        users::{ModeratedUser, UserChange, UserDetails},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(list).service(show).service(change_user).service(issue_recovery_code).service(delete_imports);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Filters {
    /// Only names that begin so, in any letter case.
    #[param(example = "ad")]
    prefix: Option<String>,
    /// With `true`, only suspended accounts.
    #[param(example = true)]
    suspended: Option<bool>,
}

page! {
    /// A page of accounts, by name.
    ModeratedUserList of ModeratedUser
}

/// List all users
///
/// For administrators. It has guests and suspended accounts too.
#[utoipa::path(
    operation_id = "list_all_users", tag = "moderation", security(("bearer" = [])),
    params(Filters, Paging),
    responses((status = 200, description = "A page of accounts.", body = ModeratedUserList)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[get("/admin/users")]
async fn list(
    accounts: Data<Accounts>,
    admin: Admin,
    Query(filters): Query<Filters>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<ModeratedUserList>> {
    let (prefix, only_suspended) = (filters.prefix.unwrap_or_default(), filters.suspended == Some(true));
    Ok(Json(accounts.list_all(admin, &prefix, only_suspended, paging.parse()?).await?.into()))
}

/// Get a user's details
///
/// For administrators. The user may be a guest.
#[utoipa::path(
    operation_id = "get_user_details", tag = "moderation", security(("bearer" = [])),
    params(Username),
    responses((status = 200, description = "The account.", body = UserDetails)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[get("/admin/users/{username}")]
async fn show(moderation: Data<Moderation>, admin: Admin, request: HttpRequest) -> ApiResult<Json<UserDetails>> {
    Ok(Json(moderation.details(admin, &Username::of(&request).username).await?))
}

/// Suspend or rename a user
///
/// A suspended account's tokens and logins are refused, with the reason, the end and the site's `contact`.
/// Its open games are resigned or aborted, and it leaves the lists of users and the leaderboard.
#[utoipa::path(
    operation_id = "moderate_user", tag = "moderation",
    security(("bearer" = [])), params(Username), request_body = UserChange,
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
    Ok(Json(moderation.change(admin, &Username::of(&request).username, body?.value).await?))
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

/// Delete all of a user's imports
///
/// For administrators, and for good. Private ones go too, and their plies no longer count towards any quota. Of thousands,
/// the rest go within a minute or so of the answer.
#[utoipa::path(
    operation_id = "delete_user_imports", tag = "moderation", security(("bearer" = [])),
    params(Username, GivenReason),
    responses((status = 204, description = "They are deleted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[delete("/admin/users/{username}/imports")]
async fn delete_imports(
    moderation: Data<Moderation>,
    admin: Admin,
    request: HttpRequest,
    given: ApiResult<GivenReason>,
) -> ApiResult<HttpResponse> {
    moderation.delete_imports(admin, &Username::of(&request).username, given?.reason.as_deref()).await?;
    Ok(HttpResponse::NoContent().finish())
}
