//! A tournament's rounds.

use actix_web::{
    HttpRequest, HttpResponse, delete, get,
    http::header,
    post,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{RoundNumber, TournamentId, csv_file, wanted_csv};
use crate::{
    accounts::{Member, Visitor},
    http::{
        ApiResult, Body, Code, NoBody, Problem,
        limits::{Allowance::*, Cost},
        openapi::{Examples, SAMPLE_ID, sample_user},
    },
    tournaments::{
        Tournaments,
        rounds::{BoardView, ChosenBoard, Proposal, RoundView, Started},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(propose).service(start).service(show).service(take_back).service(check_in);
}

pub fn add_examples(examples: &mut Examples) {
    let user = |id, name| json!({"id": id, "username": name, "kind": "user"});
    let (bob, eve) =
        (user("3d0f6a52-8c1e-4b7d-9a40-5e2b7c91f6d3", "bob"), user("c47e2b19-5d63-4f08-b1a7-90d4e8f3a625", "eve"));
    let board = json!({
        "board": 1, "red": sample_user(), "blue": bob, "game": SAMPLE_ID, "result": "draw",
        "reason": "Agreed at the table.", "ruled_by": eve,
        "checked_in_at": {"red": "2026-01-06T19:58:00Z", "blue": "2026-01-06T20:01:00Z"},
    });
    let round = json!({
        "round": 1, "started_at": "2026-01-05T19:30:00Z", "closes_at": "2026-01-19T19:30:00Z", "boards": [board],
        "bye": eve, "requested_byes": [{"player": user("5b8e1f37-2a94-4c6d-8e03-7d1c9a4f62b8", "cleo"), "points": 1}],
    });
    examples.add("NewRound", json!({"round": 1}));
    examples.add("NewRound", json!({"boards": [{"red": "ada", "blue": "bob"}], "version": 13}));
    examples.add("Round", round);
    examples.add(
        "Proposal",
        json!({"round": 1, "version": 13, "boards": [{"red": sample_user(), "blue": bob}], "unpaired": [eve]}),
    );
}

/// Which round to start.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRound {
    /// The one after the tournament's `round`. Naming it makes the request safe to repeat.
    #[schema(minimum = 1)]
    round: u32,
    /// These come first. A Swiss pairs the rest, and with `manual` the rest sit out. A round robin takes none.
    boards: Option<Vec<ChosenBoard>>,
    /// A proposal's `version`. The round is then refused if the tournament has changed since.
    version: Option<u32>,
}

/// See the next round before it starts
///
/// For arbiters. Nothing is stored. To change it, start the round with other `boards`.
#[utoipa::path(
    operation_id = "propose_round", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId),
    responses((status = 200, description = "The round as it would be paired now.", body = Proposal)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/tournaments/{id}/proposal")]
async fn propose(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
) -> ApiResult<Json<Proposal>> {
    Ok(Json(tournaments.propose(id, member).await?))
}

/// Start a round
///
/// For arbiters. It pairs the players and makes their games, at once. Every board of the round before must be decided,
/// at least two must be playing, and a Swiss may not have more rounds than its players can fill. If no pairing is left,
/// the tournament ends instead.
#[utoipa::path(
    operation_id = "start_round", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId), request_body = NewRound,
    responses(
        (status = 201, description = "The new round.", body = RoundView),
        (status = 200, description = "The round, which had been started before.", body = RoundView),
    ),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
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
    let NewRound { round: number, boards, version } = body?.value;
    let Started { round, created } =
        tournaments.start_round(id, number, boards.unwrap_or_default(), version, member).await?;
    if !created {
        return Ok(HttpResponse::Ok().json(round));
    }
    let location = (header::LOCATION, format!("/api/v1/tournaments/{id}/rounds/{number}"));
    Ok(HttpResponse::Created().insert_header(location).json(round))
}

/// Get a round
///
/// Its boards, with their games and their results so far. `Accept: text/csv` works as for the standings.
#[utoipa::path(
    operation_id = "get_round", tag = "tournaments", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(TournamentId, RoundNumber),
    responses((status = 200, description = "The round.", body = RoundView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
    ),
)]
#[get("/tournaments/{id}/rounds/{n}")]
async fn show(
    tournaments: Data<Tournaments>,
    _: Visitor,
    TournamentId(id): TournamentId,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    let RoundNumber(number) = RoundNumber::of(&request);
    let round = tournaments.round(id, number).await?;
    Ok(match wanted_csv(&request) {
        Some(dialect) => {
            csv_file(format!("round-{number}.csv"), round.sheet().write(dialect).map_err(Problem::internal)?)
        }
        None => HttpResponse::Ok().json(round),
    })
}

/// Take a round back
///
/// For arbiters: the latest round, while it has no result and no move. Its games are aborted, and it does not start again
/// by itself. Without round 1 the tournament is `open` again, and has no `starts_at`.
#[utoipa::path(
    operation_id = "take_back_round", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId, RoundNumber),
    responses((status = 204, description = "The round is gone.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[delete("/tournaments/{id}/rounds/{n}")]
async fn take_back(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    tournaments.take_back(id, RoundNumber::of(&request).0, member).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Check in for a game
///
/// In a round with a window, the caller's board gets its game once both players have checked in within five minutes of
/// each other. The game then arrives on `GET /me/stream`. It may be repeated.
#[utoipa::path(
    operation_id = "check_in", tag = "tournaments", security(("bearer" = []), ("oauth" = ["play"])),
    params(TournamentId),
    responses((status = 200, description = "The caller's board.", body = BoardView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[TournamentJoins]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/check-in")]
async fn check_in(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    _: NoBody,
) -> ApiResult<Json<BoardView>> {
    Ok(Json(tournaments.check_in(id, member.id).await?))
}
