//! Profiles, the history of a rating, and the leaderboard.

use std::collections::BTreeMap;

use actix_web::{
    HttpRequest, get,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use stratego_engine::{Ruleset, Timestamp, User, UserKind};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    Ranked, Ratings,
    glicko::{is_provisional, rounded},
    store::history::RatingChange,
};
use crate::{
    accounts::Visitor,
    http::{
        ApiResult, Code, Paging, Query,
        limits::Cost,
        openapi::{Examples, SAMPLE_ID, sample_user},
        page, path_text,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(show).service(history).service(leaderboard);
}

pub fn add_examples(examples: &mut Examples) {
    let rating =
        || Rating { rating: 1662, deviation: 290, provisional: true, rank: Some(1), wins: 1, draws: 0, losses: 0 };
    examples.add(
        "Profile",
        Profile { user: sample_user(), active: true, ratings: [("classic".to_owned(), rating())].into() },
    );
    examples.add("RatedUser", RatedUser { user: sample_user(), rating: rating() });
    let at = Timestamp::UNIX_EPOCH + chrono::TimeDelta::seconds(1_767_607_200);
    examples.add("RatingChange", RatingChange { game: Some(SAMPLE_ID), at, rating: 1662, deviation: 290, change: 162 });
}

/// A user's standing in one ruleset, by Glicko-2.
#[derive(Serialize, ToSchema)]
pub struct Rating {
    /// Strength; everyone starts at 1500.
    rating: i32,
    /// How uncertain the rating was after the latest game; everyone starts at 350.
    deviation: i32,
    /// Whether it is not yet established: by a deviation of 110 or less, unless every game was a win over a provisional
    /// player, or by 30 games against established ones.
    provisional: bool,
    /// The place on the ruleset's leaderboard, from 1; `null` for a suspended account. In a leaderboard of one `kind`
    /// it is the place among those.
    rank: Option<i64>,
    /// Rated games won.
    wins: i32,
    /// Rated games drawn.
    draws: i32,
    /// Rated games lost.
    losses: i32,
}

impl From<&Ranked> for Rating {
    fn from(Ranked { row, rank }: &Ranked) -> Self {
        Self {
            rating: rounded(row.rating),
            deviation: rounded(row.deviation),
            provisional: is_provisional(row),
            rank: *rank,
            wins: row.wins,
            draws: row.draws,
            losses: row.losses,
        }
    }
}

/// A user with their ratings.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    user: User,
    /// False if the account is suspended or deleted, so that it cannot be invited.
    active: bool,
    /// Ruleset → rating, for the rulesets in which a game of the user's has been counted.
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

impl From<(User, Ranked)> for RatedUser {
    fn from((user, ranked): (User, Ranked)) -> Self {
        Self { user, rating: (&ranked).into() }
    }
}

page! {
    /// A page of the leaderboard, best first.
    Leaderboard of RatedUser
}

page! {
    /// A page of a rating's history, newest first.
    RatingHistory of RatingChange
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LeaderboardOptions {
    /// Whose leaderboard; `classic` by default.
    ruleset: Option<Ruleset>,
    /// Only people, with `user`, or only programs, with `bot`.
    #[param(inline, example = "user")]
    kind: Option<RatedKind>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(try_from = "UserKind")]
#[schema(rename_all = "lowercase")]
enum RatedKind {
    User,
    Bot,
}

impl TryFrom<UserKind> for RatedKind {
    type Error = &'static str;

    fn try_from(kind: UserKind) -> Result<Self, Self::Error> {
        match kind {
            UserKind::User => Ok(Self::User),
            UserKind::Bot => Ok(Self::Bot),
            _ => Err("use user or bot, since nobody else has a rating"),
        }
    }
}

impl From<RatedKind> for UserKind {
    fn from(kind: RatedKind) -> Self {
        match kind {
            RatedKind::User => Self::User,
            RatedKind::Bot => Self::Bot,
        }
    }
}

/// Get a profile
///
/// Ratings follow a game's end within seconds.
#[utoipa::path(
    operation_id = "get_user", tag = "accounts", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(("username" = String, Path, description = "In any letter case.", example = "ada")),
    responses((status = 200, description = "The user.", body = Profile)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/users/{username}")]
pub async fn show(ratings: Data<Ratings>, _: Visitor, request: HttpRequest) -> ApiResult<Json<Profile>> {
    let (account, rows) = ratings.profile(&path_text(&request, "username")).await?;
    let (user, active) = (account.user(), account.is_active());
    Ok(Json(Profile { user, active, ratings: rows.iter().map(|it| (it.row.ruleset.clone(), it.into())).collect() }))
}

/// List a rating's history
///
/// An item for each of the user's games that was counted in the ruleset, newest first.
#[utoipa::path(
    operation_id = "list_rating_history", tag = "accounts", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(
        ("username" = String, Path, description = "In any letter case.", example = "ada"),
        ("ruleset" = Ruleset, Path, description = "Each has its own rating.", example = "classic"),
        Paging,
    ),
    responses((status = 200, description = "A page of the history.", body = RatingHistory)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/users/{username}/ratings/{ruleset}")]
pub async fn history(
    ratings: Data<Ratings>,
    visitor: Visitor,
    request: HttpRequest,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<RatingHistory>> {
    let ruleset = path_text(&request, "ruleset").parse().map_err(|unknown| Code::NotFound.because(unknown))?;
    Ok(Json(ratings.history(&path_text(&request, "username"), ruleset, visitor.id, paging.parse()?).await?.into()))
}

/// Get the leaderboard
///
/// Everyone with a rating in the ruleset, except suspended accounts: the established ratings best first, and then the
/// provisional ones.
#[utoipa::path(
    operation_id = "get_leaderboard", tag = "accounts", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(LeaderboardOptions, Paging),
    responses((status = 200, description = "A page of users.", body = Leaderboard)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/leaderboard")]
pub async fn leaderboard(
    ratings: Data<Ratings>,
    _: Visitor,
    Query(options): Query<LeaderboardOptions>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<Leaderboard>> {
    let (ruleset, kind) = (options.ruleset.unwrap_or_default(), options.kind.map(Into::into));
    Ok(Json(ratings.leaderboard(ruleset, kind, paging.parse()?).await?.into()))
}
