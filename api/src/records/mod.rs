//! Games as files: imports, archives of them, and exports.

pub mod archives;
mod error;
mod exports;
mod imports;
mod labels;
pub mod routes;

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::{accounts::Accounts, games::Games, http::limits::Limits, platform::db::Db};
use error::{RecordError, RecordResult};

pub struct Records {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
    /// Limits how many archives are unpacked at once, since each takes memory.
    unpacking: Arc<Semaphore>,
}

impl Records {
    pub fn new(db: Db, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self { db, accounts, games, limits, unpacking: Arc::new(Semaphore::new(archives::MOST_UNPACKED)) }
    }
}
