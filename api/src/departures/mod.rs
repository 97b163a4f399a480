//! Clearing up after an account that was deleted or suspended: its games, tournaments, setups, ratings, chat and
//! reports. An administrator's deletion of all its imports is done in the same way.
//!
//! `accounts` notes a departure in the transaction that causes it, so any server can finish what another began.

pub mod routes;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use stratego_engine::Timestamp;
use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    accounts::{AccountError, Accounts, Owner, departures as store},
    chat::Chat,
    games::Games,
    platform::{ServerResult, db::Db, jobs::Job},
    ratings::Ratings,
    reports::Reports,
    setups::Setups,
    tournaments::Tournaments,
};

/// How often to look for departures that another server left unfinished when it died.
const POLL: Duration = Duration::from_secs(1);
const MOMENT: Duration = Duration::from_secs(1);

pub struct Departures {
    pub db: Db,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub setups: Arc<Setups>,
    pub ratings: Arc<Ratings>,
    pub tournaments: Arc<Tournaments>,
    pub chat: Arc<Chat>,
    pub reports: Arc<Reports>,
    pub has_begun: Notify,
}

impl Departures {
    async fn delete(&self, owner: Owner, password: Option<&str>) -> Result<(), AccountError> {
        self.begin(self.accounts.delete(owner, password).await?).await;
        Ok(())
    }

    /// Ends the account's games before the request is answered. The job does the rest, and whatever fails here.
    pub async fn begin(&self, account: Uuid) {
        drop(self.stop_playing(account).await);
        self.has_begun.notify_one();
    }

    /// Deletes imports for a moment before the request is answered. The job does the rest, and whatever fails here.
    pub async fn begin_deleting_imports(&self, account: Uuid, until: Timestamp) {
        let began = Instant::now();
        while began.elapsed() < MOMENT && matches!(self.games.delete_some_imports(account, until).await, Ok(true)) {}
        self.has_begun.notify_one();
    }

    /// Leaves tournaments before games: otherwise a game's end could start a round in which the account is paired.
    async fn stop_playing(&self, account: Uuid) -> ServerResult<()> {
        let withdrawn = self.tournaments.leave_all(account).await;
        withdrawn.and(self.games.leave_all(account).await)
    }
}

impl Job for Arc<Departures> {
    type Item = Uuid;
    const CONCURRENCY: usize = 4;

    async fn find(&self, most: usize, skip: &[Uuid]) -> ServerResult<Vec<Uuid>> {
        store::due(&self.db, most, skip).await
    }

    async fn run(&self, &id: &Uuid) -> ServerResult<()> {
        let began = self.db.time().await?.now;
        if let Some(until) = store::imports_until(&self.db, id).await? {
            while self.games.delete_some_imports(id, until).await? {}
        }
        if let Some(account) = self.accounts.find(id).await?.filter(|account| !account.is_active()) {
            // A damaged game must not keep the rest from being removed.
            let left = self.stop_playing(id).await;
            if account.deleted {
                self.games.forget(id).await?;
                self.setups.forget(id).await?;
                self.ratings.forget(id).await?;
                self.chat.forget(id).await?;
                self.reports.forget(id).await?;
            }
            left?;
        }
        store::cleared(&self.db, id, began).await
    }

    async fn wait(&self) {
        tokio::select! {
            () = self.has_begun.notified() => {}
            () = self.db.poll_after(POLL) => {}
        }
    }
}
