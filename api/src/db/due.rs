//! Games that need attention at some time, whichever server is alive then.

use chrono::TimeDelta;
use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{Header, Timestamp};
use uuid::Uuid;

use super::{Db, DbResult, schema::games, statement::statement};

/// If the server that claimed a game dies, the game is due again after this long.
const LEASE: TimeDelta = TimeDelta::seconds(2);

impl Db {
    /// Takes up to `most` games that are due, longest due first.
    pub async fn claim_due(&self, most: usize) -> DbResult<Vec<Uuid>> {
        let now = self.now();
        let claiming = statement::<sql_types::Uuid>(
            "UPDATE games SET due_at = $2
             WHERE id = ANY (ARRAY(SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
             RETURNING id",
        )
        .bind::<Timestamptz>(now)
        .bind::<Timestamptz>(now + LEASE)
        .bind::<BigInt>(most as i64);
        self.run(async |connection| claiming.load(connection).await).await
    }

    /// Sets when a game is next due, unless it has changed: whoever changed it has seen to that.
    pub async fn reschedule(&self, header: &Header, due_at: Option<Timestamp>) -> DbResult<()> {
        let unchanged = games::table.find(header.id).filter(games::version.eq(header.version.cast_signed()));
        self.run(async |connection| {
            diesel::update(unchanged).set(games::due_at.eq(due_at)).execute(connection).await.map(drop)
        })
        .await
    }

    /// Sets a game aside that cannot be loaded.
    pub async fn postpone(&self, game: Uuid, until: Timestamp) -> DbResult<()> {
        let postponing = diesel::update(games::table.find(game)).set(games::due_at.eq(until));
        self.run(async |connection| postponing.execute(connection).await.map(drop)).await
    }

    /// The games whose clocks are running, most urgent first.
    pub async fn running_clocks(&self) -> DbResult<Vec<Uuid>> {
        let running = games::table.filter(games::due_at.is_not_null().and(games::deadline.is_not_null()));
        self.run(async |connection| running.order(games::due_at).select(games::id).load(connection).await).await
    }
}
