//! Ratings, one for each user and ruleset.

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Double, Integer, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{Ruleset, Timestamp};
use uuid::Uuid;

use super::{Db, DbResult, schema::ratings, statement::statement};

#[derive(Clone, Debug, PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = ratings, primary_key(user_id, ruleset))]
pub struct Rating {
    pub user_id: Uuid,
    pub ruleset: String,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub wins: i32,
    pub draws: i32,
    pub losses: i32,
    pub played_at: Timestamp,
}

impl Db {
    pub async fn ratings_of(&self, user: Uuid) -> DbResult<Vec<Rating>> {
        self.run(async |connection| ratings::table.filter(ratings::user_id.eq(user)).load(connection).await).await
    }

    /// Best first, from below a rating and user.
    pub async fn leaderboard(&self, ruleset: Ruleset, below: Option<(f64, Uuid)>, limit: i64) -> DbResult<Vec<Rating>> {
        let (rating, user) = below.unwrap_or((f64::INFINITY, Uuid::max()));
        let ranking =
            statement::<(sql_types::Uuid, Text, Double, Double, Double, Integer, Integer, Integer, Timestamptz)>(
                "SELECT user_id, ruleset, rating, deviation, volatility, wins, draws, losses, played_at FROM ratings
             WHERE ruleset = $1 AND (rating, user_id) < ($2, $3) ORDER BY rating DESC, user_id DESC LIMIT $4",
            )
            .bind::<Text>(ruleset.name())
            .bind::<Double>(rating)
            .bind::<sql_types::Uuid>(user)
            .bind::<BigInt>(limit);
        self.run(async |connection| ranking.load(connection).await).await
    }
}
