//! Registering, logging in, refreshing a session and logging out.

use chrono::TimeDelta;
use serde::Serialize;
use stratego_engine::{User, UserKind};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Account, AccountError, AccountResult, Accounts, ROW_BYTES,
    caller::Registrant,
    random_secret,
    store::{
        sessions::{self, NewSession},
        users,
    },
    tokens::{ACCESS_TOKEN_S, Claims},
    usernames,
};
use crate::{
    http::limits::{Allowance, Purpose},
    platform::sha256,
};

const REFRESH_TOKEN_LIFE: TimeDelta = TimeDelta::days(90);
/// How long a used refresh token still works, in case its answer was lost.
const GRACE: TimeDelta = TimeDelta::seconds(60);

/// The bytes that a session takes in the database, with as many refresh tokens as it can have.
const SESSION_BYTES: u64 = 3000;

/// The tokens of one login.
#[derive(Serialize, ToSchema)]
pub struct Session {
    /// Send it as `Authorization: Bearer …`.
    pub access_token: String,
    /// Always `Bearer`.
    pub token_type: &'static str,
    /// Seconds until the access token expires.
    pub expires_in: u32,
    /// Gets the next session from `/auth/refresh`, within 90 days.
    pub refresh_token: String,
    /// Who is logged in.
    pub user: User,
}

impl Accounts {
    pub(super) async fn guest(&self) -> AccountResult<Session> {
        self.admit_account()?;
        let (refresh_token, stored) = self.refresh_token();
        let mut attempt = 0;
        loop {
            let account = Account::new(Uuid::new_v4(), usernames::for_guest(attempt), UserKind::Guest, self.db.now());
            if users::insert(&self.db, &account, &stored).await? {
                self.count_registration(UserKind::Guest);
                return self.session(&account, stored.id, refresh_token);
            }
            attempt += 1;
        }
    }

    /// If the caller is a guest, that guest becomes the account.
    pub(super) async fn register(
        &self,
        username: &str,
        password: &str,
        kind: UserKind,
        Registrant(claims): Registrant,
    ) -> AccountResult<Session> {
        if self.has_registered(claims, username).await? {
            return self.login(username, password).await;
        }
        self.admit_account()?;
        let name = usernames::registrable(username)?.to_owned();
        let password_hash = Some(self.hash_password("password", password).await?);
        let (refresh_token, stored) = self.refresh_token();
        let id = claims.map_or_else(Uuid::new_v4, |it| it.account);
        let mut account = Account { password_hash, ..Account::new(id, name, kind, self.db.now()) };
        let registered = match users::upgrade_guest(&self.db, &mut account, &stored).await? {
            Some(upgraded) => {
                self.revocations.refresh().await;
                upgraded
            }
            // A duplicate of this request has registered the account in the meantime.
            None if self.has_registered(claims, username).await? => return self.login(username, password).await,
            None => {
                account.id = Uuid::new_v4();
                users::insert(&self.db, &account, &stored).await?
            }
        };
        if !registered {
            return Err(AccountError::UsernameTaken);
        }
        self.count_registration(kind);
        self.session(&account, stored.id, refresh_token)
    }

    fn count_registration(&self, kind: UserKind) {
        self.registrations.get_or_create(&[("kind", kind.name())]).inc();
    }

    /// Whether this request repeats a registration that succeeded: its token is revoked, and its account has this name.
    /// Any other token that is not in force is refused.
    async fn has_registered(&self, claims: Option<Claims>, username: &str) -> AccountResult<bool> {
        let Some(claims) = claims else { return Ok(false) };
        let account = self.find(claims.account).await?.ok_or(AccountError::Gone)?;
        match account.check_token(&claims, false) {
            Err(AccountError::TokenRevoked) if account.username.eq_ignore_ascii_case(username.trim()) => Ok(true),
            checked => checked.map(|()| false),
        }
    }

    fn admit_account(&self) -> AccountResult<()> {
        self.limits.spend(Allowance::NewAccounts)?;
        Ok(self.limits.store(ROW_BYTES + SESSION_BYTES, Purpose::Login).map(drop)?)
    }

    pub(super) async fn login(&self, username: &str, password: &str) -> AccountResult<Session> {
        let attempt = async {
            let Some(account) = self.named(username).await? else { return Ok(None) };
            Ok(self.password_matches(password, account.password_hash.as_deref()).await?.then_some(account))
        };
        let account = self.limit_attempt(username, attempt).await?.ok_or(AccountError::WrongCredentials)?;
        account.check_active()?;
        self.limits.store(SESSION_BYTES, Purpose::Login)?;
        let (refresh_token, stored) = self.refresh_token();
        if !sessions::open(&self.db, &account, &stored).await? {
            return Err(AccountError::WrongCredentials);
        }
        self.session(&account, stored.id, refresh_token)
    }

    pub(super) async fn refresh(&self, old: &str) -> AccountResult<Session> {
        // The account is read first, so that a change of password meanwhile ends the new access token too.
        let old = sha256(old.as_bytes());
        let Some((account, id)) = users::find_by_refresh_token(&self.db, &old).await? else {
            self.limits.spend(Allowance::AnonymousRequests)?;
            return Err(AccountError::BadRefreshToken);
        };
        account.check_active()?;
        // Charge the account, not the address: otherwise a neighbour could make a player's token expire in mid-game.
        self.limits.spend_for(Allowance::Refreshes, account.id, true)?;
        let (refresh_token, stored) = self.refresh_token();
        if !sessions::refresh(&self.db, &old, self.db.now() + GRACE, &stored).await? {
            return Err(AccountError::BadRefreshToken);
        }
        self.session(&account, id, refresh_token)
    }

    pub(super) async fn logout(&self, refresh_token: &str) -> AccountResult<()> {
        self.limits.spend(Allowance::AnonymousRequests)?;
        let access_ends = self.db.now() + TimeDelta::seconds(ACCESS_TOKEN_S.into());
        Ok(sessions::close(&self.db, &sha256(refresh_token.as_bytes()), access_ends).await?)
    }

    pub(super) fn refresh_token(&self) -> (String, NewSession) {
        let token = random_secret();
        let stored = NewSession {
            id: Uuid::new_v4(),
            sha256: sha256(token.as_bytes()),
            expires_at: self.db.now() + REFRESH_TOKEN_LIFE,
        };
        (token, stored)
    }

    pub(super) fn session(&self, account: &Account, id: Uuid, refresh_token: String) -> AccountResult<Session> {
        let access_token = self.tokens.access_token(account, id)?;
        Ok(Session {
            access_token,
            token_type: "Bearer",
            expires_in: ACCESS_TOKEN_S,
            refresh_token,
            user: account.user(),
        })
    }
}
