//! Creating a game, anew or as a rematch.

use actix_web::{HttpRequest, HttpResponse, post, web::Data};
use stratego_engine::View;

use super::{GameId, GameReply};
use crate::{
    accounts::Caller,
    games::{Games, new_game::NewGame},
    http::{
        ApiResult, Body, Code, IdempotencyKeyHeader, NoBody, Reply, idempotency_key,
        limits::{Allowance::*, Cost},
    },
};

/// Create a game
///
/// The creator is seated, and may set up at once. A built-in bot is seated too, and is ready.
#[utoipa::path(
    operation_id = "create_game", tag = "starting", security(("bearer" = [])), params(IdempotencyKeyHeader), request_body = NewGame,
    responses((status = 201, description = "The new game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[
            NewGames, OpenGames, Storage, UnansweredInvitations, DeclinedInvitations, PracticeGames,
            ImportedPlies, GuestsImportedPlies,
        ]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::NotFound, Code::WrongStatus])),
    ),
)]
#[post("/games")]
pub async fn create(
    games: Data<Games>,
    caller: Caller,
    request: HttpRequest,
    body: Body<NewGame>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let key = idempotency_key(&request, caller.id, body.text.as_bytes())?;
    reply.started(games.create(caller.id, body.value, key.as_ref()).await?)
}

/// Ask for a rematch, or accept one
///
/// A game that was played to its end can have one rematch, with the same settings and the sides swapped. The first
/// call invites the opponent, the opponent's call joins, and any other gives that game as it is.
#[utoipa::path(
    operation_id = "rematch_game", tag = "starting", security(("bearer" = [])), params(GameId),
    responses(
        (status = 201, description = "The rematch, to which the opponent is now invited.", body = View),
        (status = 200, description = "The rematch that had been asked for before.", body = View),
    ),
    extensions(
        ("x-cost" = json!(Cost::general(&[
            NewGames, OpenGames, Storage, UnansweredInvitations, DeclinedInvitations,
        ]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/rematch")]
pub async fn rematch(
    games: Data<Games>,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    reply.started(games.rematch(id, caller.id).await?)
}
