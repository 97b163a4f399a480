//! The limits on trying passwords and recovery codes. Right ones count little, so a club at one address gets in.

use uuid::Uuid;

use super::{AccountResult, Accounts, usernames};
use crate::{http::limits::Allowance, platform::sha256};

impl Accounts {
    /// `attempt` gives `None` for a wrong secret. The allowance is checked again before the outcome is told, so guesses
    /// that are sent together learn no more than those sent one by one.
    pub(super) async fn limit_attempt<T>(
        &self,
        username: &str,
        attempt: impl Future<Output = AccountResult<Option<T>>>,
    ) -> AccountResult<Option<T>> {
        // A name is limited whether or not an account has it, so a digest of it stands in for an id.
        let digest = sha256(usernames::possible(username).unwrap_or_default().to_ascii_lowercase().as_bytes());
        let name = Uuid::from_slice(&digest[..16]).unwrap_or_default();
        let check = |failed| {
            let allowances = [Allowance::WrongPasswords, Allowance::WrongPasswordsForName];
            allowances.into_iter().try_for_each(|allowance| self.limits.spend_for(allowance, name, failed))
        };
        check(false)?;
        // A right password costs a hash too.
        self.limits.spend(Allowance::Logins)?;
        let outcome = attempt.await?;
        check(outcome.is_none())?;
        Ok(outcome)
    }
}
