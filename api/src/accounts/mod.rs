//! Accounts, their passwords and their tokens.

pub mod builtin;
mod directory;
mod passwords;
mod sessions;
mod tokens;
mod usernames;

use anyhow::ensure;
use aws_lc_rs::digest;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use stratego_engine::bot::Level;
use uuid::Uuid;

pub use directory::Directory;
pub use sessions::Session;
pub use tokens::Bearer;
pub use usernames::possible_username;

use crate::{
    db::{Account, Db},
    error::{Answer, Code, Problem},
};

const SHORTEST_SECRET: usize = 32;

pub struct Accounts {
    db: Db,
    passwords: passwords::Passwords,
    pub tokens: tokens::Tokens,
}

impl Accounts {
    pub async fn open(db: Db, jwt_secret: Option<&str>) -> anyhow::Result<Self> {
        let secret = match jwt_secret.filter(|secret| !secret.is_empty()) {
            Some(secret) => secret.to_owned(),
            None => db.jwt_secret(&random_secret()).await?,
        };
        ensure!(
            secret.len() >= SHORTEST_SECRET,
            "STRATEGO_JWT_SECRET is short enough to be guessed: give it at least {SHORTEST_SECRET} random bytes, or unset it."
        );
        Ok(Self { tokens: tokens::Tokens::new(db.clone(), &secret)?, passwords: passwords::Passwords::new(), db })
    }

    /// The account behind a token. It can be gone, as after a restore from a backup.
    pub async fn of_caller(&self, id: Uuid) -> Answer<Account> {
        self.db
            .account(id)
            .await?
            .ok_or_else(|| Code::Unauthenticated.because("This token's account no longer exists."))
    }

    /// The account of a built-in bot.
    pub async fn of_bot(&self, level: Level) -> Answer<Account> {
        let missing = || Problem::internal(format_args!("the built-in bot {level} has no account"));
        self.db.account(builtin::account_of(level).ok_or_else(missing)?).await?.ok_or_else(missing)
    }

    /// The account with this name, in any letter case.
    pub async fn named(&self, username: &str) -> Answer<Option<Account>> {
        match possible_username(username) {
            Some(username) => Ok(self.db.account_named(username).await?),
            None => Ok(None),
        }
    }
}

fn random_secret() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}

pub fn sha256(bytes: &[u8]) -> Vec<u8> {
    digest::digest(&digest::SHA256, bytes).as_ref().to_vec()
}
