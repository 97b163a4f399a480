//! Reading, locking and saving a tournament's row.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::row::{Row, tournaments};
use crate::{
    live::{News, announce},
    platform::{
        ServerResult,
        db::{Connection, Db},
    },
    tournaments::{Tournament, TournamentError, TournamentResult},
};

/// Does nothing if the id is taken, as by another sending of the same request.
pub async fn insert(db: &Db, tournament: &Tournament) -> ServerResult<()> {
    let inserting = diesel::insert_into(tournaments::table).values(Row::of(tournament, db.now()));
    db.run(async |connection| inserting.on_conflict_do_nothing().execute(connection).await.map(drop)).await
}

pub async fn find(connection: &mut Connection, id: Uuid) -> QueryResult<Option<Tournament>> {
    let row = tournaments::table.find(id).select(Row::as_select()).get_result(connection).await.optional()?;
    row.map(Row::read).transpose()
}

/// Keeps every other change to the tournament waiting until the transaction ends.
pub async fn lock(transaction: &mut Connection, id: Uuid) -> TournamentResult<Tournament> {
    let locking = tournaments::table.find(id).select(Row::as_select()).for_no_key_update();
    Ok(locking.get_result(transaction).await.optional()?.ok_or(TournamentError::NotFound)?.read()?)
}

/// Writes a locked tournament with its next version. The commit wakes its long polls on all servers.
pub async fn save(transaction: &mut Connection, tournament: &mut Tournament, now: Timestamp) -> QueryResult<()> {
    tournament.version += 1;
    diesel::update(tournaments::table.find(tournament.id)).set(Row::of(tournament, now)).execute(transaction).await?;
    announce(transaction, &[News::Tournament { id: tournament.id, version: tournament.version }]).await
}

pub async fn versions(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<(Uuid, i32)>> {
    let reading =
        tournaments::table.filter(tournaments::id.eq_any(ids)).select((tournaments::id, tournaments::version));
    db.run(async |connection| reading.load(connection).await).await
}

/// Deletes expired tournaments. Only a tournament that never had a round expires.
pub async fn delete_expired(db: &Db) -> ServerResult<()> {
    db.delete_expired(
        "DELETE FROM tournaments WHERE id = ANY (ARRAY(
             SELECT id FROM tournaments WHERE round = 0 AND expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED
         ))",
    )
    .await
}
