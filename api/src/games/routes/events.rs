//! A game's log as a list, and the streams.

use actix_web::{HttpRequest, HttpResponse, get, web::Data};
use serde::Deserialize;
use stratego_engine::SeenEvent;
use utoipa::IntoParams;

use super::GameId;
use crate::{
    accounts::{Caller, Visitor},
    games::Games,
    http::{
        ApiResult, Code, Problem, Query, WrittenJson, header_text,
        limits::{Allowance::*, Cost},
        page,
    },
};

page! {
    /// A game's events, oldest first and all on one page.
    EventList of SeenEvent
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct After {
    /// Only the events after this `seq`.
    #[param(example = 6)]
    after: Option<u32>,
}

/// List a game's events
///
/// The log as the caller may see it now.
#[utoipa::path(
    operation_id = "list_events", tag = "following", security((), ("bearer" = [])), params(GameId, After),
    responses((status = 200, description = "The events.", body = EventList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/games/{id}/events")]
pub async fn list(
    games: Data<Games>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(query): Query<After>,
) -> ApiResult<HttpResponse> {
    let write = |items| WrittenJson::of(&EventList { items, next: None });
    games.list_events(id, visitor.id, query.after.unwrap_or(0), write).await?.answer()
}

/// Stream a game's events
///
/// Server-Sent Events without a gap or a repeat: `id` is `seq`, `event` is `type`, and `data` is an `Event`. A comment
/// comes every 15 s. The stream ends after `finished`, and when the token expires or is revoked.
#[utoipa::path(
    operation_id = "stream_events", tag = "following", security((), ("bearer" = [])),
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
    games: Data<Games>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(query): Query<After>,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    let resumed = header_text(&request, "last-event-id").map(|id| id.parse()).transpose();
    let sent =
        resumed.map_err(|_| Problem::invalid("Last-Event-ID is the `seq` of an event."))?.or(query.after).unwrap_or(0);
    games.choose_lane(id, visitor.id).await?;
    let stream = games.into_inner().stream_game(id, visitor, sent).await?;
    Ok(stream.unwrap_or_else(|| HttpResponse::NoContent().finish()))
}

/// Stream my games
///
/// Server-Sent Events named `game`, whose `data` is a `Game`: on connecting all unfinished ones, then each that changes.
/// A game can come twice, so keep the highest `version`. The stream ends when the token expires or is revoked.
#[utoipa::path(
    operation_id = "stream_my_games", tag = "following", security(("bearer" = [])),
    params(("Last-Event-ID" = Option<String>, Header, nullable = false, description = "Also sends the games that have finished since this event.", example = "41")),
    responses((status = 200, description = "The stream.", content_type = "text/event-stream", body = String,
        example = "id: 41\nevent: game\ndata: {\"id\":\"6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21\",\"status\":\"playing\",…}\n\n")),
    extensions(
        ("x-cost" = json!(Cost::play(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/me/stream")]
pub async fn stream_mine(games: Data<Games>, caller: Caller, request: HttpRequest) -> ApiResult<HttpResponse> {
    let resumed = header_text(&request, "last-event-id").map(|id| id.parse::<i64>()).transpose();
    let resumed = resumed.map_err(|_| Problem::invalid("Last-Event-ID is not an id that this stream gave out."))?;
    games.into_inner().stream_mine(caller, resumed).await
}
