//! Getting in and out.

use chrono::TimeDelta;
use serde::Serialize;
use stratego_engine::{User, UserKind};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Accounts, Bearer, random_secret, sha256, tokens::ACCESS_TOKEN_S, usernames};
use crate::{
    db::{Account, NewSession},
    error::{Answer, Code},
};

const REFRESH_TOKEN_LIFE: TimeDelta = TimeDelta::days(90);
/// How long a used refresh token still works, in case its answer was lost.
const GRACE: TimeDelta = TimeDelta::seconds(60);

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
    pub async fn guest(&self) -> Answer<Session> {
        let (refresh_token, stored) = self.refresh_token();
        let mut attempt = 0;
        loop {
            let account = Account {
                id: Uuid::new_v4(),
                username: usernames::for_guest(attempt),
                kind: UserKind::Guest,
                password_hash: None,
            };
            if self.db.create_account(&account, &stored).await? {
                return self.session(&account, refresh_token);
            }
            attempt += 1;
        }
    }

    /// If the caller is a guest, that guest becomes the account.
    pub async fn register(
        &self,
        username: &str,
        password: &str,
        kind: UserKind,
        caller: Option<Bearer>,
    ) -> Answer<Session> {
        caller.iter().try_for_each(Bearer::refuse_program)?;
        let username = usernames::choosable(username)?.to_owned();
        let password_hash = Some(self.passwords.hash("password", password).await?);
        let (refresh_token, stored) = self.refresh_token();
        let mut account =
            Account { id: caller.map_or_else(Uuid::new_v4, |caller| caller.account), username, kind, password_hash };
        let registered = match self.db.upgrade_guest(&account, &stored).await? {
            Some(upgraded) => upgraded,
            None => {
                account.id = Uuid::new_v4();
                self.db.create_account(&account, &stored).await?
            }
        };
        if registered { self.session(&account, refresh_token) } else { Err(Code::UsernameTaken.plainly()) }
    }

    pub async fn login(&self, username: &str, password: &str) -> Answer<Session> {
        let (refresh_token, stored) = self.refresh_token();
        if let Some(account) = self.named(username).await?
            && self.passwords.matches(password, account.password_hash.as_deref()).await?
            && self.db.open_session(&account, &stored).await?
        {
            return self.session(&account, refresh_token);
        }
        Err(Code::Unauthenticated.because("The username or the password is wrong."))
    }

    pub async fn refresh(&self, old: &str) -> Answer<Session> {
        let (refresh_token, stored) = self.refresh_token();
        let user = self.db.refresh_session(&sha256(old.as_bytes()), self.db.now() + GRACE, &stored).await?;
        let user = user.ok_or_else(|| {
            Code::Unauthenticated.because("The refresh token is unknown, used up or revoked: log in again.")
        })?;
        self.session(&self.of_caller(user).await?, refresh_token)
    }

    pub async fn logout(&self, refresh_token: &str) -> Answer<()> {
        let access_ends = self.db.now() + TimeDelta::seconds(ACCESS_TOKEN_S.into());
        Ok(self.db.close_session(&sha256(refresh_token.as_bytes()), access_ends).await?)
    }

    pub async fn change_password(&self, account: &Account, current: &str, new: &str) -> Answer<()> {
        if account.password_hash.is_none() {
            return Err(Code::Forbidden.because("A guest has no password: register to choose one."));
        }
        let hash = self.passwords.hash("new", new).await?;
        let changed = self.passwords.matches(current, account.password_hash.as_deref()).await?
            && self.db.change_password(account, &hash).await?;
        if changed { Ok(()) } else { Err(Code::Unauthenticated.because("`current` is not your password.")) }
    }

    fn refresh_token(&self) -> (String, NewSession) {
        let token = random_secret();
        let stored = NewSession { sha256: sha256(token.as_bytes()), expires_at: self.db.now() + REFRESH_TOKEN_LIFE };
        (token, stored)
    }

    fn session(&self, account: &Account, refresh_token: String) -> Answer<Session> {
        let access_token = self.tokens.access_token(account.id)?;
        Ok(Session {
            access_token,
            token_type: "Bearer",
            expires_in: ACCESS_TOKEN_S,
            refresh_token,
            user: account.user(),
        })
    }
}
