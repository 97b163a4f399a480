//! Creating a game, and being paired for one.

mod wishes;

use actix_web::{HttpRequest, HttpResponse, post};
use stratego_engine::View;
use uuid::Uuid;

use super::{
    http::{Body, Caller, Reply, Services, idempotency_key},
    openapi::IdempotencyKeyHeader,
};
use crate::{
    error::{Answer, Code},
    games::Outcome,
    limits::{Quota, Room},
};
use wishes::{NewGame, Seek};

/// Create a game
///
/// The creator is seated, and may set up at once. A built-in bot is seated too, and is ready.
#[utoipa::path(
    operation_id = "create_game", tag = "starting", security(("bearer" = [])), params(IdempotencyKeyHeader), request_body = NewGame,
    responses((status = 201, description = "The new game.", body = View)),
    extensions(("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded]))),
)]
#[post("/games")]
pub async fn create(
    services: Services,
    caller: Caller,
    request: HttpRequest,
    body: Body<NewGame>,
    reply: Reply,
) -> Answer<HttpResponse> {
    let key = idempotency_key(&request, caller.id, body.text.as_bytes(), services.db.now())?;
    let snapshot = match services.games.created_before(key.as_ref()).await? {
        Some(snapshot) => snapshot,
        None => {
            let creator = services.accounts.of_caller(caller.id).await?;
            let (settings, side) = body.value.resolve(&services, &creator).await?;
            let _room = room_for_a_game(&services, creator.id).await?;
            services.games.open(settings, side, creator.id, key.as_ref()).await?
        }
    };
    reply.outcome(&services, &Outcome { snapshot, created: true }, caller.id).await
}

/// Get paired
///
/// Pairs two callers who ask for the same settings, on random sides. The first gets a waiting game, and gets it again
/// on asking again. It is aborted after 60 s in which its owner has neither asked again, polled nor streamed.
#[utoipa::path(
    operation_id = "match_game", tag = "starting", security(("bearer" = [])), params(IdempotencyKeyHeader), request_body = Seek,
    responses(
        (status = 200, description = "The game that was joined, or the caller's own that is still waiting.", body = View),
        (status = 201, description = "A new game that waits for the next caller.", body = View),
    ),
    extensions(("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded]))),
)]
#[post("/games/match")]
pub async fn pair(
    services: Services,
    caller: Caller,
    request: HttpRequest,
    body: Body<Seek>,
    reply: Reply,
) -> Answer<HttpResponse> {
    let key = idempotency_key(&request, caller.id, body.text.as_bytes(), services.db.now())?;
    let seeker = services.accounts.of_caller(caller.id).await?;
    let settings = body.value.resolve(&seeker)?;
    let room = room_for_a_game(&services, seeker.id).await;
    let outcome = services.games.pair(&seeker, settings, key.as_ref(), room).await?;
    reply.outcome(&services, &outcome, caller.id).await
}

pub(super) async fn room_for_a_game(services: &Services, account: Uuid) -> Answer<Room<'_>> {
    services.limits.new_games.spend(&account)?;
    services.limits.quotas.find_room(Quota::OPEN_GAMES, account, services.db.count_open_games(account)).await
}
