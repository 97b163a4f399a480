//! Subscriptions. The end of a session or a token deletes its own.

use diesel::{
    prelude::*,
    result::{DatabaseErrorKind::ForeignKeyViolation, Error::DatabaseError},
    sql_types::{self, BigInt, Binary, Bool, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;
use web_push_native::p256::PublicKey;

use crate::{
    accounts::Caller,
    platform::{
        ServerResult,
        db::{Db, only, statement},
    },
    push::services::Recipient,
};

#[derive(Queryable)]
pub struct SubscriptionRow {
    pub number: i64,
    pub id: Uuid,
    pub endpoint: String,
    pub created_at: Timestamp,
}

type Columns = (BigInt, sql_types::Uuid, Text, Timestamptz);

/// Also begins to watch the account's games in play. `None` if the caller's session or token has ended.
pub(in crate::push) async fn save(db: &Db, caller: Caller, new: &Recipient) -> ServerResult<Option<SubscriptionRow>> {
    let saving = statement::<Columns>(
        "WITH watched AS (
             INSERT INTO push_watches SELECT game_id, $7 FROM participants WHERE user_id = $1 AND status = 'playing'
             ORDER BY game_id ON CONFLICT DO NOTHING
         ) INSERT INTO push_subscriptions (id, user_id, session_id, token_id, endpoint, p256dh, auth, created_at)
         VALUES (gen_random_uuid(), $1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (user_id, endpoint) DO UPDATE SET session_id = $2, token_id = $3, p256dh = $5, auth = $6
         RETURNING number, id, endpoint, created_at",
    )
    .bind::<sql_types::Uuid>(caller.id)
    .bind::<Nullable<sql_types::Uuid>>(caller.session())
    .bind::<Nullable<sql_types::Uuid>>(caller.program_token())
    .bind::<Text>(new.endpoint.as_str())
    .bind::<Binary>(new.key.to_sec1_bytes().into_vec())
    .bind::<Binary>(&new.secret[..])
    .bind::<Timestamptz>(db.now());
    db.run(async |connection| match saving.load(connection).await {
        Err(DatabaseError(ForeignKeyViolation, _)) => Ok(None),
        saved => only(saved?).map(Some),
    })
    .await
}

pub(in crate::push) async fn count_others(db: &Db, user: Uuid, new: &Recipient) -> ServerResult<i64> {
    let counting = statement::<BigInt>("SELECT count(*) FROM push_subscriptions WHERE user_id = $1 AND endpoint <> $2");
    let counting = counting.bind::<sql_types::Uuid>(user).bind::<Text>(new.endpoint.as_str());
    db.run(async |connection| only(counting.load(connection).await?)).await
}

/// Newest first. A program's token has only its own.
pub async fn list(db: &Db, caller: Caller, before: Option<i64>, limit: i64) -> ServerResult<Vec<SubscriptionRow>> {
    let listing = statement::<Columns>(
        "SELECT number, id, endpoint, created_at FROM push_subscriptions
         WHERE user_id = $1 AND ($2 IS NULL OR token_id = $2) AND number < $3 ORDER BY number DESC LIMIT $4",
    )
    .bind::<sql_types::Uuid>(caller.id)
    .bind::<Nullable<sql_types::Uuid>>(caller.program_token())
    .bind::<BigInt>(before.unwrap_or(i64::MAX))
    .bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}

pub(in crate::push) async fn recipient(db: &Db, id: Uuid) -> ServerResult<Option<Recipient>> {
    let finding =
        statement::<(Text, Binary, Binary)>("SELECT endpoint, p256dh, auth FROM push_subscriptions WHERE id = $1");
    let mut rows: Vec<(String, Vec<u8>, Vec<u8>)> =
        db.run(async |connection| finding.bind::<sql_types::Uuid>(id).load(connection).await).await?;
    Ok(rows.pop().and_then(|(endpoint, key, secret)| {
        let (endpoint, key) = (endpoint.parse().ok()?, PublicKey::from_sec1_bytes(&key).ok()?);
        Some(Recipient { endpoint, key, secret: secret.try_into().ok()? })
    }))
}

/// False if the caller's list has no such subscription.
pub async fn delete(db: &Db, caller: Caller, id: Uuid) -> ServerResult<bool> {
    let deleting = statement::<Bool>(
        "DELETE FROM push_subscriptions WHERE user_id = $1 AND ($2 IS NULL OR token_id = $2) AND id = $3",
    )
    .bind::<sql_types::Uuid>(caller.id)
    .bind::<Nullable<sql_types::Uuid>>(caller.program_token())
    .bind::<sql_types::Uuid>(id);
    Ok(db.run(async |connection| deleting.execute(connection).await).await? == 1)
}

pub async fn delete_gone(db: &Db, id: Uuid) -> ServerResult<()> {
    let deleting = statement::<Bool>("DELETE FROM push_subscriptions WHERE id = $1").bind::<sql_types::Uuid>(id);
    db.run(async |connection| deleting.execute(connection).await.map(drop)).await
}
