//! The route by which a user leaves.

use actix_web::{HttpResponse, post, web::Data};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::Departures;
use crate::{
    accounts::Owner,
    http::{
        ApiResult, Body, Code,
        limits::{Allowance::*, Cost},
        openapi::Examples,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(delete_account);
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("Deletion", json!({"password": "correct horse battery"}));
}

/// Proof that the caller is the account's owner.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deletion {
    /// The present password. A guest has none.
    password: Option<String>,
}

/// Delete my account
///
/// This cannot be undone. Open games are resigned or aborted. The name, password, sessions, tokens, setups, blocks,
/// ratings, imports and practice against built-in bots are removed. Other games stay, and show a guest in the account's place.
#[utoipa::path(
    tag = "accounts", security(("bearer" = [])), request_body = Deletion,
    responses((status = 204, description = "It is deleted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Logins, WrongPasswords, WrongPasswordsForName]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[post("/me/delete")]
async fn delete_account(departures: Data<Departures>, owner: Owner, body: Body<Deletion>) -> ApiResult<HttpResponse> {
    departures.delete(owner, body.value.password.as_deref()).await?;
    Ok(HttpResponse::NoContent().finish())
}
