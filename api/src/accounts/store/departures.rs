//! Accounts that were deleted or suspended or have lost their imports, and that the other features have yet to be cleared of.

use diesel::{
    QueryResult,
    sql_types::{self, Array, BigInt, Bool, Nullable, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Connection, Db, statement},
};

/// Belongs in the transaction that causes the departure.
pub(super) async fn insert(
    transaction: &mut Connection,
    user: Uuid,
    imports_until: Option<Timestamp>,
) -> QueryResult<()> {
    let inserting = statement::<Bool>(
        "INSERT INTO departures VALUES ($1, stratego_now(), stratego_now(), $2)
         ON CONFLICT (user_id) DO UPDATE SET since = excluded.since, due_at = excluded.due_at,
             imports_until = greatest(departures.imports_until, excluded.imports_until)",
    );
    inserting
        .bind::<sql_types::Uuid>(user)
        .bind::<Nullable<Timestamptz>>(imports_until)
        .execute(transaction)
        .await
        .map(drop)
}

pub async fn due(db: &Db, most: usize, except: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT user_id FROM departures WHERE due_at <= (SELECT stratego_now()) AND user_id <> ALL ($2)
         ORDER BY due_at LIMIT $1",
    )
    .bind::<BigInt>(most as i64)
    .bind::<Array<sql_types::Uuid>>(except);
    db.run(async |connection| finding.load(connection).await).await
}

/// The time up to which the account's imports are to be deleted, if any.
pub async fn imports_until(db: &Db, user: Uuid) -> ServerResult<Option<Timestamp>> {
    let reading = statement::<Nullable<Timestamptz>>("SELECT max(imports_until) FROM departures WHERE user_id = $1");
    db.run(async |connection| reading.bind::<sql_types::Uuid>(user).get_result(connection).await).await
}

/// Records a clearing that started at `began`. A request admitted before the departure may still add data, so the
/// account stays due until a clearing starts a minute after it. That outlasts the longest request, an import.
pub async fn cleared(db: &Db, user: Uuid, began: Timestamp) -> ServerResult<()> {
    let noting = statement::<Bool>(
        "WITH done AS (DELETE FROM departures WHERE user_id = $1 AND since + interval '1 minute' <= $2)
         UPDATE departures SET due_at = since + interval '1 minute'
         WHERE user_id = $1 AND since <= $2 AND since + interval '1 minute' > $2",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<Timestamptz>(began);
    db.run(async |connection| noting.execute(connection).await.map(drop)).await
}
