//! Getting tokens, and giving them up.

use actix_web::{HttpResponse, post, web::Json};
use serde::Deserialize;
use stratego_engine::UserKind;
use utoipa::ToSchema;

use super::http::{Address, Body, NoBody, Services, Visitor};
use crate::{
    accounts::{Session, possible_username},
    error::{Answer, Code},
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
#[utoipa::path(operation_id = "create_guest", tag = "accounts", responses((status = 201, description = "The guest's session.", body = Session)))]
#[post("/auth/guest")]
pub async fn guest(services: Services, Address(address): Address, _: NoBody) -> Answer<HttpResponse> {
    services.limits.new_accounts.spend(&address)?;
    Ok(HttpResponse::Created().json(services.accounts.guest().await?))
}

/// Register
///
/// Sent with a guest's token, it turns that guest into the account.
#[utoipa::path(
    tag = "accounts", security((), ("bearer" = [])), request_body = Registration,
    responses((status = 201, description = "The account's session.", body = Session)),
    extensions(("x-errors" = json!([Code::Forbidden, Code::UsernameTaken]))),
)]
#[post("/auth/register")]
pub async fn register(
    services: Services,
    visitor: Visitor,
    Address(address): Address,
    body: Body<Registration>,
) -> Answer<HttpResponse> {
    services.limits.new_accounts.spend(&address)?;
    let Registration { username, password, bot } = body.value;
    let kind = if bot == Some(true) { UserKind::Bot } else { UserKind::User };
    Ok(HttpResponse::Created().json(services.accounts.register(&username, &password, kind, visitor.bearer).await?))
}

/// Log in
///
/// Starts a session of its own; the account's others go on.
#[utoipa::path(
    tag = "accounts", request_body = Credentials,
    responses((status = 200, description = "A new session.", body = Session)),
    extensions(("x-errors" = json!([Code::Unauthenticated]))),
)]
#[post("/auth/login")]
pub async fn login(services: Services, Address(address): Address, body: Body<Credentials>) -> Answer<Json<Session>> {
    let Credentials { username, password } = body.value;
    services.limits.passwords_by_address.spend(&address)?;
    if let Some(username) = possible_username(&username) {
        services.limits.passwords_by_name.spend(&username.to_ascii_lowercase())?;
    }
    services.accounts.login(&username, &password).await.map(Json)
}

/// Refresh a session
///
/// The old refresh token works for 60 s more, in case this answer is lost.
#[utoipa::path(
    tag = "accounts", request_body = RefreshToken,
    responses((status = 200, description = "New tokens.", body = Session)),
    extensions(("x-errors" = json!([Code::Unauthenticated]))),
)]
#[post("/auth/refresh")]
pub async fn refresh(services: Services, _: Address, body: Body<RefreshToken>) -> Answer<Json<Session>> {
    services.accounts.refresh(&body.value.refresh_token).await.map(Json)
}

/// Log out
///
/// Every refresh token of this session stops working at once. Access tokens last out their hour.
#[utoipa::path(tag = "accounts", request_body = RefreshToken, responses((status = 204, description = "The session is over, or already was.")))]
#[post("/auth/logout")]
pub async fn logout(services: Services, _: Address, body: Body<RefreshToken>) -> Answer<HttpResponse> {
    services.accounts.logout(&body.value.refresh_token).await?;
    Ok(HttpResponse::NoContent().finish())
}
