//! Moving, resigning and claiming the win.

use actix_web::{HttpRequest, HttpResponse, middleware::from_fn, post, web::Data};
use serde::{Deserialize, Serialize};
use stratego_engine::{Command, Move, Rescue, Square, View};
use utoipa::ToSchema;

use super::{Act, GameId, GameReply, players::spare_the_clock};
use crate::{
    accounts::Caller,
    games::{Games, MoveReceipt},
    http::{
        ApiResult, Body, Code, Reply,
        limits::{Allowance::*, Cost},
    },
};

/// A move to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMove {
    /// Where the piece stands.
    from: Square,
    /// Where it goes, or the piece that it attacks.
    to: Square,
    /// A captured piece to bring back, if the move is among the view's `legal_rescues`. It lapses if the piece loses its
    /// fight, and then nobody learns of it.
    rescue: Option<Rescue>,
    /// The game's `ply` as the caller last saw it. It makes the request safe to send again.
    after_ply: Option<u32>,
}

/// The game or, with `Prefer: return=minimal`, a receipt.
#[derive(Serialize, ToSchema)]
#[expect(dead_code, reason = "it only documents the answer")]
#[serde(untagged)]
enum MoveAnswer {
    Game(Box<View>),
    Receipt(MoveReceipt),
}

/// Make a move
///
/// If the ply after `after_ply` is already this move by the caller, nothing changes and the answer is 200, even after
/// the game's end. The move declines the opponent's offer of a draw.
#[utoipa::path(
    tag = "playing", security(("bearer" = []), ("oauth" = ["play"])), request_body = NewMove,
    params(GameId, ("Prefer" = Option<String>, Header, nullable = false, description = "With `return=minimal` the answer is a `MoveReceipt` in place of the game.", example = "return=minimal")),
    responses((status = 200, description = "The game after the move, which is stored for good.", body = MoveAnswer)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves, Storage]))),
        ("x-errors" = json!([
            Code::NotAPlayer, Code::WrongStatus, Code::StalePly, Code::NotYourTurn, Code::NotYourPiece, Code::ImmovablePiece,
            Code::IllegalPath, Code::Blocked, Code::ScoutStrike, Code::TwoSquaresRule, Code::ChaseRule,
            Code::InvalidRescue,
        ])),
    ),
)]
#[post("/games/{id}/moves", wrap = "from_fn(spare_the_clock)")]
pub async fn make_move(
    games: Data<Games>,
    caller: Caller,
    GameId(id): GameId,
    request: HttpRequest,
    body: Body<NewMove>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let NewMove { from, to, rescue, after_ply } = body.value;
    let command = |side| Command::Move { side, mv: Move { from, to }, rescue, after_ply };
    if prefers_minimal(&request) {
        let receipt = games.play_briefly(id, caller.id, after_ply, command).await?;
        return Ok(HttpResponse::Ok().insert_header(("preference-applied", "return=minimal")).json(receipt));
    }
    reply.game(games.play(id, caller.id, command).await?)
}

/// Whether the request has `Prefer: return=minimal` (RFC 7240).
fn prefers_minimal(request: &HttpRequest) -> bool {
    let lines = request.headers().get_all("prefer").filter_map(|line| line.to_str().ok());
    let mut preferences = lines.flat_map(|line| line.split([',', ';'])).filter_map(|it| it.split_once('='));
    preferences
        .any(|(name, value)| name.trim().eq_ignore_ascii_case("return") && value.trim_matches([' ', '"']) == "minimal")
}

/// Resign
///
/// Possible on either side's turn.
#[utoipa::path(
    tag = "playing", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The finished game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/resign", wrap = "from_fn(spare_the_clock)")]
pub async fn resign(games: Data<Games>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(games.play(id, caller.id, Command::Resign).await?)
}

/// Claim the win
///
/// In a game without a clock, the side that waits wins by `abandoned` from `claimable_at` on. An outage during the
/// opponent's turn puts that off by its length.
#[utoipa::path(
    operation_id = "claim_win", tag = "playing", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The finished game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::NotClaimable])),
    ),
)]
#[post("/games/{id}/claim", wrap = "from_fn(spare_the_clock)")]
pub async fn claim(games: Data<Games>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(games.claim_win(id, caller.id).await?)
}
