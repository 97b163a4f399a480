//! What could be known, who stood better, and which moves were mistakes.

use actix_web::{
    HttpRequest, HttpResponse, get, post,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use stratego_engine::{
    Move, Perspective, Square,
    bot::analysis::{AnalysedPly, Analysis, HiddenRanks},
};
use utoipa::{IntoParams, ToSchema};

use crate::{
    accounts::{Caller, Visitor},
    games::routes::GameId,
    http::{
        ApiResult, Body, Code, NoBody, Query, keepable,
        limits::{Allowance::*, Cost},
        path_text,
    },
    study::{Study, analysis::is_done},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Viewer {
    /// Whose beliefs: a `spectator`'s by default. From `all` nothing is hidden.
    perspective: Option<Perspective>,
}

/// Who stood better, ply by ply.
#[derive(Serialize, ToSchema)]
pub struct Chances {
    /// Red's expected score from 0 to 1, at the start and after each ply.
    red: Vec<f32>,
    /// Whether anybody has asked for an analysis of the game.
    has_analysis: bool,
}

/// A move that might have been played.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// Where the piece stood.
    from: Square,
    /// Where it goes, or the piece that it attacks.
    to: Square,
}

/// Get what could be known
///
/// For each piece whose rank the viewer had not been shown, the chance of each rank, from only what had been seen by
/// then. A rank's chances add up to the number of them still hidden. The game must be finished, and not aborted.
#[utoipa::path(
    operation_id = "get_beliefs", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, ("ply" = u16, Path, description = "The number of plies played; 0 is the start.", example = 0), Viewer),
    responses((status = 200, description = "The beliefs.", body = HiddenRanks), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/games/{id}/replay/{ply}/beliefs")]
pub async fn beliefs(
    study: Data<Study>,
    visitor: Visitor,
    GameId(id): GameId,
    request: HttpRequest,
    Query(viewer): Query<Viewer>,
) -> ApiResult<HttpResponse> {
    let (ply, perspective) = (path_text(&request, "ply").parse().ok(), viewer.perspective);
    let ranks = study.hidden_ranks(id, visitor, ply, perspective.unwrap_or(Perspective::Spectator)).await?;
    Ok(keepable(HttpResponse::Ok().json(ranks)))
}

/// Get the winning chances
///
/// With every rank known, and as people would play on. Each number depends only on the game up to its ply. The game
/// must be finished, and not aborted.
#[utoipa::path(
    operation_id = "get_chances", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId),
    responses((status = 200, description = "The chances.", body = Chances), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/games/{id}/chances")]
pub async fn chances(study: Data<Study>, visitor: Visitor, GameId(id): GameId) -> ApiResult<HttpResponse> {
    let red = study.chances(id, visitor).await?;
    Ok(keepable(HttpResponse::Ok().json(Chances { red, has_analysis: study.has_analysis(id).await? })))
}

/// Judge a move
///
/// Judges any move of the side that was to move after that ply, as an analysis would. Nothing is stored. The game must
/// be finished, and not aborted.
#[utoipa::path(
    operation_id = "judge_move", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, ("ply" = u16, Path, description = "The number of plies played before the move.", example = 0)),
    request_body = Attempt,
    responses((status = 200, description = "What is made of the move.", body = AnalysedPly)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([
            Code::Forbidden, Code::WrongStatus, Code::NotYourPiece, Code::ImmovablePiece, Code::IllegalPath,
            Code::Blocked, Code::ScoutStrike, Code::TwoSquaresRule, Code::ChaseRule,
        ])),
    ),
)]
#[post("/games/{id}/replay/{ply}/judge")]
pub async fn judge(
    study: Data<Study>,
    visitor: Visitor,
    GameId(id): GameId,
    request: HttpRequest,
    body: Body<Attempt>,
) -> ApiResult<Json<AnalysedPly>> {
    let (ply, Attempt { from, to }) = (path_text(&request, "ply").parse().ok(), body.value);
    Ok(Json(study.judge(id, visitor, ply, Move { from, to }).await?))
}

/// Ask for an analysis
///
/// It is made once, in the time that play leaves over, and kept for everybody who may see the game. That must be
/// finished, and not aborted. An account may be waiting for 20 analyses.
#[utoipa::path(
    operation_id = "request_analysis", tag = "replaying", security(("bearer" = []), ("oauth" = ["study"])),
    params(GameId),
    responses(
        (status = 202, description = "The analysis so far.", body = Analysis),
        (status = 200, description = "The analysis, which is done.", body = Analysis),
    ),
    extensions(
        ("x-cost" = json!(Cost::general(&[Analyses, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/analysis")]
pub async fn ask(study: Data<Study>, caller: Caller, GameId(id): GameId, _: NoBody) -> ApiResult<HttpResponse> {
    let analysis = study.ask_for_analysis(id, caller.id).await?;
    Ok(if is_done(&analysis) { HttpResponse::Ok() } else { HttpResponse::Accepted() }.json(analysis))
}

/// Get an analysis
///
/// As far as it has come; `not_found` if nobody has asked for it. Each move is judged from what its player knew, so a
/// sound attack that meets a bomb is no mistake, and a lucky one may be.
#[utoipa::path(
    operation_id = "get_analysis", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId),
    responses((status = 200, description = "The analysis.", body = Analysis), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/games/{id}/analysis")]
pub async fn show(study: Data<Study>, visitor: Visitor, GameId(id): GameId) -> ApiResult<HttpResponse> {
    Ok(keepable(HttpResponse::Ok().json(study.analysis(id, visitor).await?)))
}
