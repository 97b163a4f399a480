//! Logins and their refresh tokens, of which only digests are stored.

use diesel::{
    QueryResult,
    sql_types::{self, Binary, Bool, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::{
    accounts::Account,
    platform::{
        ServerResult,
        db::{Connection, Db, statement},
    },
};

/// A refresh token about to be handed out.
pub struct NewSession {
    /// The id of the session that the token opens. Unused if the token succeeds another in an existing session.
    pub id: Uuid,
    pub sha256: Vec<u8>,
    pub expires_at: Timestamp,
}

impl NewSession {
    /// The lock keeps a login with the old password from slipping past a change of password.
    pub(super) async fn insert(&self, connection: &mut Connection, account: &Account) -> QueryResult<bool> {
        let inserting = statement::<Bool>(
            "WITH session AS (
                 INSERT INTO sessions (id, user_id, expires_at)
                 SELECT $1, id, $2 FROM users WHERE id = $3 AND password_hash IS NOT DISTINCT FROM $4 FOR SHARE
                 RETURNING id
             ) INSERT INTO refresh_tokens (sha256, session_id, expires_at) SELECT $5, id, $2 FROM session",
        )
        .bind::<sql_types::Uuid>(self.id)
        .bind::<Timestamptz>(self.expires_at)
        .bind::<sql_types::Uuid>(account.id)
        .bind::<Nullable<Text>>(&account.password_hash)
        .bind::<Binary>(&self.sha256);
        Ok(inserting.execute(connection).await? == 1)
    }
}

/// False if the password has changed since the account was read.
pub async fn open(db: &Db, account: &Account, session: &NewSession) -> ServerResult<bool> {
    db.run(async |connection| session.insert(connection, account).await).await
}

/// Adds a successor to a valid refresh token, which then lasts until `grace_ends` at most. False if it is not valid.
///
/// Tabs that refresh together each get a successor, so eight other tokens stay: those that would last longest.
pub async fn refresh(db: &Db, old: &[u8], grace_ends: Timestamp, new: &NewSession) -> ServerResult<bool> {
    // The session is locked before its tokens, the same order as in a deletion. Adding `interval '0 s'` keeps the
    // planner from using the index on expiry.
    let refreshing = statement::<Bool>(
        "WITH session AS (
             UPDATE sessions SET expires_at = $5
             WHERE id = (SELECT session_id FROM refresh_tokens WHERE sha256 = $1 AND expires_at > $2)
             RETURNING id
         ), old AS (
             UPDATE refresh_tokens SET expires_at = least(expires_at, $3) WHERE sha256 = $1 AND EXISTS (SELECT FROM session)
         ), surplus AS (
             DELETE FROM refresh_tokens WHERE sha256 = ANY (ARRAY(
                 SELECT sha256 FROM refresh_tokens WHERE session_id = (SELECT id FROM session) AND sha256 <> $1
                 ORDER BY expires_at + interval '0 s' DESC OFFSET 8
             ))
         ), new AS (
             INSERT INTO refresh_tokens (sha256, session_id, expires_at) SELECT $4, id, $5 FROM session
         ) SELECT FROM session",
    )
    .bind::<Binary>(old)
    .bind::<Timestamptz>(db.now())
    .bind::<Timestamptz>(grace_ends)
    .bind::<Binary>(&new.sha256)
    .bind::<Timestamptz>(new.expires_at);
    Ok(db.run(async |connection| refreshing.execute(connection).await).await? == 1)
}

/// Ends the session of a valid refresh token. A guest gets an empty session that expires at `access_ends`, because the
/// sweep finds unused guests by their expired sessions.
pub async fn close(db: &Db, sha256: &[u8], access_ends: Timestamp) -> ServerResult<()> {
    let closing = statement::<Bool>(
        "WITH closed AS (
             DELETE FROM sessions WHERE id = (SELECT session_id FROM refresh_tokens WHERE sha256 = $1 AND expires_at > $2)
             RETURNING user_id
         ) INSERT INTO sessions (id, user_id, expires_at)
         SELECT $3, user_id, $4 FROM closed WHERE (SELECT kind FROM users WHERE id = user_id) = 'guest'",
    )
    .bind::<Binary>(sha256)
    .bind::<Timestamptz>(db.now())
    .bind::<sql_types::Uuid>(Uuid::new_v4())
    .bind::<Timestamptz>(access_ends);
    db.run(async |connection| closing.execute(connection).await.map(drop)).await
}
