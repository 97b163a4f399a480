//! One game: looking at it, waiting for it to change, joining it, calling it off.

use actix_web::{HttpResponse, get, post, web::Data};
use serde::Deserialize;
use stratego_engine::View;
use utoipa::IntoParams;

use super::{GameId, GameReply};
use crate::{
    accounts::{Caller, Visitor},
    games::Games,
    http::{
        ApiResult, Code, NoBody, Query, Reply,
        limits::{Allowance::*, Cost},
        long_poll_wait,
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LongPoll {
    /// Waits until `version` exceeds this, or the game is finished.
    #[param(example = 6)]
    after: Option<u32>,
    /// The most seconds to wait; 30 by default.
    #[param(maximum = 60, example = 30)]
    wait: Option<u32>,
}

/// Get a game
///
/// The game as the caller may see it. With `after` this is a long poll; when its time is up, the answer is the game
/// unchanged.
#[utoipa::path(
    operation_id = "get_game", tag = "following", security((), ("bearer" = [])), params(GameId, LongPoll),
    responses((status = 200, description = "The game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/games/{id}")]
pub async fn show(
    games: Data<Games>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(poll): Query<LongPoll>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let wait = long_poll_wait(poll.wait)?;
    games.choose_lane(id, visitor.id).await?;
    reply.game(match poll.after {
        Some(version) => Box::pin(games.long_poll(id, visitor, version, wait)).await?,
        None => games.show(id, visitor.id).await?,
    })
}

/// Join a game
///
/// Takes the empty seat.
#[utoipa::path(
    operation_id = "join_game", tag = "starting", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The game, with the caller seated.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[NewGames, OpenGames, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::GameFull, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/join")]
pub async fn join(
    games: Data<Games>,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    reply.game(games.join(id, caller.id).await?)
}

/// Abort a game
///
/// Before play begins, a player or the invited may call the game off. No rank is revealed.
#[utoipa::path(
    operation_id = "abort_game", tag = "starting", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The aborted game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/abort")]
pub async fn abort(
    games: Data<Games>,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    reply.game(games.abort(id, caller.id).await?)
}
