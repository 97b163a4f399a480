//! A game's log: as a list, and as it grows.

use actix_web::{HttpRequest, HttpResponse, get, web::Json};
use serde::Deserialize;
use stratego_engine::{SeenEvent, Status};
use utoipa::IntoParams;
use uuid::Uuid;

use super::http::{Feed, GameId, Message, Query, Services, Visitor, event_stream, header_text, page};
use crate::{
    error::{Answer, Code, Problem},
    live::{Subscription, Topic},
};

/// Bounds what a stream holds while it catches up.
const EVENTS_AT_ONCE: u32 = 256;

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
)]
#[get("/games/{id}/events")]
pub async fn list(
    services: Services,
    visitor: Visitor,
    GameId(id): GameId,
    Query(query): Query<After>,
) -> Answer<Json<EventList>> {
    let snapshot = services.games.read(id, visitor.id).await?;
    let items = services.games.events(&snapshot, visitor.id, query.after.unwrap_or(0), u32::MAX).await?;
    Ok(Json(EventList { items, next: None }))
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
    extensions(("x-errors" = json!([Code::QuotaExceeded]))),
)]
#[get("/games/{id}/stream")]
pub async fn stream(
    services: Services,
    visitor: Visitor,
    GameId(id): GameId,
    Query(query): Query<After>,
    request: HttpRequest,
) -> Answer<HttpResponse> {
    let resumed = header_text(&request, "last-event-id").map(|id| id.parse()).transpose();
    let sent =
        resumed.map_err(|_| Problem::invalid("Last-Event-ID is the `seq` of an event."))?.or(query.after).unwrap_or(0);
    let subscription = services.hub.subscribe(Topic::Game(id));
    let snapshot = services.games.read(id, visitor.id).await?;
    if snapshot.header().status == Status::Finished && sent >= snapshot.header().version {
        return Ok(HttpResponse::NoContent().finish());
    }
    event_stream(
        services,
        visitor,
        GameFeed { id, caller: visitor.id, subscription, sent, version: 0, status: Status::Waiting },
    )
}

struct GameFeed {
    id: Uuid,
    caller: Option<Uuid>,
    subscription: Subscription,
    /// The `seq` that the client has had.
    sent: u32,
    /// The game as it was last read.
    version: u32,
    status: Status,
}

impl Feed for GameFeed {
    async fn read(&mut self, services: &Services) -> Answer<Option<Vec<Message>>> {
        if self.status == Status::Finished && self.sent >= self.version {
            return Ok(None);
        }
        let snapshot = services.games.read(self.id, self.caller).await?;
        let events = services.games.events(&snapshot, self.caller, self.sent, EVENTS_AT_ONCE).await?;
        (self.version, self.status) = (snapshot.header().version, snapshot.header().status);
        self.sent = events.last().map_or(self.sent, |event| event.seq);
        events
            .iter()
            .map(|event| Message::new(event.seq, event.happening.name(), event))
            .collect::<Answer<_>>()
            .map(Some)
    }

    async fn wait(&mut self) {
        if self.status != Status::Finished && self.sent >= self.version {
            self.subscription.changes().await;
        }
    }

    async fn still_here(&mut self, services: &Services) -> Answer<()> {
        if self.status == Status::Waiting {
            services.games.read(self.id, self.caller).await?;
        }
        Ok(())
    }
}
