//! Long-lived tokens for programs.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, post,
    web::{Data, Json},
};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    accounts::{Accounts, Owner, store::program_tokens::TokenRow},
    http::{
        ApiResult, Body, Code, Paging, Query,
        limits::{Allowance::*, Cost},
        page, path_id,
    },
};

/// What to call a token.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TokenName {
    /// 1 to 64 characters, to tell it from the others.
    name: String,
}

/// A token for a program, without its secret.
#[derive(Serialize, ToSchema)]
pub struct ProgramToken {
    /// Names it when it is to be revoked.
    id: Uuid,
    /// What its owner calls it.
    name: String,
    /// When it was made.
    created_at: DateTime<Utc>,
}

impl From<TokenRow> for ProgramToken {
    fn from(row: TokenRow) -> Self {
        Self { id: row.id, name: row.name, created_at: row.created_at }
    }
}

/// A token for a program, with its secret.
#[derive(Serialize, ToSchema)]
pub struct NewProgramToken {
    #[serde(flatten)]
    listed: ProgramToken,
    /// Send it as `Authorization: Bearer …`. It is shown only this once.
    token: String,
}

page! {
    /// A page of tokens for programs, newest first.
    ProgramTokenList of ProgramToken
}

/// Make a token for a program
///
/// It does not expire, and cannot manage tokens or the password.
#[utoipa::path(
    operation_id = "create_token", tag = "accounts", security(("bearer" = [])), request_body = TokenName,
    responses((status = 201, description = "The token.", body = NewProgramToken)),
    extensions(
        ("x-cost" = json!(Cost::general(&[ProgramTokens, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded])),
    ),
)]
#[post("/me/tokens")]
pub async fn create(accounts: Data<Accounts>, owner: Owner, body: Body<TokenName>) -> ApiResult<HttpResponse> {
    let (row, token) = accounts.create_program_token(owner, &body.value.name).await?;
    Ok(HttpResponse::Created().json(NewProgramToken { listed: row.into(), token }))
}

/// List my tokens
///
/// The tokens for programs that are in force, without their secrets.
#[utoipa::path(
    operation_id = "list_tokens", tag = "accounts", security(("bearer" = [])), params(Paging),
    responses((status = 200, description = "A page of tokens.", body = ProgramTokenList)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[get("/me/tokens")]
pub async fn list(
    accounts: Data<Accounts>,
    owner: Owner,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<ProgramTokenList>> {
    Ok(Json(accounts.program_tokens(owner, paging.parse()?).await?.into()))
}

/// Revoke a token
///
/// Every server refuses it within 5 s, and its streams end.
#[utoipa::path(
    operation_id = "revoke_token", tag = "accounts", security(("bearer" = [])),
    params(("id" = Uuid, Path, description = "The token's id.")),
    responses((status = 204, description = "It is revoked.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[delete("/me/tokens/{id}")]
pub async fn revoke(accounts: Data<Accounts>, owner: Owner, request: HttpRequest) -> ApiResult<HttpResponse> {
    accounts.revoke_program_token(owner, path_id(&request)).await?;
    Ok(HttpResponse::NoContent().finish())
}
