//! Hashing passwords with Argon2id. It runs in spare time, since a hash takes a core and 19 MiB.

use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use unicode_normalization::UnicodeNormalization;

use super::{AccountError, AccountResult, Accounts};
use crate::platform::ServerError;

impl Accounts {
    /// `field` names the password in the error if it is too short or too long.
    pub(super) async fn hash_password(&self, field: &'static str, password: &str) -> AccountResult<String> {
        check_length(field, password)?;
        let password = normalised(password);
        let hashing = async move || {
            Ok(Argon2::default().hash_password(password.as_bytes()).map_err(ServerError::internal)?.to_string())
        };
        self.limits.spare_time.run(hashing).await
    }

    pub(super) async fn password_matches(&self, password: &str, hash: Option<&str>) -> AccountResult<bool> {
        let Some(hash) = hash else { return Ok(false) };
        let (password, hash) = (normalised(password), PasswordHash::new(hash).map_err(ServerError::internal)?);
        let verifying = async move || Ok(Argon2::default().verify_password(password.as_bytes(), &hash).is_ok());
        self.limits.spare_time.run(verifying).await
    }
}

pub(super) fn check_length(field: &'static str, password: &str) -> AccountResult<()> {
    let length = password.chars().count();
    if (8..=256).contains(&length) { Ok(()) } else { Err(AccountError::PasswordLength { field, length }) }
}

/// Keyboards differ in how they encode an accented letter.
fn normalised(password: &str) -> String {
    password.nfc().collect()
}
