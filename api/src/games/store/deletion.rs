//! Deleting imports, and practice against a built-in bot.

use diesel::{
    QueryResult,
    sql_types::{self, Array, BigInt, Bool, Timestamptz},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::{
    accounts::admin::Note,
    platform::{
        ServerResult,
        db::{Connection, Db, statement},
    },
};

/// Up to `most` of the games that an account may delete.
pub async fn some_of(db: &Db, user: Uuid, most: i64) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "(SELECT game_id FROM participants WHERE stage = 'imported' AND user_id = $1 ORDER BY ruleset LIMIT $2)
         UNION ALL SELECT game_id FROM practice_games WHERE user_id = $1 AND against_bot LIMIT $2",
    );
    db.run(async |connection| finding.bind::<sql_types::Uuid>(user).bind::<BigInt>(most).load(connection).await).await
}

pub async fn some_imports(db: &Db, user: Uuid, until: Timestamp, most: i64) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT game_id FROM participants WHERE stage = 'imported' AND user_id = $1
             AND (SELECT created_at <= $2 FROM games WHERE id = game_id) ORDER BY ruleset LIMIT $3",
    );
    let finding = finding.bind::<sql_types::Uuid>(user).bind::<Timestamptz>(until).bind::<BigInt>(most);
    db.run(async |connection| finding.load(connection).await).await
}

/// Deletes these games of an account, which frees their share of the quotas. Gives how many were still there.
pub async fn delete(db: &Db, user: Uuid, ids: &[Uuid], note: Option<&Note>) -> ServerResult<usize> {
    db.run(async |connection| {
        let deleting = connection.transaction(async |connection| {
            let deleted = delete_within(connection, user, ids).await?;
            if let Some(note) = note.filter(|_| deleted > 0) {
                note.store(connection).await?;
            }
            Ok(deleted)
        });
        deleting.await
    })
    .await
}

pub(super) async fn delete_within(transaction: &mut Connection, user: Uuid, ids: &[Uuid]) -> QueryResult<usize> {
    let step = |sql| statement::<Bool>(sql).bind::<Array<sql_types::Uuid>>(ids).bind::<sql_types::Uuid>(user);
    // The locks make a second deletion wait here, and then find nothing.
    let locking = step(
        "SELECT set_config('stratego.deleting', 'imports', true) FROM games WHERE id = ANY ($1) ORDER BY id FOR UPDATE",
    );
    // The database lets events go only while their game's rows show that it may be deleted.
    let logs = step("DELETE FROM events WHERE game_id = ANY ($1)");
    // A trigger takes practice out of the total.
    let rows = step(
        "WITH own AS (DELETE FROM participants WHERE game_id = ANY ($1)),
             keys AS (DELETE FROM idempotency_keys WHERE user_id = $2 AND game_id = ANY ($1)),
             gone AS (DELETE FROM games WHERE id = ANY ($1) RETURNING ply, imported)
         UPDATE import_totals SET plies = plies - (SELECT coalesce(sum(counted_plies(ply)), 0) FROM gone WHERE imported)
         WHERE user_id = $2",
    );
    let found = locking.execute(transaction).await?;
    if found > 0 {
        logs.execute(transaction).await?;
        rows.execute(transaction).await?;
    }
    Ok(found)
}

/// The invitations to practise from these games.
pub async fn awaiting_copy(db: &Db, sources: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>("SELECT game_id FROM practice_games WHERE source = ANY ($1)");
    db.run(async |connection| listing.bind::<Array<sql_types::Uuid>>(sources).load(connection).await).await
}

/// Deletes what is left of a deleted account: its total of imports, and its idempotency keys.
pub async fn forget(db: &Db, user: Uuid) -> ServerResult<()> {
    let deleting = statement::<Bool>(
        "WITH total AS (DELETE FROM import_totals WHERE user_id = $1) DELETE FROM idempotency_keys WHERE user_id = $1",
    );
    db.run(async |connection| deleting.bind::<sql_types::Uuid>(user).execute(connection).await.map(drop)).await
}
