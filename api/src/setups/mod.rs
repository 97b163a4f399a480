//! Setups: placing pieces in a game, filling in the rest of an army, reviewing one, and keeping a setup under a name.

mod drafts;
mod error;
pub mod routes;
mod rows;
mod saved;
mod store;

use std::sync::Arc;

use stratego_engine::{
    Rules, Setup,
    bot::analysis::{SetupReview, review},
};
use uuid::Uuid;

use crate::{
    accounts::Accounts,
    games::Games,
    http::limits::Limits,
    platform::{ServerResult, db::Db},
};
use error::{SetupError, SetupResult};

pub struct Setups {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
}

impl Setups {
    pub fn new(db: Db, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self { db, accounts, games, limits }
    }

    pub async fn count_saved(&self, account: Uuid) -> ServerResult<i64> {
        store::count_others(&self.db, account, "").await
    }

    async fn review(&self, draft: Setup, rules: Rules) -> ServerResult<SetupReview> {
        self.limits.spare_time.run(async move || Ok(review(&draft, &rules))).await
    }

    /// Removes what a deleted account has saved.
    pub async fn forget(&self, account: Uuid) -> ServerResult<()> {
        store::delete_all(&self.db, account).await
    }
}
