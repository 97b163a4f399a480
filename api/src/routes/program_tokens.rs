//! Long-lived tokens for programs.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web::Json};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::http::{Body, Caller, Paging, Query, Services, cut, label, page, path_id};
use crate::{
    error::{Answer, Code},
    limits::Quota,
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
    extensions(("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded]))),
)]
#[post("/me/tokens")]
pub async fn create(services: Services, caller: Caller, body: Body<TokenName>) -> Answer<HttpResponse> {
    caller.bearer.refuse_program()?;
    let listed = ProgramToken {
        id: Uuid::new_v4(),
        name: label("name", &body.value.name)?.to_owned(),
        created_at: services.db.now(),
    };
    let account = services.accounts.of_caller(caller.id).await?;
    let held = services.db.count_program_tokens(account.id);
    let _room = services.limits.quotas.find_room(Quota::PROGRAM_TOKENS, account.id, held).await?;
    let token = services.accounts.tokens.program_token(account.id, listed.id)?;
    services.db.create_program_token(account.id, listed.id, &listed.name, listed.created_at).await?;
    Ok(HttpResponse::Created().json(NewProgramToken { listed, token }))
}

/// List my tokens
///
/// The tokens for programs that are in force, without their secrets.
#[utoipa::path(
    operation_id = "list_tokens", tag = "accounts", security(("bearer" = [])), params(Paging),
    responses((status = 200, description = "A page of tokens.", body = ProgramTokenList)),
    extensions(("x-errors" = json!([Code::Forbidden]))),
)]
#[get("/me/tokens")]
pub async fn list(services: Services, caller: Caller, Query(paging): Query<Paging>) -> Answer<Json<ProgramTokenList>> {
    caller.bearer.refuse_program()?;
    let fetched = services.db.program_tokens(caller.id, paging.cursor()?, paging.limit.to_fetch()).await?;
    let (rows, next) = cut(fetched, paging.limit, |row| row.number);
    let items =
        rows.into_iter().map(|row| ProgramToken { id: row.id, name: row.name, created_at: row.created_at }).collect();
    Ok(Json(ProgramTokenList { items, next }))
}

/// Revoke a token
///
/// Every server refuses it within 5 s, and its streams end.
#[utoipa::path(
    operation_id = "revoke_token", tag = "accounts", security(("bearer" = [])),
    params(("id" = Uuid, Path, description = "The token's id.")),
    responses((status = 204, description = "It is revoked.")),
    extensions(("x-errors" = json!([Code::Forbidden]))),
)]
#[delete("/me/tokens/{id}")]
pub async fn revoke(services: Services, caller: Caller, request: HttpRequest) -> Answer<HttpResponse> {
    caller.bearer.refuse_program()?;
    match path_id(&request) {
        Some(id) if services.accounts.tokens.revoke(caller.id, id).await? => Ok(HttpResponse::NoContent().finish()),
        _ => Err(Code::NotFound.because("You have no such token.")),
    }
}
