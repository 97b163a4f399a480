//! What games hold of an account that is leaving.

use diesel::sql_types::{self, Bool};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

pub async fn open_games(db: &Db, user: Uuid) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>(
        "SELECT game_id FROM participants WHERE user_id = $1 AND status IN ('waiting', 'setup', 'playing')",
    );
    db.run(async |connection| listing.bind::<sql_types::Uuid>(user).load(connection).await).await
}

pub async fn forget(db: &Db, user: Uuid) -> ServerResult<()> {
    let deleting = statement::<Bool>(
        "WITH total AS (DELETE FROM import_totals WHERE user_id = $1) DELETE FROM idempotency_keys WHERE user_id = $1",
    );
    db.run(async |connection| deleting.bind::<sql_types::Uuid>(user).execute(connection).await.map(drop)).await
}
