//! One game: looking at it, waiting for it to change, joining it, calling it off.

use std::time::Duration;

use actix_web::{HttpResponse, get, post};
use serde::Deserialize;
use stratego_engine::{Command, Status, View};
use tokio::time::{Instant, timeout_at};
use utoipa::IntoParams;
use uuid::Uuid;

use super::{
    http::{Caller, GameId, NoBody, Query, Reply, Services, Visitor},
    new_games::room_for_a_game,
};
use crate::{
    deadline,
    error::{Answer, Code, Problem},
    games::{SEEK_RENEWAL, Snapshot},
    live::Topic,
};

const USUAL_WAIT_S: u32 = 30;
const LONGEST_WAIT_S: u32 = 60;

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
    extensions(("x-errors" = json!([Code::QuotaExceeded]))),
)]
#[get("/games/{id}")]
pub async fn show(
    services: Services,
    visitor: Visitor,
    GameId(id): GameId,
    Query(poll): Query<LongPoll>,
    reply: Reply,
) -> Answer<HttpResponse> {
    let snapshot = match (poll.after, poll.wait.unwrap_or(USUAL_WAIT_S)) {
        (_, wait) if wait > LONGEST_WAIT_S => {
            return Err(Problem::invalid(format_args!("`wait` is 0 to {LONGEST_WAIT_S} seconds, not {wait}.")));
        }
        (Some(version), wait) => Box::pin(wait_for_news(&services, visitor, id, version, wait)).await?,
        (None, _) => services.games.read(id, visitor.id).await?,
    };
    reply.game(&services, &snapshot, visitor.id).await
}

async fn wait_for_news(services: &Services, visitor: Visitor, id: Uuid, version: u32, wait_s: u32) -> Answer<Snapshot> {
    let _permit = services.limits.streams.open(visitor.client)?;
    let (subscription, until) =
        (services.hub.subscribe(Topic::Game(id)), Instant::now() + Duration::from_secs(wait_s.into()));
    loop {
        let snapshot = services.games.read(id, visitor.id).await?;
        let is_news = snapshot.header().version > version || snapshot.header().status == Status::Finished;
        if is_news || Instant::now() >= until || services.closing.is_cancelled() {
            return Ok(snapshot);
        }
        let next_look = until.min(Instant::now() + SEEK_RENEWAL);
        services.closing.run_until_cancelled(timeout_at(next_look, subscription.changes())).await;
        deadline::renew();
        // The wait is far longer than a revoked token may live on.
        if let Some(bearer) = &visitor.bearer {
            services.accounts.tokens.check_in_force(bearer).await?;
        }
    }
}

/// Join a game
///
/// Takes the empty seat.
#[utoipa::path(
    operation_id = "join_game", tag = "starting", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The game, with the caller seated.", body = View)),
    extensions(("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::GameFull, Code::WrongStatus]))),
)]
#[post("/games/{id}/join")]
pub async fn join(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> Answer<HttpResponse> {
    let account = services.accounts.of_caller(caller.id).await?;
    let snapshot = services.games.join(id, &account, &room_for_a_game(&services, account.id).await).await?;
    reply.game(&services, &snapshot, caller.id).await
}

/// Abort a game
///
/// Before play begins, a player or the invited may call the game off. No rank is revealed.
#[utoipa::path(
    operation_id = "abort_game", tag = "starting", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The aborted game.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus]))),
)]
#[post("/games/{id}/abort")]
pub async fn abort(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> Answer<HttpResponse> {
    let abort = |snapshot: &Snapshot| {
        let kept_seat = snapshot.header().empty_seat().filter(|_| snapshot.header().invited() == Some(caller.id));
        Ok(Command::Abort(kept_seat.map_or_else(|| snapshot.seat(caller.id), Ok)?).into())
    };
    reply.game(&services, &services.games.change(id, caller.id, abort).await?, caller.id).await
}
