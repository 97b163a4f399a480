//! Who does not want to play whom.

use stratego_engine::{User, UserKind};
use uuid::Uuid;

use super::{AccountError, AccountResult, Accounts, ROW_BYTES, store::blocks as store, usernames::NameCursor};
use crate::{
    http::{
        Page, PageRequest,
        limits::{Allowance, Purpose},
    },
    platform::ServerResult,
};

impl Accounts {
    /// Refuses if either has blocked the other, or the other is deleted or suspended. It does not say which.
    pub async fn check_may_play(&self, caller: Uuid, other: Uuid) -> AccountResult<()> {
        if self.kept_apart(caller, &[other]).await?.is_empty() { Ok(()) } else { Err(AccountError::KeptApart) }
    }

    /// Those of the others whom the caller may not play.
    pub async fn kept_apart(&self, caller: Uuid, others: &[Uuid]) -> ServerResult<Vec<Uuid>> {
        store::kept_apart(&self.db, caller, others).await
    }

    /// Gives the blocked account's id.
    pub async fn block(&self, caller: Uuid, username: &str) -> AccountResult<Uuid> {
        let other = self.named(username).await?.ok_or(AccountError::NoSuchUser)?;
        if other.id == caller || other.kind == UserKind::Builtin {
            return Err(AccountError::Unblockable);
        }
        let _permit = self.limits.one_more(Allowance::Blocks, store::count_others(&self.db, caller, other.id)).await?;
        self.limits.store(ROW_BYTES, Purpose::SomethingNew)?;
        store::insert(&self.db, caller, other.id).await?;
        Ok(other.id)
    }

    pub(super) async fn unblock(&self, caller: Uuid, username: &str) -> AccountResult<()> {
        let other = self.named(username).await?.ok_or(AccountError::NoSuchUser)?;
        Ok(store::delete(&self.db, caller, other.id).await?)
    }

    pub(super) async fn blocked_by(&self, caller: Uuid, page: PageRequest<NameCursor>) -> AccountResult<Page<User>> {
        let after = page.cursor.as_ref().map_or("", NameCursor::as_str);
        Ok(page.cut(store::list(&self.db, caller, after, page.to_fetch()).await?, NameCursor::at))
    }
}
