//! Games that wait in quick pairing.

use diesel::{
    prelude::*,
    sql_types::{self, Text},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{Db, DbResult, schema::games, statement::statement};

impl Db {
    /// The one game that waits with these settings.
    pub async fn find_seek(&self, seek: &str) -> DbResult<Option<Uuid>> {
        let finding = statement::<sql_types::Uuid>("SELECT id FROM games WHERE seek = $1 AND status = 'waiting'")
            .bind::<Text>(seek);
        self.run(async |connection| finding.get_result(connection).await.optional()).await
    }

    /// When the seeker was last heard from.
    pub async fn sought_at(&self, game: Uuid) -> DbResult<Option<Timestamp>> {
        self.run(async |connection| games::table.find(game).select(games::sought_at).first(connection).await).await
    }

    pub async fn renew_seek(&self, game: Uuid) -> DbResult<()> {
        let renewing = diesel::update(games::table.find(game)).set(games::sought_at.eq(self.now()));
        self.run(async |connection| renewing.execute(connection).await.map(drop)).await
    }
}
