//! A finished game's position: its place in the order of commits, which exports and streams resume from.

use diesel::{
    QueryResult,
    sql_types::{self, Array, BigInt, Bool},
};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Connection, Db, only, statement},
};

/// Up to `most` finished games that have no position yet, in the order finished.
pub async fn lacking(db: &Db, most: usize, except: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT id FROM games WHERE status = 'finished' AND position IS NULL AND id <> ALL ($2) ORDER BY finished_at LIMIT $1",
    )
    .bind::<BigInt>(most as i64)
    .bind::<Array<sql_types::Uuid>>(except);
    db.run(async |connection| finding.load(connection).await).await
}

/// One account's finished games that have no position yet, in the order finished.
pub async fn lacking_of(db: &Db, user: Uuid) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT id FROM games WHERE status = 'finished' AND position IS NULL AND $1 IN (red, blue) ORDER BY finished_at",
    )
    .bind::<sql_types::Uuid>(user);
    db.run(async |connection| finding.load(connection).await).await
}

/// Until the caller's transaction ends no other server gives out a position, so positions rise in the order of commits.
pub async fn lock(transaction: &mut Connection) -> QueryResult<()> {
    statement::<Bool>("SELECT pg_advisory_xact_lock(hashtext('stratego settle'))").execute(transaction).await.map(drop)
}

/// A position for something that happens between two games.
pub async fn take_next(transaction: &mut Connection) -> QueryResult<i64> {
    lock(transaction).await?;
    only(statement::<BigInt>("SELECT nextval('game_positions')").load(transaction).await?)
}

/// Gives the next positions to those of these games that have none, and returns them in that order.
pub async fn assign(transaction: &mut Connection, games: &[Uuid]) -> QueryResult<Vec<(Uuid, i64)>> {
    lock(transaction).await?;
    let placing = statement::<(sql_types::Uuid, BigInt)>(
        "WITH places AS MATERIALIZED (SELECT game, nextval('game_positions') AS place FROM unnest($1) AS game),
         placed AS (
             UPDATE games SET position = (SELECT place FROM places WHERE game = id)
             WHERE id = ANY ($1) AND position IS NULL RETURNING id, position
         ), own AS (
             UPDATE participants SET position = (SELECT position FROM placed WHERE id = game_id)
             WHERE game_id = ANY (ARRAY(SELECT id FROM placed))
         ) SELECT id, position FROM placed ORDER BY position",
    );
    placing.bind::<Array<sql_types::Uuid>>(games).load(transaction).await
}
