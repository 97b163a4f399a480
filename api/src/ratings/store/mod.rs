//! The SQL of ratings.

pub mod backlog;
pub mod history;
pub mod ranking;
pub mod settling;

use std::collections::HashMap;

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Text},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::platform::db::{Connection, statement};

diesel::table! {
    ratings (user_id, ruleset) {
        user_id -> Uuid,
        ruleset -> Text,
        rating -> Double,
        deviation -> Double,
        volatility -> Double,
        wins -> Integer,
        draws -> Integer,
        losses -> Integer,
        played_at -> Timestamptz,
        kind -> Text,
        games_against_established -> Integer,
    }
}

#[derive(Clone, Debug, PartialEq, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = ratings, primary_key(user_id, ruleset))]
pub struct RatingRow {
    pub user_id: Uuid,
    pub ruleset: String,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub wins: i32,
    pub draws: i32,
    pub losses: i32,
    pub played_at: Timestamp,
    pub games_against_established: i32,
}

/// All ratings, and what a recount must know beside the games.
#[derive(Default)]
pub struct Stored {
    pub ratings: Vec<RatingRow>,
    /// Up to this position every rated game counted.
    pub(super) all_counted_until: i64,
    /// Deleted accounts, each with the position from which it has no rating.
    pub(super) forgotten: HashMap<Uuid, i64>,
    /// By account and ruleset, how many games the history has against established opponents. A recount cannot tell,
    /// since earlier releases established ratings by another rule.
    pub(super) against_established: HashMap<(Uuid, String), i64>,
}

impl Stored {
    pub async fn read(connection: &mut Connection) -> QueryResult<Self> {
        let rules = statement::<BigInt>("SELECT all_counted_until FROM rating_rules");
        let forgotten = statement::<(sql_types::Uuid, BigInt)>("SELECT user_id, position FROM forgotten_ratings");
        let against_established = statement::<((sql_types::Uuid, Text), BigInt)>(
            "SELECT user_id, ruleset, count(*) FROM rating_history WHERE against_established GROUP BY 1, 2",
        );
        Ok(Self {
            against_established: against_established.load(connection).await?.into_iter().collect(),
            ratings: ratings::table.select(RatingRow::as_select()).load(connection).await?,
            all_counted_until: rules.get_result(connection).await?,
            forgotten: forgotten.load::<(Uuid, i64)>(connection).await?.into_iter().collect(),
        })
    }
}
