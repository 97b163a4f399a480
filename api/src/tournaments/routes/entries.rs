//! Who plays in a tournament.

use actix_web::{
    HttpRequest, HttpResponse, delete, patch, post,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::json;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::TournamentId;
use crate::{
    accounts::Member,
    http::{
        ApiResult, Body, Code, NoBody,
        limits::{Allowance::*, Cost},
        openapi::Examples,
        path_text,
    },
    tournaments::{
        Tournaments,
        roster::{PlayerChange, PlayerView},
        view::TournamentView,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(join).service(withdraw).service(add).service(change).service(remove);
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("NewEntry", json!({"entry_code": "marshal"}));
    examples.add("NewEntrant", json!({"name": "Jürgen Müller"}));
    examples.add("PlayerChange", json!({"byes": {"3": 1}}));
    examples.add("PlayerChange", json!({"status": "playing", "seed": 1, "name": "Jürgen Müller"}));
    let player =
        json!({"id": null, "username": "Jürgen Müller", "kind": "entrant", "status": "playing", "byes": {"3": 1}});
    examples.add("TournamentPlayer", player);
}

/// What it takes to join a tournament.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewEntry {
    /// The tournament's, if it has one.
    entry_code: Option<String>,
}

/// A player without an account.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewEntrant {
    /// In any script. No other player of the tournament may have it, whatever the letter case.
    #[schema(min_length = 1, max_length = 80)]
    name: String,
}

#[derive(IntoParams)]
#[into_params(names("username"), parameter_in = Path)]
struct PlayerName(
    /// A username, or an entrant's name.
    #[param(example = "bob")]
    String,
);

impl PlayerName {
    fn of(request: &HttpRequest) -> Self {
        Self(path_text(request, "username"))
    }
}

/// Join a tournament
///
/// This needs a registered account. A Swiss can be joined, or joined again, until half its rounds are paired, and
/// missed rounds score 0. Each round's game then arrives on `GET /me/stream`.
#[utoipa::path(
    operation_id = "join_tournament", tag = "tournaments", security(("bearer" = []), ("oauth" = ["play"])),
    params(TournamentId), request_body = NewEntry,
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[TournamentJoins, TournamentEntries, WrongEntryCodes, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::UsernameTaken, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/join")]
async fn join(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    body: ApiResult<Body<NewEntry>>,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.join(id, member, body?.value.entry_code.as_deref()).await?))
}

/// Withdraw from a tournament
///
/// The caller is not paired again. A game under way goes on.
#[utoipa::path(
    operation_id = "withdraw_from_tournament", tag = "tournaments", security(("bearer" = []), ("oauth" = ["play"])),
    params(TournamentId),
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

/// Enter a player at tables
///
/// For arbiters, in a tournament whose `venue` is `table`. The player needs no account. Whoever is entered after round 1
/// is seeded last; a round robin takes nobody then.
#[utoipa::path(
    operation_id = "add_entrant", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId), request_body = NewEntrant,
    responses((status = 201, description = "The player.", body = PlayerView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::UsernameTaken, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/players")]
async fn add(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    body: ApiResult<Body<NewEntrant>>,
) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(tournaments.add_entrant(id, member, &body?.value.name).await?))
}

/// Change a tournament's player
///
/// For arbiters: a player's status, seed or byes, or an entrant's name. Nobody may take out their own opponent of the round.
#[utoipa::path(
    operation_id = "change_tournament_player", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId, PlayerName), request_body = PlayerChange,
    responses((status = 200, description = "The player.", body = PlayerView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::UsernameTaken, Code::WrongStatus])),
    ),
)]
#[patch("/tournaments/{id}/players/{username}")]
async fn change(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    request: HttpRequest,
    body: ApiResult<Body<PlayerChange>>,
) -> ApiResult<Json<PlayerView>> {
    Ok(Json(tournaments.change_player(id, member, &PlayerName::of(&request).0, body?.value).await?))
}

/// Remove a player from a tournament
///
/// For arbiters, but not for their own opponent of the round. The player cannot join again, and a game under way goes on.
#[utoipa::path(
    operation_id = "remove_tournament_player", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId, PlayerName),
    responses((status = 204, description = "The player is removed.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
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
    tournaments.change_player(id, member, &PlayerName::of(&request).0, PlayerChange::removal()).await?;
    Ok(HttpResponse::NoContent().finish())
}
