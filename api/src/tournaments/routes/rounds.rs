//! Running a tournament: its rounds, their results, and its end.

use actix_web::{
    HttpRequest, HttpResponse, get,
    http::header,
    post, put,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::json;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::TournamentId;
use crate::{
    accounts::{Member, Visitor},
    http::{
        ApiResult, Body, Code, NoBody,
        limits::Cost,
        openapi::{Examples, SAMPLE_ID, sample_user},
        path_text,
    },
    tournaments::{
        Tournaments,
        rounds::{BoardView, RoundView, Started},
        system::BoardResult,
        view::TournamentView,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(start).service(show).service(set_result).service(end);
}

pub fn add_examples(examples: &mut Examples) {
    let reason = "Agreed at the table.";
    let user = |id, name| json!({"id": id, "username": name, "kind": "user"});
    let (bob, eve) =
        (user("3d0f6a52-8c1e-4b7d-9a40-5e2b7c91f6d3", "bob"), user("c47e2b19-5d63-4f08-b1a7-90d4e8f3a625", "eve"));
    let board =
        json!({"board": 1, "red": sample_user(), "blue": bob, "game": SAMPLE_ID, "result": "draw", "reason": reason});
    examples.add("NewRound", json!({"round": 1}));
    examples.add("NewResult", json!({"result": "draw", "reason": reason}));
    examples.add("Round", json!({"round": 1, "started_at": "2026-01-05T19:30:00Z", "boards": [board], "bye": eve}));
}

/// Which round to start.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRound {
    /// The one after the tournament's `round`. Naming it makes the request safe to repeat.
    #[schema(minimum = 1)]
    round: u32,
}

/// The organiser's decision about a board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewResult {
    /// What the board is to count as.
    result: BoardResult,
    /// Why. Everyone sees it.
    #[schema(min_length = 1, max_length = 200)]
    reason: String,
}

#[derive(IntoParams)]
#[into_params(names("n"), parameter_in = Path)]
struct RoundNumber(
    /// The round, from 1.
    #[param(example = 1, minimum = 1)]
    u32,
);

#[derive(IntoParams)]
#[into_params(names("board"), parameter_in = Path)]
struct BoardNumber(
    /// The board, from 1.
    #[param(example = 1, minimum = 1)]
    u32,
);

impl RoundNumber {
    fn of(request: &HttpRequest) -> Self {
        Self(number(request, "n"))
    }
}

impl BoardNumber {
    fn of(request: &HttpRequest) -> Self {
        Self(number(request, "board"))
    }
}

/// A number in the path. Anything else is read as 0, which no round or board has, so the answer is 404.
fn number(request: &HttpRequest, name: &str) -> u32 {
    path_text(request, name).parse::<u16>().map_or(0, u32::from)
}

/// Start a round
///
/// For the organiser. It pairs the players and makes their games, at once. Every board of the round before must be
/// decided, and at least two must be playing. If no pairing is left, the tournament ends instead.
#[utoipa::path(
    operation_id = "start_round", tag = "tournaments", security(("bearer" = [])), params(TournamentId), request_body = NewRound,
    responses(
        (status = 201, description = "The new round.", body = RoundView),
        (status = 200, description = "The round, which had been started before.", body = RoundView),
    ),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/rounds")]
async fn start(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    body: ApiResult<Body<NewRound>>,
) -> ApiResult<HttpResponse> {
    let number = body?.value.round;
    let Started { round, created } = tournaments.start_round(id, number, member).await?;
    if !created {
        return Ok(HttpResponse::Ok().json(round));
    }
    let location = (header::LOCATION, format!("/api/v1/tournaments/{id}/rounds/{number}"));
    Ok(HttpResponse::Created().insert_header(location).json(round))
}

/// Get a round
///
/// Its boards, with their games and their results so far.
#[utoipa::path(
    operation_id = "get_round", tag = "tournaments", security((), ("bearer" = [])), params(TournamentId, RoundNumber),
    responses((status = 200, description = "The round.", body = RoundView)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/tournaments/{id}/rounds/{n}")]
async fn show(
    tournaments: Data<Tournaments>,
    _: Visitor,
    TournamentId(id): TournamentId,
    request: HttpRequest,
) -> ApiResult<Json<RoundView>> {
    Ok(Json(tournaments.round(id, RoundNumber::of(&request).0).await?))
}

/// Set or correct a result
///
/// For the organiser, also after the tournament's end. A game that is not finished is stopped: it ends as `aborted`,
/// and is not rated. A finished game and its ratings stay as they are, and so do the rounds that have been paired.
#[utoipa::path(
    operation_id = "set_board_result", tag = "tournaments", security(("bearer" = [])),
    params(TournamentId, RoundNumber, BoardNumber), request_body = NewResult,
    responses((status = 200, description = "The board.", body = BoardView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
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
    let NewResult { result, reason } = body?.value;
    let place = (RoundNumber::of(&request).0, BoardNumber::of(&request).0);
    Ok(Json(tournaments.set_result(id, place, member, result, &reason).await?))
}

/// End a tournament early
///
/// For the organiser. No further round is paired. Games under way go on, and still count.
#[utoipa::path(
    operation_id = "end_tournament", tag = "tournaments", security(("bearer" = [])), params(TournamentId),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[post("/tournaments/{id}/end")]
async fn end(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    _: NoBody,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.end(id, member).await?))
}
