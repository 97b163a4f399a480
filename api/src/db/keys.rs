//! Idempotency keys: which game a request has already led to.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{Connection, Db, DbResult, error::is_duplicate, schema::idempotency_keys as keys};

pub struct IdempotencyKey {
    pub user_id: Uuid,
    pub key: Vec<u8>,
    pub request_sha256: Vec<u8>,
    pub expires_at: Timestamp,
}

#[derive(Clone, Copy, Queryable)]
pub struct KeyUse {
    pub game_id: Uuid,
    pub created_game: bool,
}

impl IdempotencyKey {
    pub(super) async fn insert(&self, connection: &mut Connection, used: KeyUse) -> QueryResult<()> {
        let row = (
            keys::user_id.eq(self.user_id),
            keys::key.eq(&self.key),
            keys::request_sha256.eq(&self.request_sha256),
            keys::game_id.eq(used.game_id),
            keys::created_game.eq(used.created_game),
            keys::expires_at.eq(self.expires_at),
        );
        diesel::insert_into(keys::table).values(row).execute(connection).await.map(drop)
    }
}

impl Db {
    /// What the key was used for, and whether by the same request. An expired key is free again.
    pub async fn key_use(&self, key: &IdempotencyKey) -> DbResult<Option<(KeyUse, bool)>> {
        let row = keys::table.find((key.user_id, &key.key));
        let columns = ((keys::game_id, keys::created_game), keys::request_sha256.eq(&key.request_sha256));
        self.run(async |connection| {
            diesel::delete(row.filter(keys::expires_at.le(self.now()))).execute(connection).await?;
            row.select(columns).first(connection).await.optional()
        })
        .await
    }

    /// Binds the key to a game that is about to be joined, unless it is already bound.
    pub async fn reserve_key(&self, key: &IdempotencyKey, game_id: Uuid) -> DbResult<bool> {
        self.run(async |connection| match key.insert(connection, KeyUse { game_id, created_game: false }).await {
            Err(error) if is_duplicate(&error) => Ok(false),
            inserted => inserted.map(|()| true),
        })
        .await
    }

    /// Frees a key whose game could not be joined.
    pub async fn release_key(&self, key: &IdempotencyKey, game_id: Uuid) -> DbResult<()> {
        let releasing = diesel::delete(keys::table.find((key.user_id, &key.key)).filter(keys::game_id.eq(game_id)));
        self.run(async |connection| releasing.execute(connection).await.map(drop)).await
    }
}
