//! The leaderboard: established ratings before provisional ones, each best first, and no suspended account.

use std::{fmt, str::FromStr};

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Bool, Double, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{Ruleset, UserKind};
use uuid::Uuid;

use super::RatingRow;
use crate::{
    platform::{
        ServerResult,
        db::{Db, statement},
    },
    ratings::glicko::is_provisional,
};

type RatingColumns = (sql_types::Uuid, Text, Double, Double, Double, Integer, Integer, Integer, Timestamptz, Integer);

#[derive(Queryable)]
pub struct Ranked {
    pub row: RatingRow,
    /// From 1. A suspended account has none.
    pub rank: Option<i64>,
}

/// A place on the leaderboard, as a cursor. It carries the rank, so that a page need not count those above it.
#[derive(Clone, Copy)]
pub struct Place {
    established: bool,
    rating: f64,
    user: Uuid,
    rank: u32,
}

impl Place {
    pub const TOP: Self = Self { established: true, rating: f64::INFINITY, user: Uuid::max(), rank: 0 };

    pub fn of(Ranked { row, rank }: &Ranked) -> Self {
        let rank = rank.and_then(|rank| rank.try_into().ok()).unwrap_or(u32::MAX);
        Self { established: !is_provisional(row), rating: row.rating, user: row.user_id, rank }
    }
}

impl FromStr for Place {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let [established, rating, user, rank]: [&str; 4] = text.split('_').collect::<Vec<_>>()[..].try_into()?;
        Ok(Self {
            established: established.parse()?,
            rating: rating.parse()?,
            user: user.parse()?,
            rank: rank.parse()?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}_{}_{}_{}", self.established, self.rating, self.user, self.rank)
    }
}

/// A rank is the count of those with more whole points, and of those above with the same, less the suspended among them.
pub async fn of_user(db: &Db, user: Uuid) -> ServerResult<Vec<Ranked>> {
    let reading = statement::<(RatingColumns, Nullable<BigInt>)>(
        "SELECT user_id, ruleset, rating, deviation, volatility, wins, draws, losses, played_at, games_against_established,
             CASE WHEN NOT (SELECT suspended FROM users WHERE id = $1) THEN (
                 SELECT coalesce(sum(accounts), 0) FROM rating_counts
                 WHERE ruleset = own.ruleset AND (established, points) > (own.established, floor(own.rating))
             ) + (
                 SELECT count(*) FROM ratings WHERE ruleset = own.ruleset AND established = own.established
                     AND (rating, user_id) >= (own.rating, own.user_id) AND rating < floor(own.rating) + 1
             ) - (
                 SELECT count(*) FROM users WHERE suspended AND (
                     SELECT (established, rating, user_id) > (own.established, own.rating, own.user_id)
                     FROM ratings WHERE user_id = users.id AND ruleset = own.ruleset
                 )
             ) END
         FROM ratings AS own WHERE user_id = $1",
    )
    .bind::<sql_types::Uuid>(user);
    db.run(async |connection| reading.load(connection).await).await
}

pub async fn page(
    db: &Db,
    ruleset: Ruleset,
    kind: Option<UserKind>,
    below: Place,
    limit: i64,
) -> ServerResult<Vec<Ranked>> {
    let page = |sql| {
        statement::<RatingColumns>(sql)
            .bind::<Text>(ruleset.name())
            .bind::<Bool>(below.established)
            .bind::<Double>(below.rating)
            .bind::<sql_types::Uuid>(below.user)
            .bind::<BigInt>(limit)
    };
    let listing = match kind {
        None => page(
            "SELECT user_id, ruleset, rating, deviation, volatility, wins, draws, losses, played_at, games_against_established
             FROM ratings WHERE ruleset = $1 AND (established, rating, user_id) < ($2, $3, $4)
                 AND user_id NOT IN (SELECT id FROM users WHERE suspended)
             ORDER BY established DESC, rating DESC, user_id DESC LIMIT $5",
        ),
        Some(kind) => page(
            "SELECT user_id, ruleset, rating, deviation, volatility, wins, draws, losses, played_at, games_against_established
             FROM ratings WHERE ruleset = $1 AND kind = $6 AND (established, rating, user_id) < ($2, $3, $4)
                 AND user_id NOT IN (SELECT id FROM users WHERE suspended)
             ORDER BY established DESC, rating DESC, user_id DESC LIMIT $5",
        )
        .bind::<Text>(kind.name()),
    };
    let rows: Vec<RatingRow> = db.run(async |connection| listing.load(connection).await).await?;
    Ok(rows.into_iter().zip(i64::from(below.rank) + 1..).map(|(row, rank)| Ranked { row, rank: Some(rank) }).collect())
}
