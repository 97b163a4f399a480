//! The log of accounts whose tokens or names have changed. Triggers write it.

use diesel::{
    Queryable,
    sql_types::{self, BigInt},
};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

#[derive(Clone, Copy, PartialEq, Eq, Queryable)]
pub struct Line {
    pub number: i64,
    /// Distinguishes this line from another that gets the same number after a restore from a backup.
    pub stamp: Uuid,
    pub account: Uuid,
}

/// The lines from this number on, or else the last one.
pub async fn from(db: &Db, number: i64) -> ServerResult<Vec<Line>> {
    let reading = statement::<(BigInt, sql_types::Uuid, sql_types::Uuid)>(
        "SELECT number, stamp, user_id FROM revocations
         WHERE number >= least($1, (SELECT max(number) FROM revocations)) ORDER BY number",
    );
    db.run(async |connection| reading.bind::<BigInt>(number).load(connection).await).await
}
