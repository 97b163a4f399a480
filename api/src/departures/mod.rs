//! Clearing up after an account that was deleted or suspended: its games, tournaments, setups and ratings.
//!
//! `accounts` notes a departure in the transaction that causes it, so any server can finish what another began.

pub mod routes;

use std::{sync::Arc, time::Duration};

use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    accounts::{AccountError, Accounts, Owner, departures as store},
    games::Games,
    platform::{ServerResult, db::Db, jobs::Job},
    ratings::Ratings,
    setups::Setups,
    tournaments::Tournaments,
};

/// How often to look for departures that another server left unfinished when it died.
const POLL: Duration = Duration::from_secs(1);

pub struct Departures {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    setups: Arc<Setups>,
    ratings: Arc<Ratings>,
    tournaments: Arc<Tournaments>,
    has_begun: Notify,
}

impl Departures {
    pub fn new(
        db: Db,
        accounts: Arc<Accounts>,
        games: Arc<Games>,
        setups: Arc<Setups>,
        ratings: Arc<Ratings>,
        tournaments: Arc<Tournaments>,
    ) -> Self {
        Self { db, accounts, games, setups, ratings, tournaments, has_begun: Notify::new() }
    }

    async fn delete(&self, owner: Owner, password: Option<&str>) -> Result<(), AccountError> {
        self.begin(self.accounts.delete(owner, password).await?).await;
        Ok(())
    }

    /// Ends the account's games before the request is answered. The job does the rest, and whatever fails here.
    pub async fn begin(&self, account: Uuid) {
        drop(self.stop_playing(account).await);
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
        if let Some(account) = self.accounts.find(id).await?.filter(|account| account.deleted || account.suspended) {
            // A damaged game must not keep the rest from being removed.
            let left = self.stop_playing(id).await;
            if account.deleted {
                self.games.forget(id).await?;
                self.setups.forget(id).await?;
                self.ratings.forget(id).await?;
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
