//! Long-lived tokens for programs.

use chrono::SubsecRound;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{
    AccountError, AccountResult, Accounts, Owner, ROW_BYTES, Scopes,
    store::program_tokens::{self as store, NewToken, TokenRow},
};
use crate::http::{
    Page, PageRequest, label,
    limits::{Allowance, Purpose},
};

impl Accounts {
    /// The token as it is listed, and its secret.
    pub(super) async fn create_program_token(
        &self,
        owner: Owner,
        name: &str,
        scopes: Scopes,
        expires_at: Option<Timestamp>,
    ) -> AccountResult<(TokenRow, String)> {
        // A token's own expiry is in whole seconds.
        let expires_at = expires_at.map(|at| at.trunc_subsecs(0));
        if expires_at.is_some_and(|at| at <= self.db.now()) {
            return Err(AccountError::ExpiryHasPassed);
        }
        let row = self.add_token(owner, NewToken { name: label("name", name)?, scopes, expires_at, app: None }).await?;
        let secret = self.tokens.program_token(&row)?;
        Ok((row, secret))
    }

    pub(super) async fn add_token(&self, Owner { account, .. }: Owner, new: NewToken<'_>) -> AccountResult<TokenRow> {
        // Their last use decides which of an app's tokens is replaced.
        self.tokens.store_use().await?;
        let held = store::count_beside(&self.db, account.id, &new);
        let _permit = self.limits.one_more(Allowance::ProgramTokens, held).await?;
        self.limits.store(ROW_BYTES, Purpose::SomethingNew)?;
        store::insert(&self.db, &account, &new).await?.ok_or(AccountError::TokenRevoked)
    }

    pub(super) async fn program_tokens(&self, owner: Owner, page: PageRequest<i64>) -> AccountResult<Page<TokenRow>> {
        self.tokens.store_use().await?;
        Ok(page.cut(store::list(&self.db, owner.account.id, page.cursor, page.to_fetch()).await?, |row| row.number))
    }

    /// False if the account has no such token.
    pub(super) async fn revoke_program_token(&self, account: Uuid, id: Uuid) -> AccountResult<bool> {
        let is_revoked = store::delete(&self.db, account, id).await?;
        if is_revoked {
            self.revocations.refresh().await;
        }
        Ok(is_revoked)
    }
}
