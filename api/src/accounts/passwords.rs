//! Argon2id, away from the threads that answer requests.

use std::{num::NonZero, sync::Arc, time::Duration};

use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::{
    deadline,
    error::{Answer, Code, Problem},
};

const LONGEST_WAIT: Duration = Duration::from_secs(4);

pub(super) struct Passwords {
    /// A hash takes a core and 19 MiB, and half of the cores are kept for games.
    slots: Arc<Semaphore>,
}

impl Passwords {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { slots: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }

    /// `field` names the password in the error if it is too short or too long.
    pub(super) async fn hash(&self, field: &str, password: &str) -> Answer<String> {
        let length = password.chars().count();
        if !(8..=256).contains(&length) {
            return Err(Problem::invalid(format_args!("`{field}` is 8 to 256 characters, not {length}.")));
        }
        let password = normalised(password);
        let hashing = move || Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string());
        self.run(hashing).await?.map_err(Problem::internal)
    }

    pub(super) async fn matches(&self, password: &str, hash: Option<&str>) -> Answer<bool> {
        let Some(hash) = hash else { return Ok(false) };
        let (password, hash) = (normalised(password), PasswordHash::new(hash).map_err(Problem::internal)?);
        self.run(move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        let slot = deadline::within(LONGEST_WAIT, self.slots.clone().acquire_owned()).await;
        let slot = slot.ok_or_else(|| Code::Unavailable.because("Too many passwords are being checked: try again."))?;
        // The slot goes with the work, which runs on even if the client hangs up.
        tokio::task::spawn_blocking(move || (work(), slot).0).await.map_err(Problem::internal)
    }
}

/// Keyboards differ in how they encode an accented letter.
fn normalised(password: &str) -> String {
    password.nfc().collect()
}
