//! Getting tokens, and giving them up.

use actix_web::{
    HttpResponse, post,
    web::{Data, Json},
};
use serde::Deserialize;
use stratego_engine::UserKind;
use utoipa::ToSchema;

use crate::{
    accounts::{Accounts, caller::Registrant, sessions::Session},
    http::{
        ApiResult, Body, Code, NoBody,
        limits::{Allowance::*, Cost},
    },
};

/// A new account.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Registration {
    /// 3 to 32 of `A-Z a-z 0-9 _ -`, not beginning with `guest-` or `bot-`.
    username: String,
    /// 8 to 256 characters of any script.
    #[schema(min_length = 8, max_length = 256)]
    password: String,
    /// Whether a program runs the account.
    bot: Option<bool>,
}

/// An account's name and password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    /// In any letter case.
    username: String,
    /// The password.
    password: String,
}

/// A session's refresh token.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RefreshToken {
    /// As the session gave it.
    refresh_token: String,
}

/// Play as a guest
///
/// Makes an account without a password. It can be registered later, with its games kept.
#[utoipa::path(
    operation_id = "create_guest", tag = "accounts",
    responses((status = 201, description = "The guest's session.", body = Session)),
    extensions(("x-cost" = json!(Cost::general(&[NewAccounts, Storage])))),
)]
#[post("/auth/guest")]
pub async fn guest(accounts: Data<Accounts>, _: NoBody) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(accounts.guest().await?))
}

/// Register
///
/// Sent with a guest's token, it turns that guest into the account, and ends all of the guest's sessions and tokens. If
/// the answer is lost, the same request with the same token logs in.
#[utoipa::path(
    tag = "accounts", security((), ("bearer" = [])), request_body = Registration,
    responses((status = 201, description = "The account's session.", body = Session)),
    extensions(
        ("x-cost" = json!(Cost::general(&[NewAccounts, Storage, Logins, WrongPasswords, WrongPasswordsForName]))),
        ("x-errors" = json!([Code::Forbidden, Code::UsernameTaken])),
    ),
)]
#[post("/auth/register")]
pub async fn register(
    accounts: Data<Accounts>,
    registrant: Registrant,
    body: Body<Registration>,
) -> ApiResult<HttpResponse> {
    let Registration { username, password, bot } = body.value;
    let kind = if bot == Some(true) { UserKind::Bot } else { UserKind::User };
    Ok(HttpResponse::Created().json(accounts.register(&username, &password, kind, registrant).await?))
}

/// Log in
///
/// Starts a session of its own; the account's others go on.
#[utoipa::path(
    tag = "accounts", request_body = Credentials,
    responses((status = 200, description = "A new session.", body = Session)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Logins, WrongPasswords, WrongPasswordsForName, Storage]))),
        ("x-errors" = json!([Code::Unauthenticated, Code::Suspended])),
    ),
)]
#[post("/auth/login")]
pub async fn login(accounts: Data<Accounts>, body: Body<Credentials>) -> ApiResult<Json<Session>> {
    let Credentials { username, password } = body.value;
    Ok(Json(accounts.login(&username, &password).await?))
}

/// Refresh a session
///
/// The old refresh token works for 60 s more, in case this answer is lost.
#[utoipa::path(
    tag = "accounts", request_body = RefreshToken,
    responses((status = 200, description = "New tokens.", body = Session)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Refreshes, AnonymousRequests]))),
        ("x-errors" = json!([Code::Unauthenticated, Code::Suspended])),
    ),
)]
#[post("/auth/refresh")]
pub async fn refresh(accounts: Data<Accounts>, body: Body<RefreshToken>) -> ApiResult<Json<Session>> {
    Ok(Json(accounts.refresh(&body.value.refresh_token).await?))
}

/// Log out
///
/// Every refresh token of this session stops working at once. Access tokens last out their hour.
#[utoipa::path(
    tag = "accounts", request_body = RefreshToken,
    responses((status = 204, description = "The session is over, or already was.")),
    extensions(("x-cost" = json!(Cost::general(&[AnonymousRequests])))),
)]
#[post("/auth/logout")]
pub async fn logout(accounts: Data<Accounts>, body: Body<RefreshToken>) -> ApiResult<HttpResponse> {
    accounts.logout(&body.value.refresh_token).await?;
    Ok(HttpResponse::NoContent().finish())
}
