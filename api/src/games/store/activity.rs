//! What is new among a user's games, by the positions that finished games are given.

use diesel::sql_types::{self, Array, BigInt, Bool, Nullable};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

/// An account's games that have a position after this one, in that order and at most `most`; then those without.
/// Each comes with whether it is from an archive.
pub async fn games_since(
    db: &Db,
    user: Uuid,
    position: i64,
    most: i64,
) -> ServerResult<Vec<(Uuid, Option<i64>, bool)>> {
    let listing = statement::<(sql_types::Uuid, Nullable<BigInt>, Bool)>(
        "SELECT game_id, position, from_archive FROM (
             (SELECT * FROM participants WHERE user_id = $1 AND position > $2 ORDER BY position LIMIT $3)
             UNION ALL SELECT * FROM participants WHERE user_id = $1 AND position IS NULL
         ) own ORDER BY position, number",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<BigInt>(position)
    .bind::<BigInt>(most);
    db.run(async |connection| listing.load(connection).await).await
}

/// An account's finished games that have no position yet, or one after this.
pub async fn finished_since(db: &Db, user: Uuid, position: i64) -> ServerResult<Vec<Uuid>> {
    // `status || ''` keeps the planner off the index on status, where it might read all the account's finished games.
    let listing = statement::<sql_types::Uuid>(
        "SELECT game_id FROM participants WHERE user_id = $1 AND position > $2
         UNION ALL SELECT game_id FROM participants WHERE user_id = $1 AND position IS NULL AND status || '' = 'finished'",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<BigInt>(position);
    db.run(async |connection| listing.load(connection).await).await
}

/// For each account the highest position of its games, and how many have none. Any new game changes one of the two.
pub async fn of_users(db: &Db, users: &[Uuid]) -> ServerResult<Vec<(Uuid, i64, i64)>> {
    let reading = statement::<(sql_types::Uuid, BigInt, BigInt)>(
        "SELECT account, (SELECT coalesce(max(position), 0) FROM participants WHERE user_id = account),
             (SELECT count(*) FROM participants WHERE user_id = account AND position IS NULL)
         FROM unnest($1) AS account",
    )
    .bind::<Array<sql_types::Uuid>>(users);
    db.run(async |connection| reading.load(connection).await).await
}
