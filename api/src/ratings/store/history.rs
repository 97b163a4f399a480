//! What each game did to its players' ratings.

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use serde::Serialize;
use stratego_engine::{BySide, Header, Ruleset, Side};
use utoipa::ToSchema;
use uuid::Uuid;

use super::RatingRow;
use crate::{
    games::seat_ratings,
    platform::{
        ServerResult,
        db::{Connection, Db, statement},
    },
    ratings::{
        counting::SHORT_GAME_WINDOW,
        glicko::{faces_established, rounded, seat_rating},
    },
};

/// The players' ratings before a game, which a newcomer lacks, and after it if it counts.
pub struct Effect {
    pub(in crate::ratings) before: BySide<Option<RatingRow>>,
    pub(in crate::ratings) after: Option<BySide<RatingRow>>,
}

/// What one game did to a rating.
#[derive(Serialize, ToSchema, Queryable)]
pub struct RatingChange {
    /// The game; `null` if it is neither public nor the caller's own.
    pub game: Option<Uuid>,
    /// When it ended.
    pub at: chrono::DateTime<chrono::Utc>,
    /// The rating after it.
    pub rating: i32,
    /// The deviation after it.
    pub deviation: i32,
    /// By how much it changed the rating.
    pub change: i32,
}

/// The changes from before a position, newest first, each with its own position.
pub async fn page(
    db: &Db,
    user: Uuid,
    ruleset: Ruleset,
    before: Option<i64>,
    limit: i64,
) -> ServerResult<Vec<(i64, RatingChange)>> {
    let listing = statement::<(BigInt, (Nullable<sql_types::Uuid>, Timestamptz, Integer, Integer, Integer))>(
        "SELECT position, game_id, at, rating, deviation, change
         FROM rating_history WHERE user_id = $1 AND ruleset = $2 AND position < $3 ORDER BY position DESC LIMIT $4",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<Text>(ruleset.name())
    .bind::<BigInt>(before.unwrap_or(i64::MAX))
    .bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}

/// How many short games of this game's players were counted within the window around its end. Both histories are read,
/// since one may have been deleted.
pub(super) async fn short_games(connection: &mut Connection, game: &Header) -> QueryResult<usize> {
    let listing = statement::<BigInt>(
        "SELECT position FROM rating_history WHERE user_id = $1 AND short_against = $2 AND at > $3 AND at < $4
         UNION SELECT position FROM rating_history WHERE user_id = $2 AND short_against = $1 AND at > $3 AND at < $4",
    )
    .bind::<Nullable<sql_types::Uuid>>(game.account(Side::Red))
    .bind::<Nullable<sql_types::Uuid>>(game.account(Side::Blue))
    .bind::<Nullable<Timestamptz>>(game.finished_at.map(|end| end - SHORT_GAME_WINDOW))
    .bind::<Nullable<Timestamptz>>(game.finished_at.map(|end| end + SHORT_GAME_WINDOW));
    Ok(listing.load::<i64>(connection).await?.len())
}

/// Writes a game's effect to its seats and to the history, except for deleted accounts. Returns the others' new ratings.
pub(super) async fn record<'a>(
    connection: &mut Connection,
    game: &Header,
    position: i64,
    effect: &'a Effect,
    is_short: bool,
) -> QueryResult<Vec<&'a RatingRow>> {
    let (mut seats, mut recorded) = (BySide::from_fn(|_| seat_rating(None, None)), Vec::new());
    for side in Side::BOTH {
        let forgotten = statement::<Bool>("SELECT EXISTS (SELECT FROM forgotten_ratings WHERE user_id = $1)");
        if forgotten.bind::<Nullable<sql_types::Uuid>>(game.account(side)).get_result::<bool>(connection).await? {
            continue;
        }
        let after = effect.after.as_ref().map(|after| &after[side]);
        seats[side] = seat_rating(effect.before[side].as_ref(), after);
        let Some(after) = after else { continue };
        statement::<Bool>(
            "INSERT INTO rating_history (
                 user_id, ruleset, position, game_id, at, rating, deviation, change, short_against, against_established
             ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind::<sql_types::Uuid>(after.user_id)
        .bind::<Text>(&after.ruleset)
        .bind::<BigInt>(position)
        .bind::<sql_types::Uuid>(game.id)
        .bind::<Timestamptz>(after.played_at)
        .bind::<Integer>(rounded(after.rating))
        .bind::<Integer>(rounded(after.deviation))
        .bind::<Nullable<Integer>>(seats[side].change)
        .bind::<Nullable<sql_types::Uuid>>(game.account(side.opponent()).filter(|_| is_short))
        .bind::<Bool>(faces_established(&effect.before, side))
        .execute(connection)
        .await?;
        recorded.push(after);
    }
    seat_ratings::set(connection, game.id, seats).await?;
    Ok(recorded)
}
