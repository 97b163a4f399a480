//! The columns of a game that waits in quick pairing.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Connection, Db, statement},
};

/// What makes a new game a seek.
pub struct NewSeek<'a> {
    /// The settings by which others find it.
    pub pool: &'a str,
    /// The number of the newest seek in the pool that its owner has considered.
    pub newest_seen: i64,
    pub rating_range: Option<u32>,
    /// The kind of opponent that is wanted, if it matters.
    pub opponents: Option<&'a str>,
    /// Whether it stands while its owner is away.
    pub is_kept: bool,
}

impl NewSeek<'_> {
    /// False if a seek has entered the pool unseen: the two might suit each other, and would both wait. Until the
    /// transaction ends no other can enter, so a pool's numbers rise in the order of commits.
    pub(super) async fn may_enter(&self, transaction: &mut Connection) -> QueryResult<bool> {
        let locking = statement::<Bool>("SELECT pg_advisory_xact_lock(hashtext('stratego seeks'), hashtext($1))");
        locking.bind::<Text>(self.pool).execute(transaction).await?;
        let checking = statement::<Bool>(
            "SELECT NOT EXISTS (SELECT FROM games WHERE seek = $1 AND status = 'waiting' AND number > $2)",
        );
        checking.bind::<Text>(self.pool).bind::<BigInt>(self.newest_seen).get_result(transaction).await
    }

    pub(super) async fn enter(&self, transaction: &mut Connection, game: Uuid, now: Timestamp) -> QueryResult<()> {
        let entering = statement::<Bool>(
            "UPDATE games SET (seek, sought_at, seek_range, seek_opponents, seek_kept) = ($2, $3, $4, $5, $6) WHERE id = $1",
        )
        .bind::<sql_types::Uuid>(game)
        .bind::<Text>(self.pool)
        .bind::<Timestamptz>(now)
        .bind::<Nullable<BigInt>>(self.rating_range.map(i64::from))
        .bind::<Nullable<Text>>(self.opponents)
        .bind::<Bool>(self.is_kept);
        entering.execute(transaction).await.map(drop)
    }
}

/// When the owner of a seek was last heard from, and whether the seek is kept anyway.
pub async fn attendance(db: &Db, game: Uuid) -> ServerResult<(Option<Timestamp>, bool)> {
    let reading = statement::<(Nullable<Timestamptz>, Bool)>("SELECT sought_at, seek_kept FROM games WHERE id = $1")
        .bind::<sql_types::Uuid>(game);
    db.run(async |connection| reading.get_result(connection).await).await
}

pub async fn renew(db: &Db, game: Uuid) -> ServerResult<()> {
    let renewing = statement::<Bool>("UPDATE games SET sought_at = $2 WHERE id = $1")
        .bind::<sql_types::Uuid>(game)
        .bind::<Timestamptz>(db.now());
    db.run(async |connection| renewing.execute(connection).await.map(drop)).await
}

/// Takes a game out of quick pairing without writing to its log, so that it works for a damaged game too.
pub async fn remove(db: &Db, game: Uuid) -> ServerResult<()> {
    let removing = statement::<Bool>("UPDATE games SET seek = NULL WHERE id = $1").bind::<sql_types::Uuid>(game);
    db.run(async |connection| removing.execute(connection).await.map(drop)).await
}

/// These accounts' seeks and offers of a rematch that have a clock, leaving out accounts run by programs.
pub async fn clocked_offers(db: &Db, users: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>(
        "SELECT game_id FROM participants WHERE user_id = ANY ($1) AND status = 'waiting'
             AND (SELECT kind <> 'bot' FROM users WHERE id = user_id)
             AND (
                 SELECT (seek IS NOT NULL OR rematch_of IS NOT NULL) AND red_ms IS NOT NULL AND user_id IN (red, blue)
                 FROM games WHERE id = game_id
             )",
    )
    .bind::<Array<sql_types::Uuid>>(users);
    db.run(async |connection| listing.load(connection).await).await
}
