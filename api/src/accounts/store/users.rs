//! Accounts.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Binary, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::{Timestamp, User, UserKind};
use uuid::Uuid;

use super::{
    schema::{installation, program_tokens, sessions, users},
    sessions::NewSession,
};
use crate::{
    accounts::Account,
    http::Suspension,
    platform::{
        ServerResult,
        db::{Connection, Db, is_duplicate, only, parse, statement},
    },
};

/// A statement whose rows begin with an account's columns.
macro_rules! select_account {
    ($rest:literal) => {
        concat!(
            "SELECT users.id, username, kind, users.created_at, password_hash, deleted, admin, seal_setups,
                 recovery_sha256, generation, spared_session,
                 suspended AND (suspended_until IS NULL OR suspended_until > (SELECT stratego_now())),
                 suspension_reason, suspended_until, CASE WHEN suspended THEN (SELECT contact FROM site) END",
            $rest
        )
    };
}

type AccountColumns = (
    (sql_types::Uuid, Text, Text, Timestamptz),
    (Nullable<Text>, Bool, Bool, Bool),
    (Nullable<Binary>, Integer, Nullable<sql_types::Uuid>),
    (Bool, Nullable<Text>, Nullable<Timestamptz>, Nullable<Text>),
);
pub(super) type UserColumns = (sql_types::Uuid, Text, Text);

impl Queryable<AccountColumns, diesel::pg::Pg> for Account {
    type Row = (
        (Uuid, String, String, Timestamp),
        (Option<String>, bool, bool, bool),
        (Option<Vec<u8>>, i32, Option<Uuid>),
        (bool, Option<String>, Option<Timestamp>, Option<String>),
    );

    fn build((identity, state, credentials, suspension): Self::Row) -> diesel::deserialize::Result<Self> {
        let ((id, username, kind, created_at), (password_hash, deleted, admin, seal_setups)) = (identity, state);
        let ((recovery_sha256, generation, spared_session), (is_suspended, reason, until, contact)) =
            (credentials, suspension);
        let suspension = is_suspended.then(|| Box::new(Suspension { reason, until, contact }));
        let new = Self::new(id, username, kind.parse()?, created_at);
        Ok(Self {
            password_hash,
            suspension,
            deleted,
            admin,
            seal_setups,
            recovery_sha256,
            generation,
            spared_session,
            ..new
        })
    }
}

pub(super) fn to_users(rows: Vec<(Uuid, String, String)>) -> QueryResult<Vec<User>> {
    rows.into_iter().map(|(id, name, kind)| Ok(User::new(Some(id), name, parse(&kind)?))).collect()
}

pub async fn find(db: &Db, id: Uuid) -> ServerResult<Option<Account>> {
    let finding = statement::<AccountColumns>(select_account!(" FROM users WHERE id = $1")).bind::<sql_types::Uuid>(id);
    db.run(async |connection| finding.get_result(connection).await.optional()).await
}

