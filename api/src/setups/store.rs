//! Setups that users keep under a name.

use diesel::{prelude::*, upsert::excluded};
use diesel_async::RunQueryDsl;
use stratego_engine::{Setup, Side};
use uuid::Uuid;

use crate::{
    games::{from_symbols, to_symbols},
    platform::{ServerResult, db::Db},
};

diesel::table! {
    #[sql_name = "saved_setups"]
    saved (user_id, name) {
        user_id -> Uuid,
        name -> Text,
        number -> BigInt,
        symbols -> Text,
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = saved)]
pub struct SavedSetupRow {
    pub number: i64,
    pub name: String,
    symbols: String,
}

impl SavedSetupRow {
    pub fn for_side(&self, side: Side) -> ServerResult<Setup> {
        from_symbols(&self.symbols, side)
    }
}

/// Stores red's `setup` under a name, in place of any other.
pub async fn save(db: &Db, user: Uuid, name: &str, setup: &Setup) -> ServerResult<()> {
    let saving = diesel::insert_into(saved::table)
        .values((saved::user_id.eq(user), saved::name.eq(name), saved::symbols.eq(to_symbols(setup, Side::Red))))
        .on_conflict((saved::user_id, saved::name))
        .do_update()
        .set(saved::symbols.eq(excluded(saved::symbols)));
    db.run(async |connection| saving.execute(connection).await.map(drop)).await
}

pub async fn find(db: &Db, user: Uuid, name: &str) -> ServerResult<Option<SavedSetupRow>> {
    let finding = saved::table.find((user, name)).select(SavedSetupRow::as_select());
    db.run(async |connection| finding.first(connection).await.optional()).await
}

/// Newest first.
pub async fn list(db: &Db, user: Uuid, before: Option<i64>, limit: i64) -> ServerResult<Vec<SavedSetupRow>> {
    let own = saved::table.filter(saved::user_id.eq(user).and(saved::number.lt(before.unwrap_or(i64::MAX))));
    let page = own.order(saved::number.desc()).limit(limit).select(SavedSetupRow::as_select());
    db.run(async |connection| page.load(connection).await).await
}

/// How many setups a user has under other names.
pub async fn count_others(db: &Db, user: Uuid, name: &str) -> ServerResult<i64> {
    let others = saved::table.filter(saved::user_id.eq(user).and(saved::name.ne(name)));
    db.run(async |connection| others.count().get_result(connection).await).await
}

/// False if the user has no such setup.
pub async fn delete(db: &Db, user: Uuid, name: &str) -> ServerResult<bool> {
    Ok(db.run(async |connection| diesel::delete(saved::table.find((user, name))).execute(connection).await).await? == 1)
}

pub async fn delete_all(db: &Db, user: Uuid) -> ServerResult<()> {
    let deleting = diesel::delete(saved::table.filter(saved::user_id.eq(user)));
    db.run(async |connection| deleting.execute(connection).await.map(drop)).await
}
