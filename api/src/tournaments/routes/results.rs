//! Results that arbiters set, and a tournament's early end.

use actix_web::{
    HttpRequest, post, put,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::json;
use stratego_engine::BoardResult;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{BoardNumber, RoundNumber, TournamentId};
use crate::{
    accounts::Member,
    http::{
        ApiResult, Body, Code,
        limits::{Allowance::*, Cost},
        openapi::{Examples, sample_user},
    },
    tournaments::{
        Tournaments,
        rounds::{BoardView, ChosenBoard},
        view::TournamentView,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(set_result).service(end);
}

pub fn add_examples(examples: &mut Examples) {
    let reason = "Agreed at the table.";
    examples.add("NewResult", json!({"result": "draw", "reason": reason}));
    examples.add("NewResult", json!({"players": {"red": "ada", "blue": "bob"}}));
    examples.add("NewEnding", json!({"reason": "The hall closes."}));
    for schema in ["GameSummary", "Game"] {
        examples.add(schema, json!({"ruling": {"result": "draw", "reason": reason, "by": sample_user()}}));
    }
}

/// An arbiter's decision about a board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewResult {
    /// What the board is to count as. `null` makes a board of the latest round undecided again, if it has no game.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    result: Option<BoardResult>,
    /// Why. Everyone sees it. Only a first result at tables needs none.
    #[schema(min_length = 1, max_length = 200)]
    reason: Option<String>,
    /// Whom the caller takes to be at this board. The result is refused if the round has been paired otherwise since.
    players: Option<ChosenBoard>,
}

/// Why a tournament ends early.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewEnding {
    /// Everyone sees it.
    #[schema(min_length = 1, max_length = 200)]
    reason: Option<String>,
}

/// Set or correct a result
///
/// For arbiters, also after the tournament's end, but not on a board of their own. A game in play ends as `adjudicated`
/// and is not rated, and one that has not begun is aborted. A finished game and its ratings stay as they are, and so do
/// the rounds that have been paired. In each case the game shows the `ruling`. Correcting a forfeit undoes the withdrawal
/// that it caused.
#[utoipa::path(
    operation_id = "set_board_result", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId, RoundNumber, BoardNumber), request_body = NewResult,
    responses((status = 200, description = "The board.", body = BoardView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[put("/tournaments/{id}/rounds/{n}/boards/{board}")]
async fn set_result(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    request: HttpRequest,
    body: ApiResult<Body<NewResult>>,
) -> ApiResult<Json<BoardView>> {
    let NewResult { result, reason, players } = body?.value;
    let place = (RoundNumber::of(&request).0, BoardNumber::of(&request).0);
    Ok(Json(tournaments.set_result(id, place, member, result, reason.as_deref(), players).await?))
}

/// End a tournament early
///
/// For arbiters. No further round is paired. Games under way go on, and still count.
#[utoipa::path(
    operation_id = "end_tournament", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId), request_body = NewEnding,
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[post("/tournaments/{id}/end")]
async fn end(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    body: ApiResult<Body<NewEnding>>,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.end(id, member, body?.value.reason.as_deref()).await?))
}
