//! Finished games in the order of their positions, as exports take them.

use diesel::{
    Queryable,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{Ruleset, Timestamp};
use uuid::Uuid;

use crate::{
    games::access::is_listed,
    platform::{
        ServerResult,
        db::{Db, statement},
    },
};

#[derive(Clone, Copy)]
pub struct Filter {
    pub ruleset: Option<Ruleset>,
    pub player: Option<Uuid>,
    /// All games and imports of this account, in place of the public games.
    pub owner: Option<Uuid>,
    /// Only this tournament's games. Whoever has its id may see them, even if it is unlisted.
    pub tournament: Option<Uuid>,
    pub rated: Option<bool>,
    pub min_plies: Option<u32>,
    /// Only games that ended at this time or later.
    pub since: Option<Timestamp>,
}

/// The positions and ids of up to `most` games after a position. Positions rise in the order of commits, so a replica
/// lacks only the last games, and those are asked of the primary.
pub async fn page(db: &Db, filter: Filter, after: i64, most: i64) -> ServerResult<Vec<(i64, Uuid)>> {
    if filter.owner.is_none()
        && filter.tournament.is_none()
        && let Some(page) = db.try_replica(|db| async move { page_in(&db, filter, after, most).await }).await
        && !page.is_empty()
    {
        return Ok(page);
    }
    page_in(db, filter, after, most).await
}

async fn page_in(db: &Db, filter: Filter, after: i64, most: i64) -> ServerResult<Vec<(i64, Uuid)>> {
    let rulesets = Ruleset::ALL.iter().filter(|&&ruleset| filter.ruleset.is_none_or(|wanted| wanted == ruleset));
    let page = |sql| {
        statement::<(BigInt, sql_types::Uuid)>(sql)
            .bind::<Array<Text>>(rulesets.map(|ruleset| ruleset.name()).collect::<Vec<_>>())
            .bind::<BigInt>(after)
            .bind::<BigInt>(most)
    };
    let listing = match (filter.owner, filter.player) {
        (owner, player) if filter.tournament.is_some() => page(
            "SELECT position, id FROM games
             WHERE tournament_id = $4 AND position > $2 AND reason <> 'aborted'
                 AND array_position($1, ruleset) IS NOT NULL AND ARRAY[red, blue] @> $5
             ORDER BY position LIMIT $3",
        )
        .bind::<Nullable<sql_types::Uuid>>(filter.tournament)
        .bind::<Array<sql_types::Uuid>>(owner.into_iter().chain(player).collect::<Vec<_>>()),
        (Some(owner), player) => page(
            "SELECT position, game_id FROM participants
             WHERE user_id = $4 AND position > $2 AND (
                 SELECT ruleset = ANY ($1) AND reason IS DISTINCT FROM 'aborted' AND ($5 IS NULL OR $5 IN (red, blue))
                 FROM games WHERE id = game_id
             ) ORDER BY position LIMIT $3",
        )
        .bind::<sql_types::Uuid>(owner)
        .bind::<Nullable<sql_types::Uuid>>(player),
        (None, None) => page(concat!(
            "SELECT run.* FROM unnest($1) AS r, LATERAL (
                 SELECT position, id FROM games
                 WHERE ruleset = r AND position > $2 AND ",
            is_listed!(),
            " AND NOT imported AND reason <> 'aborted'
                 ORDER BY position LIMIT $3
             ) run ORDER BY position LIMIT $3"
        )),
        (None, Some(player)) => page(concat!(
            "SELECT position, game_id FROM participants
             WHERE user_id = $4 AND position > $2 AND (
                 SELECT ruleset = ANY ($1) AND ",
            is_listed!(),
            " AND NOT imported AND reason <> 'aborted'
                 FROM games WHERE id = game_id
             ) ORDER BY position LIMIT $3"
        ))
        .bind::<sql_types::Uuid>(player),
    };
    db.run(async |connection| listing.load(connection).await).await
}

/// What an export's line has of a game beside its log.
#[derive(Queryable)]
pub struct Exported {
    pub position: i64,
    pub id: Uuid,
    pub version: i32,
    pub is_public: bool,
    pub ratings: (i32, i32),
}

/// Those of these games that pass the rest of the filter. No index serves that, so it is asked of a page at a time.
/// A sealed game passes only for its own players.
pub async fn passing(db: &Db, ids: &[Uuid], filter: Filter) -> ServerResult<Vec<Exported>> {
    let reading = statement::<(BigInt, sql_types::Uuid, Integer, Bool, (Integer, Integer))>(concat!(
        "SELECT position, id, version, ",
        is_listed!(),
        ", red_rating, blue_rating FROM games
         WHERE id = ANY ($1) AND (rated = $2 AND ply >= $3 AND finished_at >= $4) IS NOT FALSE
             AND (NOT sealed OR $5 IN (red, blue)) ORDER BY position"
    ))
    .bind::<Array<sql_types::Uuid>>(ids)
    .bind::<Nullable<Bool>>(filter.rated)
    .bind::<Nullable<BigInt>>(filter.min_plies.map(i64::from))
    .bind::<Nullable<Timestamptz>>(filter.since)
    .bind::<Nullable<sql_types::Uuid>>(filter.owner);
    db.run(async |connection| reading.load(connection).await).await
}
