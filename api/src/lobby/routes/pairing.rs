//! Asking to be paired.

use actix_web::{HttpRequest, HttpResponse, post, web::Data};
use stratego_engine::View;

use crate::{
    accounts::Caller,
    games::routes::GameReply,
    http::{
        ApiResult, Body, Code, IdempotencyKeyHeader, Reply, idempotency_key,
        limits::{Allowance::*, Cost},
    },
    lobby::{Lobby, pairing::Seek},
};

/// Get paired
///
/// Pairs two callers who ask for the same settings and meet each other's wishes, the nearest rating first, on random
/// sides. Otherwise the caller gets a waiting game, and gets it again on asking again; other wishes replace it. Unless it
/// is kept, it is aborted after 60 s in which its owner has neither asked again, polled nor streamed. When a person is
/// paired on a clock with `initial_s`, their other such seeks are aborted.
#[utoipa::path(
    operation_id = "match_game", tag = "starting", security(("bearer" = []), ("oauth" = ["play"])),
    params(IdempotencyKeyHeader), request_body = Seek,
    responses(
        (status = 200, description = "The game that was joined, or the caller's own that is still waiting.", body = View),
        (status = 201, description = "A new game that waits for the next caller.", body = View),
    ),
    extensions(
        ("x-cost" = json!(Cost::general(&[NewGames, OpenGames, LobbyGames, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded])),
    ),
)]
#[post("/games/match")]
pub async fn pair(
    lobby: Data<Lobby>,
    caller: Caller,
    request: HttpRequest,
    body: Body<Seek>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let key = idempotency_key(&request, caller.id, body.text.as_bytes())?;
    reply.started(lobby.pair(caller.id, body.value, key.as_ref()).await?)
}
