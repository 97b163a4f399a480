//! Setups that users keep under a name.

use diesel::{prelude::*, upsert::excluded};
use diesel_async::RunQueryDsl;
use stratego_engine::{Setup, Side};
use uuid::Uuid;

use super::{
    Db, DbResult,
    drafts::{from_symbols, to_symbols},
    schema::saved_setups as saved,
};

#[derive(Queryable, Selectable)]
#[diesel(table_name = saved)]
pub struct SavedSetup {
    pub number: i64,
    pub name: String,
    symbols: String,
}

impl SavedSetup {
    pub fn for_side(&self, side: Side) -> DbResult<Setup> {
        from_symbols(&self.symbols, side)
    }
}

impl Db {
    /// Stores red's `setup` under a name, in place of any other.
    pub async fn save_setup(&self, user: Uuid, name: &str, setup: &Setup) -> DbResult<()> {
        let saving = diesel::insert_into(saved::table)
            .values((saved::user_id.eq(user), saved::name.eq(name), saved::symbols.eq(to_symbols(setup, Side::Red))))
            .on_conflict((saved::user_id, saved::name))
            .do_update()
            .set(saved::symbols.eq(excluded(saved::symbols)));
        self.run(async |connection| saving.execute(connection).await.map(drop)).await
    }

    pub async fn saved_setup(&self, user: Uuid, name: &str) -> DbResult<Option<SavedSetup>> {
        let finding = saved::table.find((user, name)).select(SavedSetup::as_select());
        self.run(async |connection| finding.first(connection).await.optional()).await
    }

    /// Newest first.
    pub async fn saved_setups(&self, user: Uuid, before: Option<i64>, limit: i64) -> DbResult<Vec<SavedSetup>> {
        let own = saved::table.filter(saved::user_id.eq(user).and(saved::number.lt(before.unwrap_or(i64::MAX))));
        let page = own.order(saved::number.desc()).limit(limit).select(SavedSetup::as_select());
        self.run(async |connection| page.load(connection).await).await
    }

    /// How many setups a user has under other names.
    pub async fn count_other_setups(&self, user: Uuid, name: &str) -> DbResult<i64> {
        let others = saved::table.filter(saved::user_id.eq(user).and(saved::name.ne(name)));
        self.run(async |connection| others.count().get_result(connection).await).await
    }

    /// False if the user has no such setup.
    pub async fn delete_setup(&self, user: Uuid, name: &str) -> DbResult<bool> {
        Ok(self
            .run(async |connection| diesel::delete(saved::table.find((user, name))).execute(connection).await)
            .await?
            == 1)
    }
}
