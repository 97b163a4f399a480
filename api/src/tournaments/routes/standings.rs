//! A tournament's standings.

use actix_web::{HttpRequest, HttpResponse, get, web::Data};
use serde_json::json;
use stratego_engine::{User, UserKind};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::uuid;

use super::{TournamentId, csv_file, wanted_csv};
use crate::{
    accounts::Visitor,
    http::{
        ApiResult, Paging, Query,
        limits::Cost,
        openapi::{Examples, SAMPLE_ID, sample_user},
    },
    tournaments::{Tournaments, standings::Standings},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(standings);
}

pub fn add_examples(examples: &mut Examples) {
    let opponent = User::new(Some(uuid!("c2a7e0b4-5d19-4f36-b8a1-7e4d9c03f562")), "bob".to_owned(), UserKind::User);
    let standing = json!({
        "rank": 1, "player": sample_user(), "seed": 1, "points": 2,
        "tie_breaks": {"median_buchholz": 0, "buchholz": 0, "wins": 1},
        "results": [{
            "round": 1, "opponent": opponent, "opponent_rank": 2, "side": "red", "game": SAMPLE_ID, "points": 2,
            "outcome": "win", "ruled": false, "annulled": false,
        }],
        "withdrawn": false, "status": "playing", "byes": {"3": 1},
    });
    examples.add("Standing", standing);
}

/// Get a tournament's standings
///
/// By points, then by `tie_breaks`, then by the games between those who are still level, then by seed. Before round 1
/// this lists who has joined. With `Accept: text/csv` the answer is the whole cross table, with semicolons if
/// `Accept-Language` prefers Dutch or German. A name that Excel would misread gets an apostrophe in front.
#[utoipa::path(
    operation_id = "get_standings", tag = "tournaments", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(TournamentId, Paging),
    responses((status = 200, description = "A page of the standings.", body = Standings)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/tournaments/{id}/standings")]
async fn standings(
    tournaments: Data<Tournaments>,
    _: Visitor,
    TournamentId(id): TournamentId,
    Query(paging): Query<Paging>,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    let page = paging.parse()?;
    if let Some(dialect) = wanted_csv(&request) {
        return Ok(csv_file("standings.csv".to_owned(), tournaments.spreadsheet(id, dialect).await?));
    }
    tournaments.standings(id, page).await?.answer()
}