/// The name matches in any letter case.
pub async fn find_by_name(db: &Db, username: &str) -> ServerResult<Option<Account>> {
    let finding = statement::<AccountColumns>(select_account!(r#" FROM users WHERE lower(username COLLATE "C") = $1"#))
        .bind::<Text>(username.to_ascii_lowercase());
    db.run(async |connection| finding.get_result(connection).await.optional()).await
}

/// The account and the session of a refresh token.
pub async fn find_by_refresh_token(db: &Db, sha256: &[u8]) -> ServerResult<Option<(Account, Uuid)>> {
    let finding = statement::<(AccountColumns, sql_types::Uuid)>(select_account!(
        ", sessions.id FROM sessions JOIN users ON users.id = user_id
         WHERE sessions.id = (SELECT session_id FROM refresh_tokens WHERE sha256 = $1)"
    ))
    .bind::<Binary>(sha256);
    db.run(async |connection| finding.get_result(connection).await.optional()).await
}

/// For each account and program's token: the account, and whether that token is still among its own.
pub async fn holders(db: &Db, tokens: &[(Uuid, Option<Uuid>)]) -> ServerResult<Vec<Option<(Account, bool)>>> {
    let (accounts, programs): (Vec<Uuid>, Vec<Option<Uuid>>) = tokens.iter().copied().unzip();
    let reading = statement::<(AccountColumns, Bool, BigInt)>(select_account!(
        ", (SELECT id FROM program_tokens WHERE id = token) IS NOT NULL, place
         FROM unnest($1, $2) WITH ORDINALITY AS asked (account, token, place) JOIN users ON id = account"
    ))
    .bind::<Array<sql_types::Uuid>>(accounts)
    .bind::<Array<Nullable<sql_types::Uuid>>>(programs);
    let rows: Vec<(Account, bool, i64)> = db.run(async |connection| reading.load(connection).await).await?;
    let mut holders = vec![None; tokens.len()];
    for (account, is_listed, place) in rows {
        holders[place as usize - 1] = Some((account, is_listed));
    }
    Ok(holders)
}

/// Users by name, after the name `after`. Pass `after` and `prefix` in lower case. `~` sorts after any name's letters.
pub async fn list(db: &Db, kinds: &[UserKind], prefix: &str, after: &str, limit: i64) -> ServerResult<Vec<User>> {
    let listing = statement::<UserColumns>(
        r#"SELECT id, username, kind FROM unnest($1) AS wanted, LATERAL (
               SELECT id, username, kind FROM users WHERE kind = wanted AND kind <> 'guest' AND NOT suspended
                   AND lower(username COLLATE "C") >= $2 AND lower(username COLLATE "C") < $2 || '~'
                   AND lower(username COLLATE "C") > $3
               ORDER BY lower(username COLLATE "C") LIMIT $4
           ) run ORDER BY lower(username COLLATE "C") LIMIT $4"#,
    )
    .bind::<Array<Text>>(kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>())
    .bind::<Text>(prefix)
    .bind::<Text>(after)
    .bind::<BigInt>(limit);
    db.run(async |connection| to_users(listing.load(connection).await?)).await
}

/// Like [`list`], but with guests and suspended accounts, or with `suspended` only those.
pub async fn list_all(db: &Db, suspended: bool, prefix: &str, after: &str, limit: i64) -> ServerResult<Vec<Account>> {
    let listing = statement::<AccountColumns>(if suspended {
        select_account!(
            r#" FROM (SELECT * FROM users WHERE suspended OFFSET 0) AS users
               WHERE NOT deleted AND starts_with(lower(username COLLATE "C"), $1) AND lower(username COLLATE "C") > $2
               ORDER BY lower(username COLLATE "C") LIMIT $3"#
        )
    } else {
        select_account!(
            r#" FROM users WHERE NOT deleted AND kind <> 'builtin'
                   AND lower(username COLLATE "C") >= $1 AND lower(username COLLATE "C") < $1 || '~'
                   AND lower(username COLLATE "C") > $2
               ORDER BY lower(username COLLATE "C") LIMIT $3"#
        )
    });
    let listing = listing.bind::<Text>(prefix).bind::<Text>(after).bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}

pub async fn set_seal_setups(db: &Db, id: Uuid, to: bool) -> ServerResult<()> {
    let updating = diesel::update(users::table.find(id)).set(users::seal_setups.eq(to));
    db.run(async |connection| updating.execute(connection).await.map(drop)).await
}

/// These users, each with the epoch of names at which it was read.
pub async fn names(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<(User, i64)>> {
    let reading = statement::<(sql_types::Uuid, Text, Text, BigInt)>(
        "SELECT id, username, kind, (SELECT names_epoch FROM installation WHERE one) FROM users WHERE id = ANY ($1)",
    )
    .bind::<Array<sql_types::Uuid>>(ids);
    let rows: Vec<(Uuid, String, String, i64)> = db.run(async |connection| reading.load(connection).await).await?;
    rows.into_iter().map(|(id, name, kind, epoch)| Ok((User::new(Some(id), name, parse(&kind)?), epoch))).collect()
}

/// Stores an account with its first session. False if the name is taken.
pub async fn insert(db: &Db, account: &Account, session: &NewSession) -> ServerResult<bool> {
    let row = diesel::insert_into(users::table).values((
        users::id.eq(account.id),
        users::username.eq(&account.username),
        users::kind.eq(account.kind.name()),
        users::password_hash.eq(&account.password_hash),
        users::created_at.eq(account.created_at),
    ));
    db.run(async |connection| {
        let stored = connection.transaction(async |connection| {
            row.execute(connection).await?;
            session.insert(connection, account).await
        });
        stored.await.or_else(|error| if is_duplicate(&error) { Ok(false) } else { Err(error) })
    })
    .await
}

/// Turns the guest with this account's id into the account, and leaves `session` as the only way in besides the
/// password. False if the name is taken, and `None` if there is no such guest.
pub async fn upgrade_guest(db: &Db, account: &mut Account, session: &NewSession) -> ServerResult<Option<bool>> {
    let guest =
        users::table.find(account.id).filter(users::kind.eq(UserKind::Guest.name()).and(users::deleted.eq(false)));
    let upgrade = diesel::update(guest).set((
        users::username.eq(account.username.clone()),
        users::kind.eq(account.kind.name()),
        users::password_hash.eq(account.password_hash.clone()),
        users::generation.eq(users::generation + 1),
    ));
    db.run(async |connection| {
        let stored = connection.transaction(async |connection| {
            let Some(generation) = upgrade.returning(users::generation).load(connection).await?.pop() else {
                return Ok(None);
            };
            account.generation = generation;
            end_sessions_and_tokens(connection, account.id).await?;
            let next_epoch = installation::names_epoch.eq(installation::names_epoch + 1);
            diesel::update(installation::table).set(next_epoch).execute(connection).await?;
            session.insert(connection, account).await.map(Some)
        });
        stored.await.or_else(|error| if is_duplicate(&error) { Ok(Some(false)) } else { Err(error) })
    })
    .await
}

pub(super) async fn end_sessions_and_tokens(transaction: &mut Connection, id: Uuid) -> QueryResult<()> {
    diesel::delete(sessions::table.filter(sessions::user_id.eq(id))).execute(transaction).await?;
    diesel::delete(program_tokens::table.filter(program_tokens::user_id.eq(id))).execute(transaction).await.map(drop)
}

/// The stored secret that signs tokens. If there is none yet, `candidate` is stored and returned.
pub async fn jwt_secret(db: &Db, candidate: &str) -> ServerResult<String> {
    let keeping =
        statement::<Text>("UPDATE installation SET jwt_secret = coalesce(jwt_secret, $1) RETURNING jwt_secret")
            .bind::<Text>(candidate);
    db.run(async |connection| only(keeping.load(connection).await?)).await
}
