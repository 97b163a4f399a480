//! Finished games: replaying them, analysing them, and summing up their setups.

mod analysis;
mod error;
pub mod explorer;
mod replay;
pub mod routes;

use std::sync::Arc;

use tokio::sync::Notify;

use crate::{
    accounts::Accounts,
    games::Games,
    http::limits::Limits,
    platform::{db::Db, jobs::Jobs},
};
pub use analysis::queue_length;
use analysis::{Analysing, Places};
use error::{StudyError, StudyResult};
use explorer::Counting;

pub struct Study {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
    analysis_places: Places,
    analysis_is_asked_for: Notify,
}

impl Study {
    pub fn new(db: Db, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self { analysis_places: Places::default(), analysis_is_asked_for: Notify::new(), db, accounts, games, limits }
    }

    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.spawn("analyses", Analysing(self.clone()));
        jobs.spawn("explorer", Counting::new(self.db.clone(), self.games.clone()));
    }
}
