//! Blocking a user, which also ends invitations. `accounts` lists blocks and lifts them.

use actix_web::{HttpRequest, HttpResponse, put, web::Data};

use crate::{
    accounts::{Caller, routes::Username},
    http::{
        ApiResult, Code, NoBody,
        limits::{Allowance::*, Cost},
    },
    lobby::Lobby,
};

/// Block a user
///
/// Neither can then invite, join or be paired with the other, and invitations between them are aborted. Games in
/// which both are seated go on.
#[utoipa::path(
    operation_id = "block_user", tag = "accounts", security(("bearer" = []), ("oauth" = ["chat"])), params(Username),
    responses((status = 204, description = "The user is blocked, or already was.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Blocks, Storage]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[put("/me/blocks/{username}")]
pub async fn block(lobby: Data<Lobby>, caller: Caller, request: HttpRequest, _: NoBody) -> ApiResult<HttpResponse> {
    lobby.block(caller.id, &Username::of(&request).username).await?;
    Ok(HttpResponse::NoContent().finish())
}
