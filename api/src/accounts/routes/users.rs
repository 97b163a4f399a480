//! Finding other users, and blocking them.

use actix_web::{
    HttpRequest, HttpResponse, delete, get,
    web::{Data, Json},
};
use serde::Deserialize;
use stratego_engine::{User, UserKind};
use utoipa::{IntoParams, ToSchema};

use crate::{
    accounts::{Accounts, Caller, Visitor},
    http::{ApiResult, Paging, Query, limits::Cost, page, path_text},
};

page! {
    /// A page of users, by name.
    UserList of User
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Only names that begin so, in any letter case.
    #[param(example = "ad")]
    prefix: Option<String>,
    /// Only people, or only programs.
    #[param(inline, example = "user")]
    kind: Option<Kind>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Kind {
    User,
    Bot,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Username {
    /// In any letter case.
    #[param(example = "bob")]
    pub username: String,
}

impl Username {
    pub fn of(request: &HttpRequest) -> Self {
        Self { username: path_text(request, "username") }
    }
}

/// Find users
///
/// Registered accounts that are not suspended.
#[utoipa::path(
    operation_id = "list_users", tag = "accounts", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(Search, Paging),
    responses((status = 200, description = "A page of users.", body = UserList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/users")]
pub async fn list(
    accounts: Data<Accounts>,
    _: Visitor,
    Query(search): Query<Search>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<UserList>> {
    let kinds: &[UserKind] = match search.kind {
        Some(Kind::User) => &[UserKind::User],
        Some(Kind::Bot) => &[UserKind::Bot],
        None => &[UserKind::User, UserKind::Bot],
    };
    Ok(Json(accounts.search(&search.prefix.unwrap_or_default(), kinds, paging.parse()?).await?.into()))
}

/// List my blocks
///
/// The users whom the caller has blocked.
#[utoipa::path(
    operation_id = "list_blocks", tag = "accounts", security(("bearer" = []), ("oauth" = ["chat"])), params(Paging),
    responses((status = 200, description = "A page of users.", body = UserList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me/blocks")]
pub async fn blocks(
    accounts: Data<Accounts>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<UserList>> {
    Ok(Json(accounts.blocked_by(caller.id, paging.parse()?).await?.into()))
}

/// Lift a block
///
/// A block that the other user has set stays.
#[utoipa::path(
    operation_id = "unblock_user", tag = "accounts", security(("bearer" = []), ("oauth" = ["chat"])), params(Username),
    responses((status = 204, description = "The caller does not block the user.")),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[delete("/me/blocks/{username}")]
pub async fn unblock(accounts: Data<Accounts>, caller: Caller, request: HttpRequest) -> ApiResult<HttpResponse> {
    accounts.unblock(caller.id, &Username::of(&request).username).await?;
    Ok(HttpResponse::NoContent().finish())
}
