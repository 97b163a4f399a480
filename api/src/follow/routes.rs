//! Getting a game, waiting for it to change, and the streams.

use actix_web::{HttpRequest, HttpResponse, get, web::Data};
use serde::Deserialize;
use stratego_engine::View;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Follow, socket};
use crate::{
    accounts::{Caller, Visitor},
    games::routes::{After, GameId, GameReply},
    http::{
        ApiResult, Code, Problem, Query, Reply, header_text,
        limits::{Allowance::*, Cost},
        long_poll_wait,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(show).service(stream).service(stream_mine).service(socket::routes::open);
}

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
    operation_id = "get_game", tag = "following", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, LongPoll),
    responses((status = 200, description = "The game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/games/{id}")]
pub async fn show(
    follow: Data<Follow>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(poll): Query<LongPoll>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let wait = long_poll_wait(poll.wait)?;
    follow.games.choose_lane(id, visitor.id).await?;
    let view = match poll.after {
        Some(version) => Box::pin(follow.long_poll(id, visitor, version, wait)).await?,
        None => follow.games.show(id, visitor.into()).await?,
    };
    reply.game(follow.games.with_importer(view, visitor).await?)
}

/// Stream a game's events
///
/// Server-Sent Events without a gap or a repeat: `id` is `seq`, `event` is `type`, and `data` is an `Event`. A comment
/// comes every 15 s. The stream ends after `finished`, and when the token expires or is revoked.
#[utoipa::path(
    operation_id = "stream_events", tag = "following", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, After, ("Last-Event-ID" = Option<u32>, Header, nullable = false, description = "Resumes after this event; it outranks `after`.", example = 6)),
    responses(
        (status = 200, description = "The stream.", content_type = "text/event-stream", body = String,
            example = "id: 6\nevent: started\ndata: {\"seq\":6,\"at\":\"2026-01-05T10:00:00Z\",\"type\":\"started\"}\n\n"),
        (status = 204, description = "The game is finished, and the caller has had every event."),
    ),
    extensions(
        ("x-cost" = json!(Cost::play(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/games/{id}/stream")]
pub async fn stream(
    follow: Data<Follow>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(query): Query<After>,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    let resumed = header_text(&request, "last-event-id").map(|id| id.parse()).transpose();
    let sent =
        resumed.map_err(|_| Problem::invalid("Last-Event-ID is the `seq` of an event."))?.or(query.after).unwrap_or(0);
    follow.games.choose_lane(id, visitor.id).await?;
    let stream = follow.into_inner().stream_game(id, visitor, sent).await?;
    Ok(stream.unwrap_or_else(|| HttpResponse::NoContent().finish()))
}

/// Stream my games
///
/// Server-Sent Events named `game`, whose `data` is a `Game`: on connecting all unfinished ones, then each that changes.
/// A game can come twice, so keep the highest `version`. The stream ends when the token expires or is revoked.
#[utoipa::path(
    operation_id = "stream_my_games", tag = "following", security(("bearer" = []), ("oauth" = ["read"])),
    params(("Last-Event-ID" = Option<String>, Header, nullable = false, description = "Also sends the games that have finished since this event.", example = "41")),
    responses((status = 200, description = "The stream.", content_type = "text/event-stream", body = String,
        example = "id: 41\nevent: game\ndata: {\"id\":\"6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21\",\"status\":\"playing\",…}\n\n")),
    extensions(
        ("x-cost" = json!(Cost::play(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/me/stream")]
pub async fn stream_mine(follow: Data<Follow>, caller: Caller, request: HttpRequest) -> ApiResult<HttpResponse> {
    let resumed = header_text(&request, "last-event-id").map(|id| id.parse::<i64>()).transpose();
    let resumed = resumed.map_err(|_| Problem::invalid("Last-Event-ID is not an id that this stream gave out."))?;
    follow.into_inner().stream_mine(caller, resumed).await
}
