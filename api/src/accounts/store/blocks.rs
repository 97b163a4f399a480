//! Who has blocked whom.

use diesel::sql_types::{self, Array, BigInt, Bool, Text};
use diesel_async::RunQueryDsl;
use stratego_engine::User;
use uuid::Uuid;

use super::users::{UserColumns, to_users};
use crate::platform::{
    ServerResult,
    db::{Db, Statement, statement},
};

fn for_pair<Row>(sql: &'static str, one: Uuid, other: Uuid) -> Statement<'static, Row> {
    statement(sql).bind::<sql_types::Uuid>(one).bind::<sql_types::Uuid>(other)
}

pub async fn kept_apart(db: &Db, caller: Uuid, others: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let asking = statement::<sql_types::Uuid>(
        "SELECT other FROM unnest($2) AS other
         WHERE (SELECT true FROM blocks WHERE blocker = $1 AND blocked = other)
             OR (SELECT true FROM blocks WHERE blocker = other AND blocked = $1)
             OR (SELECT suspended OR deleted FROM users WHERE id = other)",
    );
    let asking = asking.bind::<sql_types::Uuid>(caller).bind::<Array<sql_types::Uuid>>(others);
    db.run(async |connection| asking.load(connection).await).await
}

/// The locks keep a block from slipping past the deletion of either account.
pub async fn insert(db: &Db, blocker: Uuid, blocked: Uuid) -> ServerResult<()> {
    let inserting = for_pair::<Bool>(
        "INSERT INTO blocks SELECT $1, $2
         WHERE (SELECT count(*) FROM (SELECT FROM users WHERE id IN ($1, $2) AND NOT deleted FOR SHARE) AS pair) = 2
         ON CONFLICT DO NOTHING",
        blocker,
        blocked,
    );
    db.run(async |connection| inserting.execute(connection).await.map(drop)).await
}

pub async fn delete(db: &Db, blocker: Uuid, blocked: Uuid) -> ServerResult<()> {
    let deleting = for_pair::<Bool>("DELETE FROM blocks WHERE blocker = $1 AND blocked = $2", blocker, blocked);
    db.run(async |connection| deleting.execute(connection).await.map(drop)).await
}

pub async fn count_others(db: &Db, blocker: Uuid, blocked: Uuid) -> ServerResult<i64> {
    let counting =
        for_pair::<BigInt>("SELECT count(*) FROM blocks WHERE blocker = $1 AND blocked <> $2", blocker, blocked);
    db.run(async |connection| counting.get_result(connection).await).await
}

/// Blocked users by name, after `after` (lower case). `OFFSET 0` stops the planner walking all names to spare a sort.
pub async fn list(db: &Db, blocker: Uuid, after: &str, limit: i64) -> ServerResult<Vec<User>> {
    let listing = statement::<UserColumns>(
        r#"SELECT id, username, kind FROM blocks, LATERAL (SELECT * FROM users WHERE id = blocked OFFSET 0) AS users
           WHERE blocker = $1 AND lower(username COLLATE "C") > $2 ORDER BY lower(username COLLATE "C") LIMIT $3"#,
    )
    .bind::<sql_types::Uuid>(blocker)
    .bind::<Text>(after)
    .bind::<BigInt>(limit);
    db.run(async |connection| to_users(listing.load(connection).await?)).await
}
