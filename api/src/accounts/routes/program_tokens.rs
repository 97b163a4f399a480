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
    accounts::{AccountError, Accounts, Owner, Scope, Scopes, store::program_tokens::TokenRow},
    http::{
        ApiResult, Body, Code, Paging, Query,
        limits::{Allowance::*, Cost},
        page, path_id, rfc3339,
    },
};

/// What to call a token, and what it may do.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TokenName {
    /// 1 to 64 characters, to tell it from the others.
    name: String,
    /// All of them by default. Every token has `read`.
    scopes: Option<Vec<Scope>>,
    /// When it stops working; never, by default.
    #[serde(default, deserialize_with = "rfc3339")]
    expires_at: Option<DateTime<Utc>>,
}

/// A token for a program or an app, without its secret.
#[derive(Serialize, ToSchema)]
pub struct ProgramToken {
    /// Names it when it is to be revoked.
    id: Uuid,
    /// What its owner calls it, or an app's `client_id`.
    name: String,
    /// When it was made.
    created_at: DateTime<Utc>,
    /// What it may do.
    scopes: Vec<Scope>,
    /// When it stops working; `null` if never.
    expires_at: Option<DateTime<Utc>>,
    /// The start of the day, in UTC, on which it was last used; `null` if no use is known.
    last_used_at: Option<DateTime<Utc>>,
    /// For an app that has signed in: the origin, or the app's own scheme, that was sent the answer.
    app: Option<String>,
}

impl From<TokenRow> for ProgramToken {
    fn from(TokenRow { id, name, created_at, scopes, expires_at, last_used_at, app, .. }: TokenRow) -> Self {
        Self { id, name, created_at, scopes: scopes.list(), expires_at, last_used_at, app }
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
/// Whatever its scopes, it cannot manage tokens or the password.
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
    let TokenName { name, scopes, expires_at } = body.value;
    let scopes = scopes.map_or_else(Scopes::all, Scopes::from_iter);
    let (row, token) = accounts.create_program_token(owner, &name, scopes, expires_at).await?;
    Ok(HttpResponse::Created().json(NewProgramToken { listed: row.into(), token }))
}

/// List my tokens
///
/// The tokens for programs and apps that are in force, without their secrets.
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
    let id = path_id(&request).ok_or(AccountError::NoSuchToken)?;
    if !accounts.revoke_program_token(owner.account.id, id).await? {
        return Err(AccountError::NoSuchToken.into());
    }
    Ok(HttpResponse::NoContent().finish())
}
