//! Profiles and the leaderboard.

use std::{collections::BTreeMap, str::FromStr};

use actix_web::{HttpRequest, get, web::Json};
use serde::{Deserialize, Serialize};
use stratego_engine::{Ruleset, User};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::http::{Paging, Query, Services, Visitor, cut, page, path_text};
use crate::{
    db,
    error::{Answer, Code},
};

/// A user's standing in one ruleset, by Glicko-2.
#[derive(Serialize, ToSchema)]
pub struct Rating {
    /// Strength; everyone starts at 1500.
    rating: i32,
    /// How uncertain the rating was after the latest game; everyone starts at 350.
    deviation: i32,
    /// Rated games won.
    wins: i32,
    /// Rated games drawn.
    draws: i32,
    /// Rated games lost.
    losses: i32,
}

impl From<&db::Rating> for Rating {
    fn from(row: &db::Rating) -> Self {
        let (rating, deviation) = (row.rating.round() as i32, row.deviation.round() as i32);
        Self { rating, deviation, wins: row.wins, draws: row.draws, losses: row.losses }
    }
}

/// A user with their ratings.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    user: User,
    /// Ruleset → rating, for the rulesets in which the user has finished a rated game.
    ratings: BTreeMap<String, Rating>,
}

/// A user with their rating in one ruleset.
#[derive(Serialize, ToSchema)]
pub struct RatedUser {
    #[serde(flatten)]
    user: User,
    #[serde(flatten)]
    rating: Rating,
}

page! {
    /// A page of the leaderboard, best first.
    Leaderboard of RatedUser
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Board {
    /// Whose leaderboard; `classic` by default.
    ruleset: Option<Ruleset>,
}

/// A place on the leaderboard, as a cursor.
struct Place(f64, Uuid);

impl FromStr for Place {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (rating, user) = text.split_once('_').ok_or(())?;
        Ok(Self(rating.parse().map_err(drop)?, user.parse().map_err(drop)?))
    }
}

/// Get a profile
///
/// Ratings follow a game's end within seconds.
#[utoipa::path(
    operation_id = "get_user", tag = "accounts", security((), ("bearer" = [])),
    params(("username" = String, Path, description = "In any letter case.", example = "ada")),
    responses((status = 200, description = "The user.", body = Profile)),
)]
#[get("/users/{username}")]
pub async fn show(services: Services, _: Visitor, request: HttpRequest) -> Answer<Json<Profile>> {
    let account = services.accounts.named(&path_text(&request, "username")).await?;
    let account = account.ok_or_else(|| Code::NotFound.because("There is no such user."))?;
    let ratings =
        services.db.ratings_of(account.id).await?.iter().map(|row| (row.ruleset.clone(), row.into())).collect();
    Ok(Json(Profile { user: account.user(), ratings }))
}

/// Get the leaderboard
///
/// Everyone who has finished a rated game of the ruleset, best first.
#[utoipa::path(
    operation_id = "get_leaderboard", tag = "accounts", security((), ("bearer" = [])), params(Board, Paging),
    responses((status = 200, description = "A page of users.", body = Leaderboard)),
)]
#[get("/leaderboard")]
pub async fn leaderboard(
    services: Services,
    _: Visitor,
    Query(board): Query<Board>,
    Query(paging): Query<Paging>,
) -> Answer<Json<Leaderboard>> {
    let below = paging.cursor()?.map(|Place(rating, user)| (rating, user));
    let fetched = services.db.leaderboard(board.ruleset.unwrap_or_default(), below, paging.limit.to_fetch()).await?;
    let (rows, next) = cut(fetched, paging.limit, |row| format!("{}_{}", row.rating, row.user_id));
    let names = services.games.names(rows.iter().map(|row| row.user_id)).await?;
    let items = rows.iter().map(|row| RatedUser { user: names(row.user_id), rating: row.into() }).collect();
    Ok(Json(Leaderboard { items, next }))
}
