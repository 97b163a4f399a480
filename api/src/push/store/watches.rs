//! The watches of games. Nothing here waits for a lock, so no move can deadlock with it. What is skipped is due again.

use diesel::sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
    jobs::LEASE,
};

/// What a watch has seen of the present turn.
pub struct Look {
    pub game: Uuid,
    pub ply: i32,
    pub player: Option<Uuid>,
    pub opponent: Option<Uuid>,
    pub is_long: bool,
    pub is_low: bool,
    /// When the turn next becomes one of the two.
    pub next_at: Option<Timestamp>,
}

pub async fn claim(db: &Db, most: i64) -> ServerResult<Vec<Uuid>> {
    let claiming = statement::<sql_types::Uuid>(
        "UPDATE push_watches SET due_at = $2 WHERE game_id = ANY (ARRAY(
             SELECT game_id FROM push_watches WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
         )) RETURNING game_id",
    );
    let claiming = claiming.bind::<Timestamptz>(db.now()).bind::<Timestamptz>(db.now() + LEASE).bind::<BigInt>(most);
    db.run(async |connection| claiming.load(connection).await).await
}

/// A watch lies dormant only if its game is still at the ply that it saw. The game's row settles a race with a move.
const STORE: &str = "
    WITH look AS (
        SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7) AS look (game_id, ply, player, opponent, is_long, is_low, next_at)
    ), dormant AS (
        UPDATE games SET dormant_ply = ply WHERE id = ANY (ARRAY(
            SELECT id FROM games WHERE id = ANY (ARRAY(SELECT game_id FROM look WHERE is_long OR is_low))
                AND ply = $2[array_position($1, id)] AND finished_at IS NULL
            FOR NO KEY UPDATE SKIP LOCKED
        )) RETURNING id
    ), locked AS MATERIALIZED (
        SELECT game_id, told_ply, warned_ply FROM push_watches WHERE game_id = ANY (ARRAY(
            SELECT game_id FROM look WHERE NOT (is_long OR is_low) UNION ALL SELECT id FROM dormant
        )) FOR UPDATE SKIP LOCKED
    ), stored AS (
        UPDATE push_watches SET (due_at, told_ply, warned_ply) = (
            SELECT next_at, CASE WHEN is_long THEN ply ELSE told_ply END, CASE WHEN is_low THEN ply ELSE warned_ply END
            FROM look WHERE look.game_id = push_watches.game_id
        ) WHERE game_id = ANY (ARRAY(SELECT game_id FROM locked))
    ), ended AS (
        DELETE FROM push_watches
        WHERE game_id = ANY (ARRAY(SELECT game_id FROM push_watches WHERE game_id = ANY ($8) FOR UPDATE SKIP LOCKED))
    ) SELECT queue_push(player, kind, game_id, NULL, opponent, ply) FROM look JOIN locked USING (game_id), LATERAL (
        VALUES ('your_turn', is_long AND told_ply IS DISTINCT FROM ply), ('low_time', is_low AND warned_ply IS DISTINCT FROM ply)
    ) AS message (kind, is_new) WHERE is_new";

/// Queues each message once for its turn, and ends the watches of games that are over.
pub async fn store(db: &Db, looks: &[Look], ended: &[Uuid]) -> ServerResult<()> {
    fn column<T>(looks: &[Look], field: fn(&Look) -> T) -> Vec<T> {
        looks.iter().map(field).collect()
    }
    let storing = statement::<Bool>(STORE)
        .bind::<Array<sql_types::Uuid>>(column(looks, |look| look.game))
        .bind::<Array<Integer>>(column(looks, |look| look.ply))
        .bind::<Array<Nullable<sql_types::Uuid>>>(column(looks, |look| look.player))
        .bind::<Array<Nullable<sql_types::Uuid>>>(column(looks, |look| look.opponent))
        .bind::<Array<Bool>>(column(looks, |look| look.is_long))
        .bind::<Array<Bool>>(column(looks, |look| look.is_low))
        .bind::<Array<Nullable<Timestamptz>>>(column(looks, |look| look.next_at))
        .bind::<Array<sql_types::Uuid>>(ended);
    db.run(async |connection| storing.execute(connection).await.map(drop)).await
}
