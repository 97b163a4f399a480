//! Placing pieces, and declaring ready.

use actix_web::{HttpRequest, HttpResponse, delete, middleware::from_fn, post, put, web::Data};
use serde::Deserialize;
use stratego_engine::{Rank, Square, View};
use utoipa::{IntoParams, ToSchema};

use crate::{
    accounts::Caller,
    games::routes::{Act, GameId, GameReply, spare_the_clock},
    http::{
        ApiResult, Body, Code, Problem, Reply,
        limits::{Allowance::*, Cost},
        path_text,
    },
    setups::{Setups, drafts::SetupChange},
};

/// One piece.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// Its rank, or its animal's name.
    rank: Rank,
}

#[derive(IntoParams)]
#[into_params(names("square"), parameter_in = Path)]
struct SquareInPath(
    /// A square in the caller's four rows.
    #[param(value_type = String, example = "a1")]
    Square,
);

impl SquareInPath {
    fn of(request: &HttpRequest) -> ApiResult<Self> {
        path_text(request, "square").parse().map(Self).map_err(|error| Problem::invalid(format_args!("{error}.")))
    }
}

/// Set up
///
/// Replaces or fills the draft, and may declare ready. Drafts are stored, but are no events and leave `version` alone.
#[utoipa::path(
    operation_id = "set_up", tag = "setting up", security(("bearer" = []), ("oauth" = ["play"])),
    params(GameId), request_body = SetupChange,
    responses((status = 200, description = "The game, with the caller's pieces.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves, Storage]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::AlreadyReady, Code::InvalidSetup])),
    ),
)]
#[put("/games/{id}/setup", wrap = "from_fn(spare_the_clock)")]
pub async fn replace(
    setups: Data<Setups>,
    caller: Caller,
    GameId(id): GameId,
    body: Body<SetupChange>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    reply.game(setups.set_up(id, caller.id, body.value).await?)
}

/// Declare ready
///
/// Needs the whole army and a possible first move. Play starts when both are ready.
#[utoipa::path(
    tag = "setting up", security(("bearer" = []), ("oauth" = ["play"])), params(GameId),
    responses((status = 200, description = "The game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves, Storage]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::InvalidSetup])),
    ),
)]
#[post("/games/{id}/ready", wrap = "from_fn(spare_the_clock)")]
pub async fn declare_ready(setups: Data<Setups>, act: Act, reply: Reply) -> ApiResult<HttpResponse> {
    let (caller, GameId(id), _) = act;
    reply.game(setups.declare_ready(id, caller.id).await?)
}

/// Place a piece
///
/// It replaces whatever stands there. Placements sent at the same time all take effect.
#[utoipa::path(
    operation_id = "place_piece", tag = "setting up", security(("bearer" = []), ("oauth" = ["play"])),
    params(GameId, SquareInPath), request_body = Placement,
    responses((status = 200, description = "The game, with the caller's draft.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::AlreadyReady, Code::InvalidSetup])),
    ),
)]
#[put("/games/{id}/setup/{square}", wrap = "from_fn(spare_the_clock)")]
pub async fn place(
    setups: Data<Setups>,
    caller: Caller,
    GameId(id): GameId,
    request: HttpRequest,
    body: Body<Placement>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    reply.game(setups.set_square(id, caller.id, SquareInPath::of(&request)?.0, Some(body.value.rank)).await?)
}

/// Remove a piece
///
/// A square that is already empty stays so.
#[utoipa::path(
    operation_id = "remove_piece", tag = "setting up", security(("bearer" = []), ("oauth" = ["play"])),
    params(GameId, SquareInPath),
    responses((status = 200, description = "The game, with the caller's draft.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::play(&[Moves]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::AlreadyReady])),
    ),
)]
#[delete("/games/{id}/setup/{square}", wrap = "from_fn(spare_the_clock)")]
pub async fn remove(
    setups: Data<Setups>,
    caller: Caller,
    GameId(id): GameId,
    request: HttpRequest,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    reply.game(setups.set_square(id, caller.id, SquareInPath::of(&request)?.0, None).await?)
}
