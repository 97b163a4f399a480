//! Lists of games, and the score between two users.

use actix_web::{
    HttpRequest, get,
    web::{Data, Json},
};
use serde::Deserialize;
use stratego_engine::Summary;
use utoipa::{IntoParams, ToSchema};

use super::{ByPlayer, filters::Filters};
use crate::{
    accounts::{Caller, Visitor},
    games::{
        Games,
        stage::Stage,
        store::{lists::Scope, pairs::Score},
    },
    http::{ApiResult, Paging, Query, limits::Cost, page, path_text},
};

page! {
    /// A page of games, newest first.
    GameList of Summary
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Lobby {
    /// `true` keeps only the games that anyone may join, and `false` all others.
    #[param(example = true)]
    open: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Awaiting {
    /// `mine`: only games in which the caller is to move.
    #[param(inline, example = "mine")]
    turn: Option<Turn>,
    /// `me`: only games in which the caller is to move, to finish setting up, or to answer an invitation.
    #[param(inline, example = "me")]
    needs: Option<Needs>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Turn {
    Mine,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Needs {
    Me,
}

/// List public games
///
/// `open=true` is the lobby.
#[utoipa::path(
    operation_id = "list_games", tag = "starting", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(Filters, ByPlayer, Lobby, Paging),
    responses((status = 200, description = "A page of games.", body = GameList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/games")]
pub async fn public(
    games: Data<Games>,
    visitor: Visitor,
    Query(filters): Query<Filters>,
    Query(by): Query<ByPlayer>,
    Query(lobby): Query<Lobby>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<GameList>> {
    let search = filters.and(|stage| lobby.open.is_none_or(|wanted| wanted == (stage == Stage::Open)));
    Ok(Json(games.list_public(visitor.into(), by.player.as_deref(), search, paging.parse()?).await?.into()))
}

/// List my games
///
/// The caller's games, invitations and imports, whatever their visibility.
#[utoipa::path(
    operation_id = "list_my_games", tag = "starting", security(("bearer" = []), ("oauth" = ["read"])),
    params(Filters, Awaiting, Paging),
    responses((status = 200, description = "A page of games.", body = GameList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me/games")]
pub async fn mine(
    games: Data<Games>,
    caller: Caller,
    Query(filters): Query<Filters>,
    Query(awaiting): Query<Awaiting>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<GameList>> {
    let (scope, search) = match (awaiting.turn, awaiting.needs) {
        (Some(Turn::Mine), _) => (Scope::Awaited, filters.and(|stage| stage == Stage::Playing)),
        (None, Some(Needs::Me)) => {
            (Scope::Awaited, filters.and(|stage| matches!(stage, Stage::Invited | Stage::Setup | Stage::Playing)))
        }
        (None, None) => (Scope::All, filters.and(|_| true)),
    };
    Ok(Json(games.list_own(caller, scope, search, paging.parse()?).await?.into()))
}

/// Get the score between two users
///
/// Counts the public games that they have played to the end, rated or not, but no game for practice.
#[utoipa::path(
    operation_id = "get_score", tag = "accounts", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(
        ("username" = String, Path, description = "Whose wins and losses.", example = "ada"),
        ("opponent" = String, Path, description = "Against whom.", example = "bob"),
    ),
    responses((status = 200, description = "The score.", body = Score)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/users/{username}/against/{opponent}")]
pub async fn score(games: Data<Games>, _: Visitor, request: HttpRequest) -> ApiResult<Json<Score>> {
    Ok(Json(games.score(&path_text(&request, "username"), &path_text(&request, "opponent")).await?))
}
