//! The backlog: settled games whose rating history has yet to be written.

use diesel::{
    QueryResult,
    sql_types::{self, Array, BigInt, Bool},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::Header;
use uuid::Uuid;

use super::history::{self, Effect};
use crate::{
    games::positions,
    platform::{
        ServerResult,
        db::{Connection, Db, statement},
    },
};

/// The positions and ids of the games after a position, in that order.
pub async fn page(db: &Db, after: i64, limit: i64) -> ServerResult<Vec<(i64, Uuid)>> {
    let listing = statement::<(BigInt, sql_types::Uuid)>(
        "SELECT position, game_id FROM rating_backlog WHERE position > $1 ORDER BY position LIMIT $2",
    )
    .bind::<BigInt>(after)
    .bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}

/// Writes the history of these games, unless another server has. They do not count towards the limit on short games.
pub async fn record(db: &Db, games: &[(i64, &Header, Effect)]) -> ServerResult<()> {
    let marking = statement::<BigInt>(
        "UPDATE rating_backlog SET is_recorded = true WHERE position = ANY ($1) AND NOT is_recorded RETURNING position",
    )
    .bind::<Array<BigInt>>(games.iter().map(|game| game.0).collect::<Vec<_>>());
    db.run(async |connection| {
        let recording = connection.transaction(async |connection| {
            // The lock keeps any account's ratings from being deleted meanwhile.
            positions::lock(connection).await?;
            let missing: Vec<i64> = marking.load(connection).await?;
            for (position, header, effect) in games {
                if missing.contains(position) {
                    history::record(connection, header, *position, effect, false).await?;
                }
            }
            count_established(connection, games.iter().flat_map(|game| game.1.participants()).collect(), &missing).await
        });
        recording.await
    })
    .await
}

/// Adds to these accounts' ratings the games at these positions that were against established opponents.
async fn count_established(transaction: &mut Connection, users: Vec<Uuid>, positions: &[i64]) -> QueryResult<()> {
    let adding = statement::<Bool>(
        "UPDATE ratings SET games_against_established = games_against_established + (
             SELECT count(*) FROM rating_history AS history WHERE against_established
                 AND history.user_id = ratings.user_id AND history.ruleset = ratings.ruleset AND position = ANY ($2)
         ) WHERE user_id = ANY ($1)",
    );
    adding.bind::<Array<sql_types::Uuid>>(users).bind::<Array<BigInt>>(positions).execute(transaction).await.map(drop)
}

/// Empties the whole backlog at once, since a replay that began in the middle would give wrong ratings.
pub async fn clear(db: &Db) -> ServerResult<()> {
    db.run(async |connection| statement::<Bool>("DELETE FROM rating_backlog").execute(connection).await.map(drop)).await
}
