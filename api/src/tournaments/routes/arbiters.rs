//! A tournament's arbiters, and what they have done.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, put,
    web::{Data, Json},
};
use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

use super::TournamentId;
use crate::{
    accounts::{
        Member, Visitor,
        routes::{GivenReason, Username},
    },
    http::{
        ApiResult, Code, NoBody, Paging, Query,
        limits::{Allowance::*, Cost},
        openapi::{Examples, sample_user},
    },
    tournaments::{Tournaments, log::TournamentLog, view::TournamentView},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(add).service(remove).service(log).service(remove_reasons);
}

pub fn add_examples(examples: &mut Examples) {
    let entry = json!({
        "at": "2026-01-05T19:45:00Z", "by": sample_user(), "action": "set_result", "round": 1, "board": 1,
        "player": null, "details": {"result": "draw", "reason": "Agreed at the table.", "was": null},
    });
    examples.add("TournamentLogEntry", entry);
    examples.add("TournamentLogEntry", json!({"player": sample_user()}));
}

/// Name an arbiter
///
/// For the organiser. An arbiter may do all that the organiser may, but name arbiters. There can be 10.
#[utoipa::path(
    operation_id = "add_arbiter", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId, Username),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded])),
    ),
)]
#[put("/tournaments/{id}/arbiters/{username}")]
async fn add(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    request: HttpRequest,
    _: NoBody,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.add_arbiter(id, member, &Username::of(&request).username).await?))
}

/// Dismiss an arbiter
///
/// For the organiser, or for that arbiter.
#[utoipa::path(
    operation_id = "remove_arbiter", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId, Username),
    responses((status = 204, description = "That user is no arbiter.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[delete("/tournaments/{id}/arbiters/{username}")]
async fn remove(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    tournaments.remove_arbiter(id, member, &Username::of(&request).username).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Get a tournament's log
///
/// Everything that its organiser, its arbiters and administrators have done to it.
#[utoipa::path(
    operation_id = "get_tournament_log", tag = "tournaments", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(TournamentId, Paging),
    responses((status = 200, description = "A page of the log.", body = TournamentLog)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
    ),
)]
#[get("/tournaments/{id}/log")]
async fn log(
    tournaments: Data<Tournaments>,
    _: Visitor,
    TournamentId(id): TournamentId,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<TournamentLog>> {
    Ok(Json(tournaments.log(id, paging.parse()?).await?.into()))
}

/// Remove the arbiters' reasons
///
/// For administrators. The results stay, and each ruling's `reason` becomes `-`. The ending and the log lose theirs.
#[utoipa::path(
    operation_id = "remove_tournament_reasons", tag = "moderation",
    security(("bearer" = [])), params(TournamentId, GivenReason),
    responses((status = 204, description = "They are removed.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[delete("/admin/tournaments/{id}/reasons")]
async fn remove_reasons(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    given: ApiResult<GivenReason>,
) -> ApiResult<HttpResponse> {
    tournaments.remove_reasons(id, member, given?.reason).await?;
    Ok(HttpResponse::NoContent().finish())
}
