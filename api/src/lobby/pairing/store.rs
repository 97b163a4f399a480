//! Games that wait in quick pairing.

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Bool, Nullable, Text},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{Opponents, Ruleset, Settings};
use uuid::Uuid;

use super::seek::Terms;
use crate::{
    accounts::Account,
    platform::{
        ServerResult,
        db::{Db, statement},
    },
};

/// What two seekers must agree on. It is only compared, never read back, and matters for as long as a seek waits.
pub(super) fn pool_of(settings: &Settings) -> String {
    serde_json::json!([settings.ruleset, settings.clock, settings.rated]).to_string()
}

/// What a pool holds for a seeker, at one moment.
#[derive(Queryable)]
pub(super) struct Found {
    /// The seeker's own seek, and whether it has the same wishes.
    pub own: Option<(Uuid, bool)>,
    /// Of the seeks that suit both sides, the oldest among those with the nearest rating.
    pub best: Option<Uuid>,
    /// The number of the newest seek; 0 if there is none.
    pub newest: i64,
}

/// How far the rating of the account `$3` in the ruleset `$2` is from the owner's.
macro_rules! distance_from {
    ($owner:literal) => {
        concat!(
            "abs(
                 coalesce((SELECT round(rating) FROM ratings WHERE user_id = ",
            $owner,
            " AND ruleset = $2), 1500)
                 - coalesce((SELECT round(rating) FROM ratings WHERE user_id = $3 AND ruleset = $2), 1500)
             )::bigint"
        )
    };
}

/// Each lookup is a subquery of its own, so that the work grows with the pool and with nothing else.
const FIND: &str = concat!("
    WITH pool AS MATERIALIZED (
        SELECT id, number, coalesce(red, blue) AS owner, seek_range, seek_opponents, seek_kept, ",
    distance_from!("coalesce(red, blue)"), " AS distance
        FROM games WHERE seek = $1 AND status = 'waiting'
    )
    SELECT (SELECT id FROM pool WHERE owner = $3 LIMIT 1),
        (SELECT bool_and((seek_range, seek_opponents, seek_kept) IS NOT DISTINCT FROM ($5, $6, $7)) FROM pool WHERE owner = $3),
        (
            SELECT id FROM pool WHERE owner <> $3
                AND (distance <= least(seek_range, $5)) IS NOT FALSE
                AND (seek_opponents = $4) IS NOT FALSE
                AND (
                    SELECT NOT suspended AND ($6 = CASE kind WHEN 'bot' THEN 'bots' ELSE 'people' END) IS NOT FALSE
                    FROM users WHERE users.id = owner
                )
                AND (SELECT NOT suspended FROM users WHERE users.id = $3)
                AND (SELECT true FROM blocks WHERE blocker = owner AND blocked = $3) IS NULL
                AND (SELECT true FROM blocks WHERE blocker = $3 AND blocked = owner) IS NULL
            ORDER BY distance, number LIMIT 1
        ),
        (SELECT coalesce(max(number), 0) FROM pool)");

pub(super) async fn find(db: &Db, pool: &str, ruleset: Ruleset, seeker: &Account, terms: Terms) -> ServerResult<Found> {
    let finding = statement::<(Nullable<(sql_types::Uuid, Bool)>, Nullable<sql_types::Uuid>, BigInt)>(FIND)
        .bind::<Text>(pool)
        .bind::<Text>(ruleset.name())
        .bind::<sql_types::Uuid>(seeker.id)
        .bind::<Text>(Opponents::of(seeker.kind).name())
        .bind::<Nullable<BigInt>>(terms.rating_range.map(i64::from))
        .bind::<Nullable<Text>>(terms.opponents)
        .bind::<Bool>(terms.keep);
    db.run(async |connection| finding.get_result(connection).await).await
}

pub(super) async fn rating_distance(db: &Db, owner: Uuid, ruleset: Ruleset, other: Uuid) -> ServerResult<i64> {
    let reading = statement::<BigInt>(concat!("SELECT ", distance_from!("$1")))
        .bind::<sql_types::Uuid>(owner)
        .bind::<Text>(ruleset.name())
        .bind::<sql_types::Uuid>(other);
    db.run(async |connection| reading.get_result(connection).await).await
}
