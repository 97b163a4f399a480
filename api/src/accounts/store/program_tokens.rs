//! Which tokens for programs are in force.

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Integer, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::schema::program_tokens as tokens;
use crate::{
    accounts::Account,
    platform::{
        ServerResult,
        db::{Db, statement},
    },
};

#[derive(Queryable, Selectable)]
#[diesel(table_name = tokens)]
pub struct TokenRow {
    pub number: i64,
    pub id: Uuid,
    pub name: String,
    pub created_at: Timestamp,
}

/// `None` if the account's sessions were ended since it was read. The lock keeps that from happening mid-insert.
pub async fn insert(db: &Db, account: &Account, name: &str) -> ServerResult<Option<TokenRow>> {
    let inserting = statement::<(BigInt, sql_types::Uuid, Text, Timestamptz)>(
        "INSERT INTO program_tokens (id, user_id, name, created_at)
         SELECT gen_random_uuid(), id, $3, $4 FROM users WHERE id = $1 AND generation = $2 FOR SHARE
         RETURNING number, id, name, created_at",
    )
    .bind::<sql_types::Uuid>(account.id)
    .bind::<Integer>(account.generation)
    .bind::<Text>(name)
    .bind::<Timestamptz>(db.now());
    Ok(db.run(async |connection| inserting.load::<TokenRow>(connection).await).await?.pop())
}

/// Newest first.
pub async fn list(db: &Db, user: Uuid, before: Option<i64>, limit: i64) -> ServerResult<Vec<TokenRow>> {
    let own = tokens::table.filter(tokens::user_id.eq(user).and(tokens::number.lt(before.unwrap_or(i64::MAX))));
    let page = own.order(tokens::number.desc()).limit(limit).select(TokenRow::as_select());
    db.run(async |connection| page.load(connection).await).await
}

pub async fn count(db: &Db, user: Uuid) -> ServerResult<i64> {
    db.run(async |connection| tokens::table.filter(tokens::user_id.eq(user)).count().get_result(connection).await).await
}

/// False if the user has no such token.
pub async fn delete(db: &Db, user: Uuid, id: Uuid) -> ServerResult<bool> {
    let revoking = diesel::delete(tokens::table.find(id).filter(tokens::user_id.eq(user)));
    Ok(db.run(async |connection| revoking.execute(connection).await).await? == 1)
}
