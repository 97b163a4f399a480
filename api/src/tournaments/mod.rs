//! Tournaments. Every change to one is a transaction that first locks its row, so any server may make it.

mod arbiters;
pub mod audit;
mod create;
mod departures;
mod entries;
mod error;
mod log;
mod names;
mod new_tournament;
mod notices;
mod roster;
mod rounds;
pub mod routes;
mod settings;
mod show;
mod spreadsheet;
mod standings;
mod store;
mod system;
mod tournament;
mod upkeep;
mod view;

use std::sync::Arc;

use diesel_async::{AnsiTransactionManager, TransactionManager};

pub use notices::Notice;
pub use view::TournamentView;

use crate::{
    accounts::Accounts,
    games::Games,
    http::limits::Limits,
    live::Hub,
    platform::db::{Connection, Db},
};
use error::{TournamentError, TournamentResult};
use system::Entry;
use tournament::{EndCause, Status, Tournament};

pub struct Tournaments {
    db: Db,
    hub: Hub,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
}

impl Tournaments {
    pub fn new(db: Db, hub: Hub, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self { db, hub, accounts, games, limits }
    }

    /// Does `work` in a transaction, which a refusal rolls back too.
    async fn transaction<T>(
        &self,
        work: impl AsyncFnOnce(&mut Connection) -> TournamentResult<T>,
    ) -> TournamentResult<T> {
        let running = self.db.run(async |connection| {
            AnsiTransactionManager::begin_transaction(connection).await?;
            match work(connection).await {
                Ok(done) => AnsiTransactionManager::commit_transaction(connection).await.map(|()| Ok(done)),
                Err(error) => {
                    AnsiTransactionManager::rollback_transaction(connection).await?;
                    // The pool must see the database's errors, to tell a broken connection or a full disk.
                    if let TournamentError::Query(error) = error { Err(error) } else { Ok(Err(error)) }
                }
            }
        });
        running.await?
    }
}
