//! What follows a game's end: ratings count it, and it gets its position in the archive.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::{BySide, Header, Side};
use uuid::Uuid;

use super::{Connection, Db, DbResult, Rating, schema::ratings, statement::statement};

impl Db {
    /// Up to `most` finished games that are not yet settled, in the order finished.
    pub async fn unsettled_games(&self, most: i64) -> DbResult<Vec<Uuid>> {
        let finding = statement::<sql_types::Uuid>(
            "SELECT id FROM games WHERE status = 'finished' AND position IS NULL ORDER BY finished_at LIMIT $1",
        )
        .bind::<BigInt>(most);
        self.run(async |connection| finding.load(connection).await).await
    }

    /// Settles those of these games that nobody else has, in this order and in one transaction. `rated` are the ones
    /// that count, and `rate` gives both players' ratings after one.
    pub async fn settle(
        &self,
        games: &[Uuid],
        rated: &[Header],
        rate: impl Fn(&Header, BySide<Option<Rating>>) -> Option<BySide<Rating>> + Sync,
    ) -> DbResult<()> {
        // One server at a time: so positions rise in the order of commits, and no two games change a rating at once.
        let lock = statement::<Bool>("SELECT pg_advisory_xact_lock(hashtext('stratego settle'))");
        let placing = statement::<sql_types::Uuid>(
            "WITH places AS MATERIALIZED (SELECT game, nextval('game_positions') AS place FROM unnest($1) AS game),
             placed AS (
                 UPDATE games SET position = (SELECT place FROM places WHERE game = id)
                 WHERE id = ANY ($1) AND position IS NULL RETURNING id, position
             ), own AS (
                 UPDATE participants SET position = (SELECT position FROM placed WHERE id = game_id)
                 WHERE game_id = ANY (ARRAY(SELECT id FROM placed))
             ) SELECT id FROM placed ORDER BY position",
        )
        .bind::<Array<sql_types::Uuid>>(games);
        self.run(async |connection| {
            let settling = connection.transaction(async |connection| {
                lock.execute(connection).await?;
                for id in placing.load::<Uuid>(connection).await? {
                    if let Some(header) = rated.iter().find(|header| header.id == id) {
                        let before = ratings_before(connection, header).await?;
                        store(connection, rate(header, before)).await?;
                    }
                }
                Ok(())
            });
            settling.await
        })
        .await
    }
}

async fn ratings_before(connection: &mut Connection, header: &Header) -> QueryResult<BySide<Option<Rating>>> {
    let mut before = BySide::default();
    for side in Side::BOTH {
        let key = (header.account(side).unwrap_or_default(), header.settings.ruleset.name());
        before[side] = ratings::table.find(key).first(connection).await.optional()?;
    }
    Ok(before)
}

async fn store(connection: &mut Connection, after: Option<BySide<Rating>>) -> QueryResult<()> {
    for rating in after.into_iter().flat_map(|after| [after.red, after.blue]) {
        let row = diesel::insert_into(ratings::table).values(&rating);
        row.on_conflict((ratings::user_id, ratings::ruleset)).do_update().set(&rating).execute(connection).await?;
    }
    Ok(())
}
