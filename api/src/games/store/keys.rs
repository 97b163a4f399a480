//! Idempotency keys: which game a request has already led to.

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::schema::idempotency_keys as keys;
use crate::{
    http::IdempotencyKey,
    platform::{
        ServerResult,
        db::{Connection, Db, is_duplicate},
    },
};

const LIFE: TimeDelta = TimeDelta::hours(24);

#[derive(Clone, Copy, Queryable)]
pub struct KeyUse {
    pub game_id: Uuid,
    pub created_game: bool,
}

pub(super) async fn insert(
    connection: &mut Connection,
    key: &IdempotencyKey,
    used: KeyUse,
    now: Timestamp,
) -> QueryResult<()> {
    let row = (
        keys::user_id.eq(key.user_id),
        keys::key.eq(&key.key),
        keys::request_sha256.eq(&key.request_sha256),
        keys::game_id.eq(used.game_id),
        keys::created_game.eq(used.created_game),
        keys::expires_at.eq(now + LIFE),
    );
    diesel::insert_into(keys::table).values(row).execute(connection).await.map(drop)
}

/// What the key was used for, and whether by the same request. An expired key is free again.
pub async fn find(db: &Db, key: &IdempotencyKey) -> ServerResult<Option<(KeyUse, bool)>> {
    let row = keys::table.find((key.user_id, &key.key));
    let columns = ((keys::game_id, keys::created_game), keys::request_sha256.eq(&key.request_sha256));
    db.run(async |connection| {
        diesel::delete(row.filter(keys::expires_at.le(db.now()))).execute(connection).await?;
        row.select(columns).first(connection).await.optional()
    })
    .await
}

/// False if the key is already bound.
pub async fn reserve(db: &Db, key: &IdempotencyKey, game_id: Uuid) -> ServerResult<bool> {
    let used = KeyUse { game_id, created_game: false };
    db.run(async |connection| match insert(connection, key, used, db.now()).await {
        Err(error) if is_duplicate(&error) => Ok(false),
        inserted => inserted.map(|()| true),
    })
    .await
}

/// Frees a key whose game could not be joined.
pub async fn release(db: &Db, key: &IdempotencyKey, game_id: Uuid) -> ServerResult<()> {
    let releasing = diesel::delete(keys::table.find((key.user_id, &key.key)).filter(keys::game_id.eq(game_id)));
    db.run(async |connection| releasing.execute(connection).await.map(drop)).await
}

pub async fn delete_expired(db: &Db) -> ServerResult<()> {
    db.delete_expired(
        "DELETE FROM idempotency_keys
         WHERE ctid = ANY (ARRAY(SELECT ctid FROM idempotency_keys WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))",
    )
    .await
}
