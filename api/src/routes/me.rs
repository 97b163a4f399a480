//! The caller's account.

use actix_web::{HttpResponse, get, put, web::Json};
use serde::Deserialize;
use stratego_engine::User;
use utoipa::ToSchema;

use super::http::{Address, Body, Caller, Services};
use crate::error::{Answer, Code};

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

/// Who am I?
///
/// The account that the token belongs to.
#[utoipa::path(operation_id = "get_me", tag = "accounts", security(("bearer" = [])), responses((status = 200, description = "The caller.", body = User)))]
#[get("/me")]
pub async fn show(services: Services, caller: Caller) -> Answer<Json<User>> {
    Ok(Json(services.accounts.of_caller(caller.id).await?.user()))
}

/// Change the password
///
/// Revokes all refresh tokens. Tokens for programs stay in force.
#[utoipa::path(
    tag = "accounts", security(("bearer" = [])), request_body = PasswordChange,
    responses((status = 204, description = "It is changed.")),
    extensions(("x-errors" = json!([Code::Forbidden]))),
)]
#[put("/me/password")]
pub async fn change_password(
    services: Services,
    caller: Caller,
    Address(address): Address,
    body: Body<PasswordChange>,
) -> Answer<HttpResponse> {
    caller.bearer.refuse_program()?;
    let account = services.accounts.of_caller(caller.id).await?;
    services.limits.passwords_by_address.spend(&address)?;
    services.limits.passwords_by_name.spend(&account.username.to_ascii_lowercase())?;
    services.accounts.change_password(&account, &body.value.current, &body.value.new).await?;
    Ok(HttpResponse::NoContent().finish())
}
