//! Whose quota the plies of a game for practice count towards.

use diesel::{
    QueryResult,
    sql_types::{self, Bool, Integer},
};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::db::{Connection, statement};

pub struct NewPractice {
    pub creator: Uuid,
    pub plies: u16,
    pub is_against_bot: bool,
}

impl NewPractice {
    pub(super) async fn insert(&self, transaction: &mut Connection, game: Uuid) -> QueryResult<()> {
        let inserting = statement::<Bool>("INSERT INTO practice_games VALUES ($1, $2, $3, $4)")
            .bind::<sql_types::Uuid>(game)
            .bind::<sql_types::Uuid>(self.creator)
            .bind::<Integer>(i32::from(self.plies))
            .bind::<Bool>(self.is_against_bot);
        inserting.execute(transaction).await.map(drop)
    }
}
