//! Finished games: replaying, analysing and summing them up, taking them out as records, and bringing in others.

mod analysis;
pub mod archives;
mod error;
pub mod explorer;
mod exports;
mod imports;
mod replay;
pub mod routes;
mod store;

use std::sync::Arc;

use tokio::sync::{Notify, Semaphore};

use crate::{
    accounts::Accounts,
    games::Games,
    http::limits::Limits,
    platform::{db::Db, jobs::Jobs},
};
use analysis::{Analysing, Places};
use error::{StudyError, StudyResult};
use explorer::Counting;

pub struct Study {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
    analysis_places: Places,
    /// Each archive that is being unpacked takes memory.
    unpacking: Arc<Semaphore>,
    analysis_is_asked_for: Notify,
}

impl Study {
    pub fn new(db: Db, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self {
            analysis_places: Places::default(),
            unpacking: Arc::new(Semaphore::new(archives::MOST_UNPACKED)),
            analysis_is_asked_for: Notify::new(),
            db,
            accounts,
            games,
            limits,
        }
    }

    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.spawn("analyses", Analysing(self.clone()));
        jobs.spawn("explorer", Counting::new(self.db.clone(), self.games.clone()));
    }
}
