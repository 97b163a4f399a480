//! What administrators do to accounts. Each change is stored together with its line in the log.

use stratego_engine::{Timestamp, UserKind};
use uuid::Uuid;

pub use super::store::admin::{LogRow, Note};
use super::{
    Account, AccountError, AccountResult, Accounts, Admin, recovery,
    store::{
        admin::{self as store, Action, Author},
        users,
    },
    usernames::{self, NameCursor},
};
use crate::{
    http::{InvalidText, Page, PageRequest, text},
    platform::{ServerResult, db::Db},
};

const LONGEST_REASON: usize = 500;

/// What an administrator wants changed about an account. What is `None` stays as it is.
pub struct Sanction<'a> {
    pub suspended: Option<bool>,
    pub suspended_until: Option<Option<Timestamp>>,
    pub username: Option<&'a str>,
    pub reason: &'a str,
}

impl Accounts {
    /// Suspends, reinstates or renames an account, and returns it. A change that is in place already is not logged.
    pub async fn moderate(&self, Admin(admin): Admin, username: &str, wanted: Sanction<'_>) -> AccountResult<Account> {
        let account = subject(&self.db, username).await?;
        let reason = text::paragraphs("reason", wanted.reason, LONGEST_REASON)?;
        let suspension = match (wanted.suspended, wanted.suspended_until) {
            (suspended, Some(Some(until))) if suspended == Some(false) || until <= self.db.now() => {
                return Err(AccountError::InvalidSuspensionEnd);
            }
            (Some(false), _) => Some(Action::Reinstate),
            (None, None) => None,
            (None, Some(None)) if account.suspension.is_none() => None,
            _ if account.id == admin => return Err(AccountError::SuspendingOneself),
            (_, until) => Some(Action::Suspend { until: until.flatten(), reason: &reason }),
        };
        let mut actions = Vec::from_iter(suspension);
        if let Some(name) = wanted.username.filter(|&name| name != account.username) {
            check_registered(&account)?;
            actions.push(Action::Rename(usernames::choosable(name)?));
        }
        if !store::apply(&self.db, Author { admin: Some(admin), reason: Some(&reason) }, account.id, &actions).await? {
            return Err(AccountError::UsernameTaken);
        }
        self.revocations.refresh().await;
        users::find(&self.db, account.id).await?.ok_or(AccountError::NoSuchUser)
    }

    /// An account that an administrator can act on.
    pub async fn inspect(&self, _: Admin, username: &str) -> AccountResult<Account> {
        subject(&self.db, username).await
    }

    /// By name, guests included.
    pub async fn list_all(
        &self,
        _: Admin,
        prefix: &str,
        only_suspended: bool,
        page: PageRequest<NameCursor>,
    ) -> ServerResult<Page<Account>> {
        let Ok(prefix) = prefix.trim().parse::<NameCursor>() else { return Ok(Page { items: Vec::new(), next: None }) };
        let after = page.cursor.as_ref().map_or("", NameCursor::as_str);
        let found = users::list_all(&self.db, only_suspended, prefix.as_str(), after, page.to_fetch()).await?;
        Ok(page.cut(found, |account| NameCursor::at(&account.user())))
    }

    /// Records that the account's imports up to now are to be deleted, and gives that time.
    pub async fn condemn_imports(&self, note: &Note) -> ServerResult<Timestamp> {
        store::condemn_imports(&self.db, note).await
    }

    /// Newest first.
    pub async fn admin_log(&self, _: Admin, page: PageRequest<i64>) -> AccountResult<Page<LogRow>> {
        Ok(page.cut(store::log(&self.db, page.cursor, page.to_fetch()).await?, |row| row.number))
    }

    pub async fn issue_recovery_code(&self, Admin(admin): Admin, username: &str) -> AccountResult<String> {
        issue_recovery_code(&self.db, Some(admin), username).await
    }
}

impl Admin {
    /// The line of the log for something that is done to `user`, or to a `subject` of theirs.
    pub fn note(
        self,
        action: &'static str,
        user: Uuid,
        subject: Option<Uuid>,
        reason: Option<&str>,
    ) -> Result<Note, InvalidText> {
        let reason = reason.filter(|reason| !reason.trim().is_empty());
        let reason = reason.map(|reason| text::paragraphs("reason", reason, LONGEST_REASON)).transpose()?;
        Ok(Note { admin: Some(self.0), action, user, subject, reason })
    }
}

/// For the command line only, so that a stolen login cannot make more administrators.
pub async fn set_admin(db: &Db, username: &str, is_admin: bool) -> AccountResult<()> {
    act_on_registered(db, None, username, Action::SetAdmin(is_admin)).await
}

/// `admin` is `None` for the command line.
pub async fn issue_recovery_code(db: &Db, admin: Option<Uuid>, username: &str) -> AccountResult<String> {
    let (code, stored) = recovery::new_code();
    act_on_registered(db, admin, username, Action::SetRecoveryCode(&stored)).await.map(|()| code)
}

async fn act_on_registered(db: &Db, admin: Option<Uuid>, username: &str, action: Action<'_>) -> AccountResult<()> {
    let account = subject(db, username).await?;
    check_registered(&account)?;
    Ok(store::apply(db, Author { admin, reason: None }, account.id, &[action]).await.map(drop)?)
}

async fn subject(db: &Db, username: &str) -> AccountResult<Account> {
    let found = users::find_by_name(db, usernames::possible(username).ok_or(AccountError::NoSuchUser)?).await?;
    match found.filter(|account| !account.deleted).ok_or(AccountError::NoSuchUser)? {
        Account { kind: UserKind::Builtin, .. } => Err(AccountError::BuiltinSubject),
        account => Ok(account),
    }
}

fn check_registered(account: &Account) -> AccountResult<()> {
    if account.kind == UserKind::Guest { Err(AccountError::GuestSubject) } else { Ok(()) }
}
