//! Passwords and recovery codes. Each change holds only if the secret that allowed it is still the account's.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};
use uuid::Uuid;

use super::{
    schema::{sessions, users},
    sessions::NewSession,
    users::end_sessions_and_tokens,
};
use crate::{
    accounts::Account,
    platform::{ServerResult, db::Db},
};

/// Sets the password, ends every session, and cancels the recovery code, which could undo the change. The access tokens
/// of the `spared` session last out their hour.
pub async fn change_password(db: &Db, account: &Account, hash: &str, spared: Option<Uuid>) -> ServerResult<bool> {
    let unchanged = users::table.find(account.id).filter(users::password_hash.eq(&account.password_hash));
    let new = (
        users::password_hash.eq(hash),
        users::recovery_sha256.eq(None::<Vec<u8>>),
        users::generation.eq(users::generation + 1),
        users::spared_session.eq(spared),
    );
    db.run(async |connection| {
        let changed = connection.transaction(async |connection| {
            let changed = diesel::update(unchanged).set(new).execute(connection).await? == 1;
            if changed {
                diesel::delete(sessions::table.filter(sessions::user_id.eq(account.id))).execute(connection).await?;
            }
            Ok(changed)
        });
        changed.await
    })
    .await
}

pub async fn set_recovery_code(db: &Db, account: &Account, sha256: &[u8]) -> ServerResult<bool> {
    let unchanged = users::table.find(account.id).filter(users::password_hash.eq(&account.password_hash));
    let setting = diesel::update(unchanged).set(users::recovery_sha256.eq(sha256));
    Ok(db.run(async |connection| setting.execute(connection).await).await? == 1)
}

/// Spends the code, and leaves `session` as the only way in besides the new password.
pub async fn recover(db: &Db, account: &Account, hash: &str, session: &NewSession) -> ServerResult<Option<Account>> {
    let id = account.id;
    let spending = diesel::update(users::table.find(id).filter(users::recovery_sha256.eq(&account.recovery_sha256)))
        .set((
            users::password_hash.eq(hash),
            users::recovery_sha256.eq(None::<Vec<u8>>),
            users::generation.eq(users::generation + 1),
            users::spared_session.eq(None::<Uuid>),
        ))
        .returning(users::generation);
    db.run(async |connection| {
        let recovered = connection.transaction(async |connection| {
            let Some(generation) = spending.load::<i32>(connection).await?.pop() else { return Ok(None) };
            end_sessions_and_tokens(connection, id).await?;
            let account = Account { password_hash: Some(hash.to_owned()), generation, ..account.clone() };
            Ok(session.insert(connection, &account).await?.then_some(account))
        });
        recovered.await
    })
    .await
}
