//! Offers of a draw.

use actix_web::{HttpResponse, post};
use stratego_engine::{Command, View};

use super::http::{Caller, GameId, NoBody, Reply, Services};
use crate::error::{Answer, Code};

/// Offer a draw
///
/// The offer stands until it is answered, or the opponent moves. If the opponent's own offer stands, the game is drawn.
#[utoipa::path(
    operation_id = "offer_draw", tag = "playing", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The game.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::DrawAlreadyOffered]))),
)]
#[post("/games/{id}/draw/offer")]
pub async fn offer(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> Answer<HttpResponse> {
    reply.game(&services, &services.games.play(id, caller.id, Command::OfferDraw).await?, caller.id).await
}

/// Accept a draw
///
/// Ends the game with `agreed_draw`.
#[utoipa::path(
    operation_id = "accept_draw", tag = "playing", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The finished game.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::NoDrawOffer]))),
)]
#[post("/games/{id}/draw/accept")]
pub async fn accept(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> Answer<HttpResponse> {
    reply.game(&services, &services.games.play(id, caller.id, Command::AcceptDraw).await?, caller.id).await
}

/// Decline a draw
///
/// The opponent must move before offering again.
#[utoipa::path(
    operation_id = "decline_draw", tag = "playing", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The game.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::NoDrawOffer]))),
)]
#[post("/games/{id}/draw/decline")]
pub async fn decline(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> Answer<HttpResponse> {
    reply.game(&services, &services.games.play(id, caller.id, Command::DeclineDraw).await?, caller.id).await
}
