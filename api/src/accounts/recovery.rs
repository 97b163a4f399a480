//! Changing a password, and getting back in without it.

use super::{
    Account, AccountError, AccountResult, Accounts, Registered, passwords::check_length, sessions::Session,
    store::credentials,
};
use crate::platform::sha256;

/// No two of these characters look alike. A code of 25 has 125 bits, so a fast hash is enough to store it.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// A code such as `7KQ2M-…`, and what is stored of it.
pub(super) fn new_code() -> (String, Vec<u8>) {
    let group = || rand::random::<[u8; 5]>().map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
    let code = [(); 5].map(|()| String::from_iter(group())).join("-");
    let stored = digest(&code);
    (code, stored)
}

/// A code is copied by hand, so case, dashes and spaces do not matter.
fn digest(code: &str) -> Vec<u8> {
    sha256(code.replace(|it: char| it == '-' || it.is_whitespace(), "").to_ascii_uppercase().as_bytes())
}

impl Accounts {
    pub(super) async fn confirm_password(&self, account: &Account, password: &str) -> AccountResult<()> {
        let attempt =
            async { Ok(self.password_matches(password, account.password_hash.as_deref()).await?.then_some(())) };
        self.limit_attempt(&account.username, attempt).await?.ok_or(AccountError::WrongPassword)
    }

    pub(super) async fn change_password(
        &self,
        Registered(owner): Registered,
        current: &str,
        new: &str,
    ) -> AccountResult<()> {
        check_length("new", new)?;
        self.confirm_password(&owner.account, current).await?;
        let hash = self.hash_password("new", new).await?;
        if !credentials::change_password(&self.db, &owner.account, &hash, owner.claims.session()).await? {
            return Err(AccountError::WrongPassword);
        }
        self.revocations.refresh().await;
        Ok(())
    }

    pub(super) async fn make_recovery_code(
        &self,
        Registered(owner): Registered,
        password: &str,
    ) -> AccountResult<String> {
        self.confirm_password(&owner.account, password).await?;
        let (code, stored) = new_code();
        let kept = credentials::set_recovery_code(&self.db, &owner.account, &stored).await?;
        if kept { Ok(code) } else { Err(AccountError::WrongPassword) }
    }

    pub(super) async fn recover(&self, username: &str, code: &str, password: &str) -> AccountResult<Session> {
        check_length("password", password)?;
        let code = digest(code);
        let attempt = async { Ok(self.named(username).await?.filter(|it| it.recovery_sha256.as_ref() == Some(&code))) };
        let account = self.limit_attempt(username, attempt).await?.ok_or(AccountError::WrongCode)?;
        account.check_active()?;
        let hash = self.hash_password("password", password).await?;
        let (refresh_token, stored) = self.refresh_token();
        let recovered = credentials::recover(&self.db, &account, &hash, &stored).await?;
        self.revocations.refresh().await;
        self.session(&recovered.ok_or(AccountError::WrongCode)?, stored.id, refresh_token)
    }
}
