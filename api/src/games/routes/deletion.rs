//! Deleting a game.

use actix_web::{HttpResponse, delete, web::Data};

use super::GameId;
use crate::{
    accounts::{Caller, routes::GivenReason},
    games::Games,
    http::{ApiResult, Code, limits::Cost},
};

/// Delete an import, or practice against a bot
///
/// For its importer or its player, and for good; an administrator may delete any import that they can see. Its plies no
/// longer count towards the quota. No other game that was played here can be deleted.
#[utoipa::path(
    operation_id = "delete_import", tag = "replaying", security(("bearer" = []), ("oauth" = ["study"])),
    params(GameId, GivenReason),
    responses((status = 204, description = "It is deleted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[delete("/games/{id}")]
pub async fn delete(
    games: Data<Games>,
    caller: Caller,
    GameId(id): GameId,
    given: GivenReason,
) -> ApiResult<HttpResponse> {
    games.delete(id, caller, given.reason.as_deref()).await?;
    Ok(HttpResponse::NoContent().finish())
}
