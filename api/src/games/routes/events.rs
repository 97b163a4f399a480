//! A game's log as a list.

use actix_web::{HttpResponse, get, web::Data};
use serde::Deserialize;
use stratego_engine::SeenEvent;
use utoipa::IntoParams;

use super::GameId;
use crate::{
    accounts::Visitor,
    games::Games,
    http::{ApiResult, Query, WrittenJson, limits::Cost, page},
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
    pub after: Option<u32>,
}

/// List a game's events
///
/// The log as the caller may see it now.
#[utoipa::path(
    operation_id = "list_events", tag = "following", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, After),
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
    games.list_events(id, visitor.into(), query.after.unwrap_or(0), write).await?.answer()
}
