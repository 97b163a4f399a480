//! How many games there are.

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

/// What an account has, apart from games that were called off.
#[derive(Queryable)]
pub struct Counts {
    pub games: i64,
    pub imports: i64,
    /// In imports and practice, as its quota counts them.
    pub copied_plies: i64,
}

pub async fn of_account(db: &Db, user: Uuid) -> ServerResult<Counts> {
    let counting = statement::<(BigInt, BigInt, BigInt)>(
        "SELECT count(*) FILTER (WHERE stage NOT IN ('imported', 'invited', 'aborted', 'declined')),
             count(*) FILTER (WHERE stage = 'imported'),
             coalesce((SELECT plies FROM import_totals WHERE user_id = $1), 0)::bigint
         FROM participants WHERE user_id = $1",
    );
    db.run(async |connection| counting.bind::<sql_types::Uuid>(user).get_result(connection).await).await
}

/// An account's games that anybody can find and join.
pub async fn in_lobby(db: &Db, user: Uuid) -> ServerResult<i64> {
    let counting =
        statement::<BigInt>("SELECT count(*) FROM participants WHERE stage = 'open' AND user_id = $1 AND listed");
    db.run(async |connection| counting.bind::<sql_types::Uuid>(user).get_result(connection).await).await
}

pub async fn in_play(db: Db) -> ServerResult<i64> {
    let counting = statement::<BigInt>("SELECT count(*) / 2 FROM participants WHERE stage = 'playing'");
    db.run(async |connection| counting.get_result(connection).await).await
}
