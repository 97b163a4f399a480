//! Tournaments that need attention.

use diesel::sql_types::{self, Array, BigInt, Timestamptz};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

/// Up to `most` tournaments with a round due or a finished game to report, longest due first.
pub async fn find(db: &Db, most: usize, except: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT id FROM (
             SELECT id, next_round_at AS due_at FROM tournaments WHERE next_round_at <= $1
             UNION ALL
             SELECT tournament_id, finished_at FROM games
             WHERE status = 'finished' AND tournament_id IS NOT NULL AND NOT reported
         ) AS due WHERE id <> ALL ($2) GROUP BY id ORDER BY min(due_at) LIMIT $3",
    )
    .bind::<Timestamptz>(db.now())
    .bind::<Array<sql_types::Uuid>>(except)
    .bind::<BigInt>(most as i64);
    db.run(async |connection| finding.load(connection).await).await
}
