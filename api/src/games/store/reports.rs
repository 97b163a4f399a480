//! Finished games whose end their tournament has not yet seen.

use diesel::sql_types::{self, Array, Bool};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

pub async fn lacking(db: &Db, tournament: Uuid) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT id FROM games WHERE status = 'finished' AND tournament_id = $1 AND NOT reported",
    );
    db.run(async |connection| finding.bind::<sql_types::Uuid>(tournament).load(connection).await).await
}

/// Marks these games as reported. A locked row is left for the next time, so this cannot deadlock.
pub async fn note(db: &Db, games: &[Uuid]) -> ServerResult<()> {
    let noting = statement::<Bool>(
        "UPDATE games SET reported = true
         WHERE id = ANY (ARRAY(SELECT id FROM games WHERE id = ANY ($1) FOR UPDATE SKIP LOCKED))",
    );
    let noting = noting.bind::<Array<sql_types::Uuid>>(games);
    db.run(async |connection| noting.execute(connection).await.map(drop)).await
}
