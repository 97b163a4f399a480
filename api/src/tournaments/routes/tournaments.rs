//! Creating, listing, showing and changing tournaments.

use actix_web::{
    HttpRequest, HttpResponse, get,
    http::header,
    patch, post,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::json;
use strum::VariantArray;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::TournamentId;
use crate::{
    accounts::{Member, Visitor},
    http::{
        ApiResult, Body, Code, IdempotencyKeyHeader, Paging, Query, idempotency_key,
        limits::{Allowance::*, Cost},
        long_poll_wait,
        openapi::{Examples, SAMPLE_ID, sample_user},
        page,
    },
    tournaments::{
        Status, Tournaments,
        new_tournament::{NewTournament, TournamentChange},
        view::TournamentView,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(show).service(list).service(create).service(change);
}

pub fn add_examples(examples: &mut Examples) {
    let clock = json!({"initial_s": 720, "delay_s": 4});
    let all_settings = json!({
        "name": "Club evening", "system": "swiss", "rounds": 5, "cycles": null, "ruleset": "barrage",
        "clock": {"initial_s": 720, "increment_s": 0, "per_move_s": null, "delay_s": 4}, "rated": true, "seal_setups": false,
        "visibility": "public", "entry_code": "marshal", "points": {"win": 2, "draw": 1, "loss": 0},
        "starts_at": "2026-01-05T19:00:00Z", "pause_s": 300, "setup_s": 600,
        "description": "Five rounds of barrage.", "venue": "online", "entrants": "people", "window_s": 3600,
    });
    let mut whole = json!({
        "id": SAMPLE_ID, "organiser": sample_user(), "created_at": "2026-01-05T10:00:00Z", "status": "open", "round": 0,
        "last_round": 5, "next_round_at": "2026-01-05T19:00:00Z", "players": 12, "needs_entry_code": true,
        "joinable": true, "entry": "playing", "version": 13, "arbiters": [sample_user()], "ending": null,
    });
    all_settings.as_object().into_iter().flatten().for_each(|(name, value)| whole[name] = value.clone());
    examples.add("Tournament", whole);
    examples.add("NewTournament", json!({"name": "Club evening", "system": "swiss", "rounds": 5, "clock": clock}));
    examples.add("TournamentChange", json!({"pause_s": 300}));
    examples.add("TournamentChange", json!({"visibility": "unlisted", "reason": "Spam"}));
    for schema in ["Tournament", "NewTournament", "TournamentChange"] {
        examples.add(schema, &all_settings);
        examples.add(schema, json!({"system": "round_robin", "cycles": 2}));
    }
    examples.add("Tournament", json!({"ending": {"cause": "arbiter", "reason": "The hall closes."}}));
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Filters {
    /// Only tournaments with this status. Several may be given with commas, such as `open,running`.
    #[param(value_type = Option<Status>)]
    status: Option<Statuses>,
    /// Only those that the caller organises, arbitrates or has joined, unlisted ones too.
    #[param(example = true)]
    mine: Option<bool>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Statuses(Vec<Status>);

impl TryFrom<String> for Statuses {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let named: Vec<Status> =
            text.split(',').map(str::parse).collect::<Result<_, _>>().map_err(|_| "use open, running or finished")?;
        Ok(Self(Status::VARIANTS.iter().copied().filter(|status| named.contains(status)).collect()))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LongPoll {
    /// Waits until `version` exceeds this.
    #[param(example = 13)]
    after: Option<u32>,
    /// The most seconds to wait; 30 by default.
    #[param(maximum = 60, example = 30)]
    wait: Option<u32>,
}

page! {
    /// A page of tournaments, newest first.
    TournamentList of TournamentView
}

/// Create a tournament
///
/// The caller is its organiser, and need not play. This needs a registered account.
#[utoipa::path(
    operation_id = "create_tournament", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(IdempotencyKeyHeader), request_body = NewTournament,
    responses((
        status = 201, description = "The new tournament.", body = TournamentView,
        headers(("Location" = String, description = "The tournament's path.")),
    )),
    extensions(
        ("x-cost" = json!(Cost::general(&[NewTournaments, OrganisedTournaments, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded])),
    ),
)]
#[post("/tournaments")]
async fn create(
    tournaments: Data<Tournaments>,
    member: Member,
    request: HttpRequest,
    body: ApiResult<Body<NewTournament>>,
) -> ApiResult<HttpResponse> {
    let body = body?;
    let key = idempotency_key(&request, member.id, body.text.as_bytes())?;
    let created = tournaments.create(member, body.value, key.as_ref()).await?;
    let location = (header::LOCATION, format!("/api/v1/tournaments/{}", created.id));
    Ok(HttpResponse::Created().insert_header(location).json(created))
}

/// List tournaments
///
/// The public ones, or the caller's own.
#[utoipa::path(
    operation_id = "list_tournaments", tag = "tournaments", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(Filters, Paging),
    responses((status = 200, description = "A page of tournaments.", body = TournamentList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/tournaments")]
async fn list(
    tournaments: Data<Tournaments>,
    visitor: Visitor,
    Query(filters): Query<Filters>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<TournamentList>> {
    let statuses = filters.status.as_ref().map_or(Status::VARIANTS, |Statuses(wanted)| wanted);
    Ok(Json(tournaments.list(visitor.id, filters.mine == Some(true), statuses, paging.parse()?).await?.into()))
}

/// Get a tournament
///
/// With `after` this is a long poll; when its time is up, the answer is the tournament unchanged. It also waits for a
/// finished tournament, whose results can still change.
#[utoipa::path(
    operation_id = "get_tournament", tag = "tournaments", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(TournamentId, LongPoll),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/tournaments/{id}")]
async fn show(
    tournaments: Data<Tournaments>,
    visitor: Visitor,
    TournamentId(id): TournamentId,
    Query(poll): Query<LongPoll>,
) -> ApiResult<Json<TournamentView>> {
    let wait = long_poll_wait(poll.wait)?;
    Ok(Json(match poll.after {
        Some(version) => tournaments.long_poll(id, visitor, version, wait).await?,
        None => tournaments.show(id, visitor.id).await?,
    }))
}

/// Change a tournament's settings
///
/// For arbiters. Settings that are left out stay as they are. After round 1 only `name`, `description`, `rounds`,
/// `pause_s`, `setup_s` and `window_s` can change. An administrator may change `name`, `description` and `visibility` at
/// any time.
#[utoipa::path(
    operation_id = "change_tournament", tag = "tournaments", security(("bearer" = []), ("oauth" = ["organise"])),
    params(TournamentId), request_body = TournamentChange,
    responses((status = 200, description = "The tournament.", body = TournamentView)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[patch("/tournaments/{id}")]
async fn change(
    tournaments: Data<Tournaments>,
    member: Member,
    TournamentId(id): TournamentId,
    body: ApiResult<Body<TournamentChange>>,
) -> ApiResult<Json<TournamentView>> {
    Ok(Json(tournaments.change_settings(id, member, body?.value).await?))
}
