//! Which tokens for programs and apps are in force.

use chrono::NaiveTime;
use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Binary, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::schema::program_tokens as tokens;
use crate::{
    accounts::{Account, Scopes},
    platform::{
        ServerResult,
        db::{Db, only, statement},
    },
};

/// One app keeps so many tokens of an account. A further sign-in replaces the one that has been unused longest.
const TOKENS_OF_ONE_APP: i64 = 5;

#[derive(Queryable, Selectable)]
#[diesel(table_name = tokens)]
pub struct TokenRow {
    pub number: i64,
    pub id: Uuid,
    pub user_id: Uuid,
    pub name: String,
    pub created_at: Timestamp,
    #[diesel(deserialize_as = String)]
    pub scopes: Scopes,
    pub expires_at: Option<Timestamp>,
    pub last_used_at: Option<Timestamp>,
    pub app: Option<String>,
}

pub struct NewToken<'a> {
    pub name: &'a str,
    pub scopes: Scopes,
    pub expires_at: Option<Timestamp>,
    /// For an app: where its code goes, and the digest that redeems the token.
    pub app: Option<(&'a str, Vec<u8>)>,
}

impl NewToken<'_> {
    fn app(&self) -> Option<&str> {
        self.app.as_ref().map(|&(app, _)| app)
    }
}

/// `None` if the account's sessions were ended since it was read. The lock keeps that from happening mid-insert.
pub async fn insert(db: &Db, account: &Account, new: &NewToken<'_>) -> ServerResult<Option<TokenRow>> {
    type Time = Nullable<Timestamptz>;
    let inserting =
        statement::<(BigInt, sql_types::Uuid, sql_types::Uuid, Text, Timestamptz, Text, Time, Time, Nullable<Text>)>(
            "WITH owner AS (SELECT id FROM users WHERE id = $1 AND generation = $2 FOR SHARE), replaced AS (
             DELETE FROM program_tokens WHERE id = ANY (ARRAY(
                 SELECT id FROM program_tokens WHERE user_id = (SELECT id FROM owner) AND name = $3 AND app = $7
                 ORDER BY expires_at > $4 DESC, last_used_at DESC NULLS LAST, number DESC OFFSET $9 - 1
             ))
         ) INSERT INTO program_tokens (id, user_id, name, created_at, scopes, expires_at, app, code_sha256, pending)
         SELECT gen_random_uuid(), id, $3, $4, $5, $6, $7, $8, $8 IS NOT NULL FROM owner
         RETURNING number, id, user_id, name, created_at, scopes, expires_at, last_used_at, app",
        )
        .bind::<sql_types::Uuid>(account.id)
        .bind::<Integer>(account.generation)
        .bind::<Text>(new.name)
        .bind::<Timestamptz>(db.now())
        .bind::<Text>(new.scopes.to_string())
        .bind::<Time>(new.expires_at)
        .bind::<Nullable<Text>>(new.app())
        .bind::<Nullable<Binary>>(new.app.as_ref().map(|(_, code)| code))
        .bind::<BigInt>(TOKENS_OF_ONE_APP);
    Ok(db.run(async |connection| inserting.load::<TokenRow>(connection).await).await?.pop())
}

/// The tokens that the user will still have beside a `new` one.
pub async fn count_beside(db: &Db, user: Uuid, new: &NewToken<'_>) -> ServerResult<i64> {
    let counting = statement::<BigInt>(
        "SELECT count(*) - greatest(count(*) FILTER (WHERE name = $3 AND app = $4) - $5 + 1, 0) FROM program_tokens
         WHERE user_id = $1 AND coalesce(expires_at > $2, true)",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<Timestamptz>(db.now())
    .bind::<Text>(new.name)
    .bind::<Nullable<Text>>(new.app())
    .bind::<BigInt>(TOKENS_OF_ONE_APP);
    db.run(async |connection| only(counting.load(connection).await?)).await
}

/// Puts the token of an unused code in force. Of two requests with one code, the second waits and gets `None`.
pub async fn redeem(db: &Db, code_sha256: &[u8], expires_at: Timestamp) -> ServerResult<Option<TokenRow>> {
    let unused = tokens::code_sha256.eq(code_sha256).and(tokens::pending).and(tokens::expires_at.gt(db.now()));
    let redeeming = diesel::update(tokens::table.filter(unused))
        .set((tokens::pending.eq(false), tokens::expires_at.eq(expires_at)))
        .returning(TokenRow::as_returning());
    Ok(db.run(async |connection| redeeming.load(connection).await).await?.pop())
}

/// False if no token has come from this code, or could.
pub async fn delete_by_code(db: &Db, code_sha256: &[u8]) -> ServerResult<bool> {
    let revoking = diesel::delete(tokens::table.filter(tokens::code_sha256.eq(code_sha256)));
    Ok(db.run(async |connection| revoking.execute(connection).await).await? == 1)
}

/// Newest first.
pub async fn list(db: &Db, user: Uuid, before: Option<i64>, limit: i64) -> ServerResult<Vec<TokenRow>> {
    let own = tokens::table.filter(tokens::user_id.eq(user).and(tokens::number.lt(before.unwrap_or(i64::MAX))));
    let in_force = tokens::pending.eq(false).and(tokens::expires_at.is_null().or(tokens::expires_at.gt(db.now())));
    let page = own.filter(in_force).order(tokens::number.desc()).limit(limit).select(TokenRow::as_select());
    db.run(async |connection| page.load(connection).await).await
}

/// A row that is locked is being revoked, or is given the same day by another server.
pub async fn note_use(db: &Db, used: &[Uuid]) -> ServerResult<()> {
    let noting = statement::<Bool>(
        "UPDATE program_tokens SET last_used_at = $2 WHERE id = ANY (ARRAY(
             SELECT id FROM program_tokens WHERE id = ANY ($1) AND last_used_at IS DISTINCT FROM $2 FOR NO KEY UPDATE SKIP LOCKED
         ))",
    )
    .bind::<Array<sql_types::Uuid>>(used)
    .bind::<Timestamptz>(db.now().date_naive().and_time(NaiveTime::MIN).and_utc());
    db.run(async |connection| noting.execute(connection).await.map(drop)).await
}

/// False if the user has no such token.
pub async fn delete(db: &Db, user: Uuid, id: Uuid) -> ServerResult<bool> {
    let revoking = diesel::delete(tokens::table.find(id).filter(tokens::user_id.eq(user)));
    Ok(db.run(async |connection| revoking.execute(connection).await).await? == 1)
}
