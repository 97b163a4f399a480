//! Ratings, one for each user and ruleset.

mod backlog;
mod counting;
mod error;
mod glicko;
mod job;
mod recount;
pub mod routes;
mod store;

use std::{collections::HashSet, sync::Arc, time::Duration};

use stratego_engine::{Ruleset, User, UserKind};
use uuid::Uuid;

pub use recount::Recount;
pub use store::Stored;

use crate::{
    accounts::{Account, Accounts},
    games::{Access, Games, positions, seat_ratings},
    http::{Page, PageRequest},
    platform::{ServerError, ServerResult, db::Db, jobs::Jobs},
};
use error::RatingError;
use store::{
    RatingRow,
    history::RatingChange,
    ranking::{Place, Ranked},
};

const BACKLOG_PAUSE: Duration = Duration::from_secs(60);

pub struct Ratings {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
}

impl Ratings {
    pub fn new(db: Db, accounts: Arc<Accounts>, games: Arc<Games>) -> Self {
        Self { db, accounts, games }
    }

    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.spawn("ratings", job::Settling::new(self.db.clone(), self.games.clone()));
        jobs.every("rating_backlog", BACKLOG_PAUSE, self, async |ratings| {
            backlog::record(&ratings.db, &ratings.games).await
        });
    }

    /// Removes a deleted account's ratings and their history; its opponents' stand. It may be repeated.
    ///
    /// Call it after the account's games have ended: one that ends later counts for the opponent as against a newcomer.
    pub async fn forget(&self, user: Uuid) -> ServerResult<()> {
        for game in positions::lacking_of(&self.db, user).await? {
            match job::settle(&self.db, &self.games, &[game]).await {
                // A damaged game must not prevent the account's deletion.
                Err(fault @ ServerError::Internal(_)) => fault.report(),
                settled => drop(settled?),
            }
        }
        store::settling::forget(&self.db, user).await?;
        seat_ratings::erase(&self.db, user).await
    }

    async fn named(&self, username: &str) -> Result<Account, RatingError> {
        self.accounts.named(username).await?.ok_or(RatingError::NoSuchUser)
    }

    async fn profile(&self, username: &str) -> Result<(Account, Vec<Ranked>), RatingError> {
        let account = self.named(username).await?;
        let ratings = store::ranking::of_user(&self.db, account.id).await?;
        Ok((account, ratings))
    }

    async fn history(
        &self,
        username: &str,
        ruleset: Ruleset,
        caller: Option<Uuid>,
        page: PageRequest<i64>,
    ) -> Result<Page<RatingChange>, RatingError> {
        let user = self.named(username).await?.id;
        let fetched = store::history::page(&self.db, user, ruleset, page.cursor, page.to_fetch()).await?;
        let ids: Vec<Uuid> = fetched.iter().filter_map(|(_, change)| change.game).collect();
        let headers = self.games.headers(&ids).await?.into_iter().flatten();
        let found: HashSet<Uuid> =
            headers.filter(|game| Access::to(game).may_find(caller)).map(|game| game.id).collect();
        let shown = |(_, change): (_, RatingChange)| RatingChange {
            game: change.game.filter(|id| found.contains(id)),
            ..change
        };
        Ok(page.cut(fetched, |&(position, _)| position).map(shown))
    }

    async fn leaderboard(
        &self,
        ruleset: Ruleset,
        kind: Option<UserKind>,
        page: PageRequest<Place>,
    ) -> Result<Page<(User, Ranked)>, RatingError> {
        let below = page.cursor.unwrap_or(Place::TOP);
        let rows = page.cut(store::ranking::page(&self.db, ruleset, kind, below, page.to_fetch()).await?, Place::of);
        let names = self.accounts.directory.names(rows.items.iter().map(|it| it.row.user_id), None).await?;
        Ok(rows.map(|it| (names(it.row.user_id), it)))
    }
}
