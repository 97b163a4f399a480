//! The caller's account.

use actix_web::{
    HttpResponse, get, put,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use stratego_engine::User;
use utoipa::ToSchema;

use crate::{
    accounts::{Accounts, Caller, Registered},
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
}

/// Who am I?
///
/// The account that the token belongs to, and whether it is an administrator.
#[utoipa::path(
    operation_id = "get_me", tag = "accounts", security(("bearer" = [])),
    responses((status = 200, description = "The caller.", body = User)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me")]
pub async fn show(accounts: Data<Accounts>, caller: Caller) -> ApiResult<Json<Me>> {
    let account = accounts.of_caller(caller.id).await?;
    Ok(Json(Me { user: account.user(), admin: account.admin }))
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
