//! Accounts, their passwords and their tokens.

mod access;
mod account;
pub mod admin;
mod apps;
mod attempts;
mod blocks;
pub mod builtin;
mod caller;
mod deletion;
mod directory;
mod error;
mod passwords;
mod program_tokens;
mod recovery;
mod revocations;
pub mod routes;
mod scopes;
mod sessions;
mod store;
mod suspensions;
mod tokens;
mod usernames;

use std::{sync::Arc, time::Duration};

use anyhow::ensure;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use prometheus_client::metrics::{counter::Counter, family::Family};
use stratego_engine::{User, UserKind, bot::Level};
use uuid::Uuid;

pub use access::{Admin, Member, Owner, Registered};
pub use account::Account;
pub use caller::{Caller, Visitor};
pub use directory::Directory;
pub use error::AccountError;
pub use scopes::{Scope, Scopes};
pub use store::departures;

use crate::{
    http::{Page, PageRequest, Signatures, limits::Limits},
    platform::{ServerError, ServerResult, db::Db, jobs::Jobs, metrics},
};
use error::AccountResult;
use usernames::NameCursor;

const SHORTEST_SECRET: usize = 32;
/// The most bytes that an account, a token or a block takes in the database.
const ROW_BYTES: u64 = 1000;
const SWEEP: Duration = Duration::from_secs(60);

pub struct Accounts {
    db: Db,
    /// The server's public origin, which names it to apps.
    issuer: String,
    limits: Arc<Limits>,
    revocations: Arc<revocations::Revocations>,
    tokens: tokens::Tokens,
    pub directory: Directory,
    registrations: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Accounts {
    pub async fn open(db: Db, limits: Arc<Limits>, jwt_secret: Option<&str>, issuer: String) -> anyhow::Result<Self> {
        let secret = match jwt_secret.filter(|secret| !secret.is_empty()) {
            Some(secret) => secret.to_owned(),
            None => store::users::jwt_secret(&db, &random_secret()).await?,
        };
        ensure!(
            secret.len() >= SHORTEST_SECRET,
            "STRATEGO_JWT_SECRET is short enough to be guessed: give it at least {SHORTEST_SECRET} random bytes, or unset it."
        );
        let revocations = Arc::new(revocations::Revocations::new(db.clone()));
        Ok(Self {
            tokens: tokens::Tokens::new(db.clone(), revocations.clone(), &secret)?,
            directory: Directory::new(db.clone(), revocations.clone()),
            registrations: metrics::register(
                "registrations",
                "Guests and accounts that this server made",
                Family::default(),
            ),
            revocations,
            db,
            issuer,
            limits,
        })
    }

    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.every("sweep_sessions", SWEEP, self, async |accounts| store::expired::delete(&accounts.db).await);
        jobs.every("token_use", Duration::from_secs(1), self, async |accounts| accounts.tokens.store_use().await);
        jobs.spawn("suspensions", suspensions::Lifting(self.db.clone()));
        let poll = async |accounts: Arc<Self>| accounts.revocations.poll().await;
        jobs.for_play().every("revocations", Duration::from_millis(500), self, poll);
    }

    pub fn signatures(self: &Arc<Self>) -> Signatures {
        let accounts = self.clone();
        Signatures(Arc::new(move |request| Some(accounts.claims_of(request).ok()??.account)))
    }

    pub async fn find(&self, id: Uuid) -> ServerResult<Option<Account>> {
        store::users::find(&self.db, id).await
    }

    /// The account behind a token, as it is now. It can be gone, as after a restore from a backup.
    pub async fn of_caller(&self, id: Uuid) -> AccountResult<Account> {
        let account = self.find(id).await?.ok_or(AccountError::Gone)?;
        account.check_active().map(|()| account)
    }

    /// The account of a built-in bot.
    pub async fn of_bot(&self, level: Level) -> ServerResult<Account> {
        let missing = || ServerError::internal(format_args!("the built-in bot {level} has no account"));
        store::users::find(&self.db, builtin::account_of(level).ok_or_else(missing)?).await?.ok_or_else(missing)
    }

    /// The account with this name, in any letter case.
    pub async fn named(&self, username: &str) -> ServerResult<Option<Account>> {
        match usernames::possible(username) {
            Some(username) => store::users::find_by_name(&self.db, username).await,
            None => Ok(None),
        }
    }

    async fn search(
        &self,
        prefix: &str,
        kinds: &[UserKind],
        page: PageRequest<NameCursor>,
    ) -> ServerResult<Page<User>> {
        let Ok(prefix) = prefix.trim().parse::<NameCursor>() else { return Ok(Page { items: Vec::new(), next: None }) };
        let after = page.cursor.as_ref().map_or("", NameCursor::as_str);
        Ok(page
            .cut(store::users::list(&self.db, kinds, prefix.as_str(), after, page.to_fetch()).await?, NameCursor::at))
    }

    /// For a filter by player. A name that nobody has gives an id that matches no seat.
    pub async fn id_to_match(&self, username: Option<&str>) -> ServerResult<Option<Uuid>> {
        let Some(username) = username else { return Ok(None) };
        Ok(Some(self.named(username).await?.map_or(Uuid::nil(), |account| account.id)))
    }
}

fn random_secret() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}
