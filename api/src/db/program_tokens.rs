//! Which tokens for programs are in force.

use diesel::{dsl::exists, prelude::*};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{Db, DbResult, schema::program_tokens as tokens};

#[derive(Queryable, Selectable)]
#[diesel(table_name = tokens)]
pub struct ProgramToken {
    pub number: i64,
    pub id: Uuid,
    pub name: String,
    pub created_at: Timestamp,
}

impl Db {
    pub async fn create_program_token(&self, user: Uuid, id: Uuid, name: &str, now: Timestamp) -> DbResult<()> {
        let row = (tokens::id.eq(id), tokens::user_id.eq(user), tokens::name.eq(name), tokens::created_at.eq(now));
        self.run(async |connection| diesel::insert_into(tokens::table).values(row).execute(connection).await.map(drop))
            .await
    }

    /// Newest first.
    pub async fn program_tokens(&self, user: Uuid, before: Option<i64>, limit: i64) -> DbResult<Vec<ProgramToken>> {
        let own = tokens::table.filter(tokens::user_id.eq(user).and(tokens::number.lt(before.unwrap_or(i64::MAX))));
        let page = own.order(tokens::number.desc()).limit(limit).select(ProgramToken::as_select());
        self.run(async |connection| page.load(connection).await).await
    }

    pub async fn count_program_tokens(&self, user: Uuid) -> DbResult<i64> {
        self.run(async |connection| tokens::table.filter(tokens::user_id.eq(user)).count().get_result(connection).await)
            .await
    }

    pub async fn has_program_token(&self, id: Uuid) -> DbResult<bool> {
        self.run(async |connection| diesel::select(exists(tokens::table.find(id))).get_result(connection).await).await
    }

    /// False if the user has no such token.
    pub async fn revoke_program_token(&self, user: Uuid, id: Uuid) -> DbResult<bool> {
        let revoking = diesel::delete(tokens::table.find(id).filter(tokens::user_id.eq(user)));
        Ok(self.run(async |connection| revoking.execute(connection).await).await? == 1)
    }
}
