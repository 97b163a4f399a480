//! Removing a person's data from the tables of accounts.

use diesel::sql_types::{self, Bool, Nullable, Text};
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::departures;
use crate::{
    accounts::Account,
    platform::{
        ServerResult,
        db::{Db, is_duplicate, statement},
    },
};

const ANONYMISE: &str = "
    UPDATE users SET username = $2, kind = 'guest', deleted = true, admin = false, password_hash = NULL,
        recovery_sha256 = NULL, generation = generation + 1, spared_session = NULL, suspension_reason = NULL
    WHERE id = $1 AND password_hash IS NOT DISTINCT FROM $3";

/// The admin log's reasons are free text. Those about the account are erased, since they may hold any name it has had.
/// Other admins' reasons about others stay, so that nobody can strike out a word by registering it as a name.
const REMOVE: &str = "
    WITH sessions AS (DELETE FROM sessions WHERE user_id = $1),
    tokens AS (DELETE FROM program_tokens WHERE user_id = $1),
    blocking AS (DELETE FROM blocks WHERE blocker = $1),
    blocked AS (DELETE FROM blocks WHERE blocked = $1),
    about AS (UPDATE admin_log SET reason = NULL WHERE user_id = $1)
    UPDATE admin_log SET reason = regexp_replace(reason, '(?<![[:alnum:]])' || $3 || '(?![[:alnum:]])', $2, 'gi')
    WHERE admin_id = $1 AND user_id <> $1";

/// False if the password has changed since the account was read, and `None` if `new_name` is taken.
pub async fn delete(db: &Db, account: &Account, new_name: &str) -> ServerResult<Option<bool>> {
    let step = |sql| statement::<Bool>(sql).bind::<sql_types::Uuid>(account.id).bind::<Text>(new_name);
    let anonymising = step(ANONYMISE).bind::<Nullable<Text>>(&account.password_hash);
    let removing = step(REMOVE).bind::<Text>(&account.username);
    db.run(async |connection| {
        let stored = connection.transaction(async |connection| {
            if anonymising.execute(connection).await? == 0 {
                return Ok(Some(false));
            }
            removing.execute(connection).await?;
            departures::insert(connection, account.id, None).await.map(|()| Some(true))
        });
        stored.await.or_else(|error| if is_duplicate(&error) { Ok(None) } else { Err(error) })
    })
    .await
}
