//! Who plays in a tournament.

use actix_web::{
    HttpRequest, HttpResponse, delete, post,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::TournamentId;
use crate::{
    accounts::{Member, routes::Username},
    http::{
        ApiResult, Body, Code, NoBody,
        limits::{Allowance::*, Cost},
        openapi::Examples,
    },
    tournaments::{Tournaments, view::TournamentView},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(join).service(withdraw).service(remove);
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("NewEntry", json!({"entry_code": "marshal"}));
}

/// What it takes to join a tournament.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewEntry {
    /// The tournament's, if it has one.
    entry_code: Option<String>,
}

/// Join a tournament
///
/// This needs a registered account. A Swiss can be joined, or joined again, until half its rounds are paired, and
/// missed rounds score 0. Each round's game then arrives on `GET /me/stream`.
#[utoipa::path(
    operation_id = "join_tournament", tag = "tournaments", security(("bearer" = [])), params(TournamentId), request_body = NewEntry,
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[TournamentJoins, TournamentEntries, WrongEntryCodes, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/join")]
async fn join(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    body: ApiResult<Body<NewEntry>>,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.join(id, member.id, body?.value.entry_code.as_deref()).await?))
}

/// Withdraw from a tournament
///
/// The caller is not paired again. A game under way goes on.
#[utoipa::path(
    operation_id = "withdraw_from_tournament", tag = "tournaments", security(("bearer" = [])), params(TournamentId),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/withdraw")]
async fn withdraw(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    _: NoBody,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.withdraw(id, member.id).await?))
}

/// Remove a player from a tournament
///
/// For the organiser. The player cannot come back, and a game under way goes on.
#[utoipa::path(
    operation_id = "remove_tournament_player", tag = "tournaments", security(("bearer" = [])), params(TournamentId, Username),
    responses((status = 204, description = "The player is removed.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[delete("/tournaments/{id}/players/{username}")]
async fn remove(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    tournaments.remove(id, member, &Username::of(&request).username).await?;
    Ok(HttpResponse::NoContent().finish())
}
