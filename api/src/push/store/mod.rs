//! The SQL of push.

pub mod messages;
pub mod subscriptions;
pub mod watches;

use diesel::sql_types::Binary;
use diesel_async::RunQueryDsl;

use crate::platform::{
    ServerResult,
    db::{Db, only, statement},
};

/// The installation's key, which is the candidate if it has had none.
pub async fn vapid_key(db: &Db, candidate: &[u8]) -> ServerResult<Vec<u8>> {
    let keeping =
        statement::<Binary>("UPDATE installation SET vapid_key = coalesce(vapid_key, $1) RETURNING vapid_key");
    db.run(async |connection| only(keeping.bind::<Binary>(candidate).load(connection).await?)).await
}
