//! What administrators do to accounts. Each change is stored together with its line in the log.

use diesel::QueryResult;
use stratego_engine::UserKind;
use uuid::Uuid;

pub use super::store::admin::LogRow;
use super::{
    Account, AccountError, AccountResult, Accounts, Admin, Member, recovery,
    store::{
        admin::{self as store, Action, Author},
        users,
    },
    usernames,
};
use crate::{
    http::{Page, PageRequest},
    platform::db::{Connection, Db},
};

const LONGEST_REASON: usize = 500;

impl Accounts {
    /// Suspends, reinstates or renames an account, and returns it. A change that is in place already is not logged.
    pub async fn moderate(
        &self,
        Admin(admin): Admin,
        username: &str,
        suspended: Option<bool>,
        new_name: Option<&str>,
        reason: &str,
    ) -> AccountResult<Account> {
        let (account, reason) = (subject(&self.db, username).await?, reason.trim());
        if !(1..=LONGEST_REASON).contains(&reason.chars().count())
            || reason.contains(|it: char| it.is_control() && it != '\n')
        {
            return Err(AccountError::InvalidReason(LONGEST_REASON));
        }
        if suspended == Some(true) && account.id == admin.id {
            return Err(AccountError::SuspendingOneself);
        }
        let mut actions = Vec::from_iter(suspended.map(Action::Suspend));
        if let Some(name) = new_name.filter(|&name| name != account.username) {
            check_registered(&account)?;
            actions.push(Action::Rename(usernames::choosable(name)?));
        }
        if !store::apply(&self.db, Author { admin: Some(admin.id), reason: Some(reason) }, account.id, &actions).await?
        {
            return Err(AccountError::UsernameTaken);
        }
        self.revocations.refresh().await;
        users::find(&self.db, account.id).await?.ok_or(AccountError::NoSuchUser)
    }

    /// Newest first.
    pub async fn admin_log(&self, _: Admin, page: PageRequest<i64>) -> AccountResult<Page<LogRow>> {
        Ok(page.cut(store::log(&self.db, page.cursor, page.to_fetch()).await?, |row| row.number))
    }

    pub async fn issue_recovery_code(&self, Admin(admin): Admin, username: &str) -> AccountResult<String> {
        issue_recovery_code(&self.db, Some(admin.id), username).await
    }
}

impl Member {
    /// Logs what an administrator does in another account's place, in the transaction that does it.
    pub async fn note_acting_for(
        &self,
        transaction: &mut Connection,
        account: Uuid,
        action: &str,
        subject: &str,
    ) -> QueryResult<()> {
        if self.id == account {
            return Ok(());
        }
        store::note(transaction, Author { admin: Some(self.id), reason: Some(subject) }, action, account).await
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
