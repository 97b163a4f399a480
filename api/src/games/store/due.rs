//! Games that need attention at some time, whichever server is alive then.

use std::time::Duration;

use diesel::sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

/// A game as it was claimed. A change makes it due anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DueGame {
    pub id: Uuid,
    pub version: u32,
}

/// Takes up to `most` games that are due, longest due first, and makes them due again after the `lease`.
pub async fn claim(db: &Db, awaits_bot: bool, most: usize, lease: Duration) -> ServerResult<Vec<DueGame>> {
    let now = db.now();
    let claiming = statement::<(sql_types::Uuid, Integer)>(
        "UPDATE games SET due_at = $2 WHERE id = ANY (ARRAY(
             SELECT id FROM games WHERE due_at <= $1 AND awaits_bot = $3 ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED
         )) RETURNING id, version",
    )
    .bind::<Timestamptz>(now)
    .bind::<Timestamptz>(now + lease)
    .bind::<Bool>(awaits_bot)
    .bind::<BigInt>(most as i64);
    let claimed: Vec<(Uuid, i32)> = db.run(async |connection| claiming.load(connection).await).await?;
    Ok(claimed.into_iter().map(|(id, version)| DueGame { id, version: version.unsigned_abs() }).collect())
}

/// Makes claimed games due at these times. One that has changed, or is locked for a change, is left to that change.
pub async fn extend_claims(db: &Db, claims: &[(DueGame, Timestamp)]) -> ServerResult<Vec<()>> {
    let extending = diesel::sql_query(
        "WITH unchanged AS MATERIALIZED (
             SELECT id, claim.due_at FROM unnest($1, $2, $3) AS claim (id, version, due_at) JOIN games USING (id, version)
             WHERE games.id = ANY ($1) FOR NO KEY UPDATE OF games SKIP LOCKED
         ) UPDATE games SET due_at = unchanged.due_at FROM unchanged WHERE games.id = unchanged.id AND games.id = ANY ($1)",
    )
    .bind::<Array<sql_types::Uuid>, _>(claims.iter().map(|(game, _)| game.id).collect::<Vec<_>>())
    .bind::<Array<Integer>, _>(claims.iter().map(|(game, _)| game.version.cast_signed()).collect::<Vec<_>>())
    .bind::<Array<Timestamptz>, _>(claims.iter().map(|&(_, due_at)| due_at).collect::<Vec<_>>());
    db.run(async |connection| extending.execute(connection).await).await?;
    Ok(vec![(); claims.len()])
}

/// Sets when a game is next due, unless it has changed: whoever changed it has seen to that.
pub async fn reschedule(db: &Db, game: DueGame, due_at: Option<Timestamp>) -> ServerResult<()> {
    let updating = statement::<Bool>("UPDATE games SET due_at = $3 WHERE id = $1 AND version = $2")
        .bind::<sql_types::Uuid>(game.id)
        .bind::<Integer>(game.version.cast_signed())
        .bind::<Nullable<Timestamptz>>(due_at);
    db.run(async |connection| updating.execute(connection).await.map(drop)).await
}

/// The games whose clocks are running, most urgent first.
pub async fn running_clocks(db: &Db) -> ServerResult<Vec<Uuid>> {
    let running = statement::<sql_types::Uuid>("SELECT id FROM games WHERE clock_runs ORDER BY due_at");
    db.run(async |connection| running.load(connection).await).await
}
