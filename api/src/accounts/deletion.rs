//! Deleting an account. A departure is recorded, from which the other features later clear their own data.

use uuid::Uuid;

use super::{AccountError, AccountResult, Accounts, Owner, store::deletion as store, usernames};

impl Accounts {
    /// Turns the account into a guest that nobody can use. Gives its id.
    pub async fn delete(&self, owner: Owner, password: Option<&str>) -> AccountResult<Uuid> {
        let account = owner.account;
        if account.password_hash.is_some() {
            self.confirm_password(&account, password.unwrap_or_default()).await?;
        }
        let mut attempt = 0;
        loop {
            let name = usernames::for_guest(attempt);
            if name != account.username {
                match store::delete(&self.db, &account, &name).await? {
                    Some(true) => break,
                    Some(false) => return Err(AccountError::WrongPassword),
                    None => attempt += 1,
                }
            }
        }
        self.revocations.refresh().await;
        Ok(account.id)
    }
}
