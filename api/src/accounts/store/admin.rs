//! Administrators' changes to accounts, and their log.

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Bool, Nullable, Text, Timestamptz},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{departures, schema::users};
use crate::platform::{
    ServerResult,
    db::{Connection, Db, is_duplicate, statement},
};

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Suspend(bool),
    Rename(&'a str),
    SetAdmin(bool),
    SetRecoveryCode(&'a [u8]),
}

#[derive(Clone, Copy)]
pub struct Author<'a> {
    /// `None` for the command line.
    pub admin: Option<Uuid>,
    pub reason: Option<&'a str>,
}

#[derive(Queryable)]
pub struct LogRow {
    pub number: i64,
    pub at: Timestamp,
    /// `None` for the command line.
    pub admin: Option<String>,
    pub action: String,
    pub user: String,
    pub reason: Option<String>,
}

/// False, with nothing stored, if a new name is taken.
pub async fn apply(db: &Db, author: Author<'_>, user: Uuid, actions: &[Action<'_>]) -> ServerResult<bool> {
    db.run(async |connection| {
        let stored = connection.transaction(async |connection| {
            for &action in actions {
                if let Some(name) = change(connection, user, action).await? {
                    note(connection, author, name, user).await?;
                }
            }
            Ok(true)
        });
        stored.await.or_else(|error| if is_duplicate(&error) { Ok(false) } else { Err(error) })
    })
    .await
}

/// Applies the action. Returns its name for the log, or `None` if nothing has changed.
async fn change(connection: &mut Connection, user: Uuid, action: Action<'_>) -> QueryResult<Option<&'static str>> {
    let row = diesel::update(users::table.find(user).filter(users::deleted.eq(false)));
    let (changed, name) = match action {
        Action::Suspend(to) => {
            let changed = row.filter(users::suspended.ne(to)).set(users::suspended.eq(to)).execute(connection).await?;
            if to && changed == 1 {
                departures::insert(connection, user).await?;
            }
            (changed, if to { "suspend" } else { "unsuspend" })
        }
        Action::Rename(to) => (row.set(users::username.eq(to)).execute(connection).await?, "rename"),
        Action::SetAdmin(to) => {
            let changed = row.filter(users::admin.ne(to)).set(users::admin.eq(to)).execute(connection).await?;
            (changed, if to { "grant" } else { "revoke" })
        }
        Action::SetRecoveryCode(to) => (row.set(users::recovery_sha256.eq(to)).execute(connection).await?, "recover"),
    };
    Ok((changed == 1).then_some(name))
}

pub async fn note(connection: &mut Connection, author: Author<'_>, action: &str, user: Uuid) -> QueryResult<()> {
    let noting = statement::<Bool>(
        "INSERT INTO admin_log (at, admin_id, action, user_id, reason) VALUES (stratego_now(), $1, $2, $3, $4)",
    )
    .bind::<Nullable<sql_types::Uuid>>(author.admin)
    .bind::<Text>(action)
    .bind::<sql_types::Uuid>(user)
    .bind::<Nullable<Text>>(author.reason);
    noting.execute(connection).await.map(drop)
}

/// Newest first, with the names that the accounts have now. An unused guest may have been cleared away.
pub async fn log(db: &Db, before: Option<i64>, limit: i64) -> ServerResult<Vec<LogRow>> {
    let listing = statement::<(BigInt, Timestamptz, Nullable<Text>, Text, Text, Nullable<Text>)>(
        "SELECT number, at, (SELECT username FROM users WHERE id = admin_id), action,
             coalesce((SELECT username FROM users WHERE id = user_id), 'guest-gone'), reason
         FROM admin_log WHERE number < $1 ORDER BY number DESC LIMIT $2",
    )
    .bind::<BigInt>(before.unwrap_or(i64::MAX))
    .bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}
