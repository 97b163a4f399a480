//! Following games as they change, by a socket, a stream or a long poll. Each subscribes, reads, and waits to be woken.

mod game_stream;
mod latest;
mod long_poll;
mod missed_notifications;
mod my_games;
pub mod routes;
pub mod socket;

use std::{sync::Arc, time::Duration};

use uuid::Uuid;

use crate::{
    accounts::Accounts,
    games::Games,
    http::limits::Limits,
    live::Hub,
    platform::{KeyedMutex, db::Db, jobs::Jobs, lanes::Lane},
};

pub struct Follow {
    db: Db,
    hub: Hub,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
    /// Lets just one of a game's followers fetch a move made on another server. The others then find it in the cache.
    fetches: KeyedMutex<(Uuid, Lane)>,
}

impl Follow {
    pub fn new(db: Db, hub: Hub, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self { db, hub, accounts, games, limits, fetches: KeyedMutex::default() }
    }

    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.for_play().every("missed_notifications", Duration::from_secs(1), self, missed_notifications::look_for);
    }
}
