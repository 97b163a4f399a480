//! The caller's account.

use actix_web::{
    HttpResponse, get, patch, put,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use stratego_engine::User;
use utoipa::ToSchema;

use crate::{
    accounts::{Account, Accounts, Caller, Registered, store},
    http::{
        ApiResult, Body, Code,
        limits::{Allowance::*, Cost},
    },
};

/// The password as it is, and as it is to be.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    /// The present password.
    current: String,
    /// 8 to 256 characters of any script.
    #[schema(min_length = 8, max_length = 256)]
    new: String,
}

/// The answer of `GET /me`. The OpenAPI document describes it as a `User`.
#[derive(Serialize)]
pub struct Me {
    #[serde(flatten)]
    user: User,
    admin: bool,
    seal_setups: bool,
}

impl From<Account> for Me {
    fn from(account: Account) -> Self {
        Self { user: account.user(), admin: account.admin, seal_setups: account.seal_setups }
    }
}

/// What to change about one's own account. What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountChange {
    /// Whether the games that start from now on are sealed: their end then shows hidden ranks to their players alone.
    seal_setups: Option<bool>,
}

/// Who am I?
///
/// The account that the token belongs to, whether it is an administrator, and its settings.
#[utoipa::path(
    operation_id = "get_me", tag = "accounts", security(("bearer" = []), ("oauth" = ["read"])),
    responses((status = 200, description = "The caller.", body = User)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me")]
pub async fn show(accounts: Data<Accounts>, caller: Caller) -> ApiResult<Json<Me>> {
    Ok(Json(accounts.of_caller(caller.id).await?.into()))
}

/// Change my settings
///
/// A game that has started stays sealed or unsealed.
#[utoipa::path(
    operation_id = "change_me", tag = "accounts", security(("bearer" = []), ("oauth" = ["play"])),
    request_body = AccountChange,
    responses((status = 200, description = "The caller.", body = User)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[patch("/me")]
pub async fn change(accounts: Data<Accounts>, caller: Caller, body: Body<AccountChange>) -> ApiResult<Json<Me>> {
    if let Some(seal_setups) = body.value.seal_setups {
        store::users::set_seal_setups(&accounts.db, caller.id, seal_setups).await?;
    }
    Ok(Json(accounts.of_caller(caller.id).await?.into()))
}

/// Change the password
///
/// Cancels the recovery code, all refresh tokens, and within 5 s the access tokens of other sessions. Tokens for programs stay in force.
#[utoipa::path(
    tag = "accounts", security(("bearer" = [])), request_body = PasswordChange,
    responses((status = 204, description = "It is changed.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Logins, WrongPasswords, WrongPasswordsForName]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[put("/me/password")]
pub async fn change_password(
    accounts: Data<Accounts>,
    owner: Registered,
    body: Body<PasswordChange>,
) -> ApiResult<HttpResponse> {
    accounts.change_password(owner, &body.value.current, &body.value.new).await?;
    Ok(HttpResponse::NoContent().finish())
}
