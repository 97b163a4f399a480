//! Creating a game, anew or as a rematch; joining one; and calling it off.

use actix_web::{HttpRequest, HttpResponse, post, web::Data};
use serde::Deserialize;
use stratego_engine::View;
use utoipa::IntoParams;

use crate::{
    accounts::Caller,
    games::routes::{Act, GameId, GameReply},
    http::{
        ApiResult, Body, Code, IdempotencyKeyHeader, Query, Reply, idempotency_key,
        limits::{Allowance::*, Cost},
    },
    lobby::{Lobby, new_game::NewGame},
};

/// Create a game
///
/// The creator is seated, and may set up at once. A built-in bot is seated too, and is ready.
#[utoipa::path(
    operation_id = "create_game", tag = "starting", security(("bearer" = []), ("oauth" = ["play"])),
    params(IdempotencyKeyHeader), request_body = NewGame,
    responses((status = 201, description = "The new game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[
            NewGames, OpenGames, LobbyGames, Storage, UnansweredInvitations, DeclinedInvitations, PracticeGames,
            ImportedPlies, GuestsImportedPlies,
        ]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::NotFound, Code::WrongStatus])),
    ),
)]
#[post("/games")]
pub async fn create(
    lobby: Data<Lobby>,
    caller: Caller,
    request: HttpRequest,
    body: Body<NewGame>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let key = idempotency_key(&request, caller.id, body.text.as_bytes())?;
    reply.started(lobby.create(caller.id, body.value, key.as_ref()).await?)
}

/// Ask for a rematch, or accept one
///
/// A game that was played to its end can have one rematch, with the same settings and the sides swapped. The first
/// call invites the opponent, the opponent's call joins, and any other gives that game as it is. If it was
/// aborted, the next call invites anew. The rematch of a game for practice starts from the same position.
#[utoipa::path(
    operation_id = "rematch_game", tag = "starting", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses(
        (status = 201, description = "The rematch, to which the opponent is now invited.", body = View),
        (status = 200, description = "The rematch that had been asked for before.", body = View),
    ),
    extensions(
        ("x-cost" = json!(Cost::general(&[
            NewGames, OpenGames, Storage, UnansweredInvitations, DeclinedInvitations, PracticeGames, ImportedPlies,
            GuestsImportedPlies,
        ]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/rematch")]
pub async fn rematch(lobby: Data<Lobby>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.started(lobby.rematch(id, caller.id).await?)
}

/// Join a game
///
/// Takes the empty seat.
#[utoipa::path(
    operation_id = "join_game", tag = "starting", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The game, with the caller seated.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[NewGames, OpenGames, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::GameFull, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/join")]
pub async fn join(lobby: Data<Lobby>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(lobby.join(id, caller.id).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AbortOptions {
    /// Refuse with `game_full` if both players are seated. Use it to decline an invitation that another device may have joined.
    #[param(example = true)]
    if_waiting: Option<bool>,
}

/// Abort a game
///
/// Before play begins, a player or the invited may call the game off. No rank is revealed.
#[utoipa::path(
    operation_id = "abort_game", tag = "starting", security(("bearer" = []), ("oauth" = ["play"])),
    params(GameId, AbortOptions),
    responses((status = 200, description = "The aborted game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::GameFull])),
    ),
)]
#[post("/games/{id}/abort")]
pub async fn abort(
    lobby: Data<Lobby>,
    act: Act,
    Query(options): Query<AbortOptions>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(lobby.abort(id, caller.id, options.if_waiting == Some(true)).await?)
}
