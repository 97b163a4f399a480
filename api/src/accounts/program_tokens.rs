//! Long-lived tokens for programs.

use uuid::Uuid;

use super::{
    AccountError, AccountResult, Accounts, Owner, ROW_BYTES,
    store::program_tokens::{self as store, TokenRow},
};
use crate::http::{
    Page, PageRequest, label,
    limits::{Allowance, Purpose},
};

impl Accounts {
    /// The token as it is listed, and its secret.
    pub(super) async fn create_program_token(&self, owner: Owner, name: &str) -> AccountResult<(TokenRow, String)> {
        let (name, account) = (label("name", name)?, owner.account);
        let _permit = self.limits.one_more(Allowance::ProgramTokens, store::count(&self.db, account.id)).await?;
        self.limits.store(ROW_BYTES, Purpose::SomethingNew)?;
        let row = store::insert(&self.db, &account, name).await?.ok_or(AccountError::TokenRevoked)?;
        let secret = self.tokens.program_token(account.id, row.id)?;
        Ok((row, secret))
    }

    pub(super) async fn program_tokens(&self, owner: Owner, page: PageRequest<i64>) -> AccountResult<Page<TokenRow>> {
        Ok(page.cut(store::list(&self.db, owner.account.id, page.cursor, page.to_fetch()).await?, |row| row.number))
    }

    /// `None` stands for an id that no token can have.
    pub(super) async fn revoke_program_token(&self, owner: Owner, id: Option<Uuid>) -> AccountResult<()> {
        let id = id.ok_or(AccountError::NoSuchToken)?;
        if !store::delete(&self.db, owner.account.id, id).await? {
            return Err(AccountError::NoSuchToken);
        }
        self.revocations.refresh().await;
        Ok(())
    }
}
