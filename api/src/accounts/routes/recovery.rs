//! Recovery codes, which stand in for an e-mail address.

use actix_web::{
    HttpResponse, post,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    accounts::{Accounts, Registered, sessions::Session},
    http::{
        ApiResult, Body, Code,
        limits::{Allowance::*, Cost},
    },
};

/// Proof that the caller is the account's owner.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordConfirmation {
    /// The present password.
    password: String,
}

/// A way back into an account whose password is forgotten.
#[derive(Serialize, ToSchema)]
pub struct RecoveryCode {
    /// It is shown only this once, and works once.
    pub code: String,
}

/// An account, its recovery code, and the password that it is to have.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    /// In any letter case.
    username: String,
    /// In any letter case, with or without its dashes.
    code: String,
    /// The new password: 8 to 256 characters of any script.
    #[schema(min_length = 8, max_length = 256)]
    password: String,
}

/// Make a recovery code
///
/// It replaces any earlier one. A change of password cancels it.
#[utoipa::path(
    operation_id = "create_recovery_code", tag = "accounts",
    security(("bearer" = [])), request_body = PasswordConfirmation,
    responses((status = 201, description = "The code.", body = RecoveryCode)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Logins, WrongPasswords, WrongPasswordsForName]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[post("/me/recovery")]
pub async fn create(
    accounts: Data<Accounts>,
    owner: Registered,
    body: ApiResult<Body<PasswordConfirmation>>,
) -> ApiResult<HttpResponse> {
    let code = accounts.make_recovery_code(owner, &body?.value.password).await?;
    Ok(HttpResponse::Created().json(RecoveryCode { code }))
}

/// Recover an account
///
/// Spends the code and sets the password. All other sessions and all tokens for programs end.
#[utoipa::path(
    operation_id = "recover_account", tag = "accounts", request_body = Recovery,
    responses((status = 200, description = "A new session.", body = Session)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Logins, WrongPasswords, WrongPasswordsForName]))),
        ("x-errors" = json!([Code::Unauthenticated, Code::Suspended])),
    ),
)]
#[post("/auth/recover")]
pub async fn recover(accounts: Data<Accounts>, body: Body<Recovery>) -> ApiResult<Json<Session>> {
    let Recovery { username, code, password } = body.value;
    Ok(Json(accounts.recover(&username, &code, &password).await?))
}
