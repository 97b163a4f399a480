//! Offers of a draw.

use actix_web::{HttpResponse, middleware::from_fn, post, web::Data};
use stratego_engine::{Command, View};

use super::{Act, GameId, GameReply, players::spare_the_clock};
use crate::{
    games::Games,
    http::{
        ApiResult, Code, Reply,
        limits::{Allowance::*, Cost},
    },
};

/// Offer a draw
///
/// The offer stands until it is answered, or the opponent moves. If the opponent's own offer stands, the game is drawn.
#[utoipa::path(
    operation_id = "offer_draw", tag = "playing", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves, Storage]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::DrawAlreadyOffered])),
    ),
)]
#[post("/games/{id}/draw/offer", wrap = "from_fn(spare_the_clock)")]
pub async fn offer(games: Data<Games>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(games.play(id, caller.id, Command::OfferDraw).await?)
}

/// Accept a draw
///
/// Ends the game with `agreed_draw`.
#[utoipa::path(
    operation_id = "accept_draw", tag = "playing", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The finished game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::NoDrawOffer])),
    ),
)]
#[post("/games/{id}/draw/accept", wrap = "from_fn(spare_the_clock)")]
pub async fn accept(games: Data<Games>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(games.play(id, caller.id, Command::AcceptDraw).await?)
}

/// Decline a draw
///
/// The opponent must move before offering again.
#[utoipa::path(
    operation_id = "decline_draw", tag = "playing", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::NoDrawOffer])),
    ),
)]
#[post("/games/{id}/draw/decline", wrap = "from_fn(spare_the_clock)")]
pub async fn decline(games: Data<Games>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(games.play(id, caller.id, Command::DeclineDraw).await?)
}
