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
    Suspend { until: Option<Timestamp>, reason: &'a str },
    Reinstate,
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
    pub subject: Option<Uuid>,
    pub reason: Option<String>,
}

/// A line for the log. Store it in the transaction that does what it says.
pub struct Note {
    pub(in crate::accounts) admin: Option<Uuid>,
    pub(in crate::accounts) action: &'static str,
    pub(in crate::accounts) user: Uuid,
    pub(in crate::accounts) subject: Option<Uuid>,
    pub(in crate::accounts) reason: Option<String>,
}

/// False, with nothing stored, if a new name is taken.
pub async fn apply(db: &Db, author: Author<'_>, user: Uuid, actions: &[Action<'_>]) -> ServerResult<bool> {
    db.run(async |connection| {
        let stored = connection.transaction(async |connection| {
            for &action in actions {
                if let Some(action) = change(connection, user, action).await? {
                    let reason = author.reason.map(str::to_owned);
                    Note { admin: author.admin, action, user, subject: None, reason }.store(connection).await?;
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
        Action::Suspend { until, reason } => {
            let is_new = users::suspended.eq(false).or(users::suspended_until.is_distinct_from(until));
            let terms =
                (users::suspended.eq(true), users::suspended_until.eq(until), users::suspension_reason.eq(reason));
            let changed = row.filter(is_new).set(terms).execute(connection).await?;
            if changed == 1 {
                departures::insert(connection, user, None).await?;
            }
            (changed, "suspend")
        }
        Action::Reinstate => {
            (row.filter(users::suspended).set(Reinstated::default()).execute(connection).await?, "unsuspend")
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

#[derive(Default, AsChangeset)]
#[diesel(table_name = users, treat_none_as_null = true)]
struct Reinstated {
    suspended: bool,
    suspended_until: Option<Timestamp>,
    suspension_reason: Option<String>,
}

pub async fn expired_suspensions(db: &Db, most: usize, except: &[Uuid]) -> ServerResult<Vec<Uuid>> {
    let expired = users::table.filter(users::suspended_until.le(db.now()).and(users::id.ne_all(except)));
    db.run(async |connection| expired.select(users::id).limit(most as i64).load(connection).await).await
}

pub async fn lift_if_expired(db: &Db, user: Uuid) -> ServerResult<()> {
    let expired = users::table.find(user).filter(users::suspended_until.le(db.now()));
    db.run(async |connection| diesel::update(expired).set(Reinstated::default()).execute(connection).await.map(drop))
        .await
}

pub async fn condemn_imports(db: &Db, note: &Note) -> ServerResult<Timestamp> {
    let now = db.now();
    db.run(async |connection| {
        let storing = connection.transaction(async |connection| {
            departures::insert(connection, note.user, Some(now)).await?;
            note.store(connection).await.map(|()| now)
        });
        storing.await
    })
    .await
}

impl Note {
    pub async fn store(&self, transaction: &mut Connection) -> QueryResult<()> {
        let noting = statement::<Bool>(
            "INSERT INTO admin_log (at, admin_id, action, user_id, subject, reason) VALUES (stratego_now(), $1, $2, $3, $4, $5)",
        )
        .bind::<Nullable<sql_types::Uuid>>(self.admin)
        .bind::<Text>(self.action)
        .bind::<sql_types::Uuid>(self.user)
        .bind::<Nullable<sql_types::Uuid>>(self.subject)
        .bind::<Nullable<Text>>(&self.reason);
        noting.execute(transaction).await.map(drop)
    }
}

/// Newest first, with the names that the accounts have now. An unused guest may have been cleared away.
pub async fn log(db: &Db, before: Option<i64>, limit: i64) -> ServerResult<Vec<LogRow>> {
    let listing =
        statement::<(BigInt, Timestamptz, Nullable<Text>, Text, Text, Nullable<sql_types::Uuid>, Nullable<Text>)>(
            "SELECT number, at, (SELECT username FROM users WHERE id = admin_id), action,
             coalesce((SELECT username FROM users WHERE id = user_id), 'guest-gone'), subject, reason
         FROM admin_log WHERE number < $1 ORDER BY number DESC LIMIT $2",
        )
        .bind::<BigInt>(before.unwrap_or(i64::MAX))
        .bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}
