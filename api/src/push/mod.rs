//! Web Push: waking a device that has no connection to the server.
//!
//! A message is queued by the transaction that causes it, and sent by a job. Those about a game's stage are queued by
//! a trigger, and those about a turn by the game's watch.

mod delivery;
mod error;
pub mod routes;
mod services;
mod store;
mod subscriptions;
mod turns;

use std::sync::Arc;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};

pub use services::PushServices;
pub use store::messages::queue_for_tournament;

use crate::{
    accounts::Accounts,
    games::Games,
    http::limits::Limits,
    platform::{db::Db, jobs::Jobs},
};

/// The variants' names are stored in the database, so they must not change.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PushKind {
    Invitation,
    GameStarted,
    YourTurn,
    LowTime,
    GameOver,
    RoundStarted,
    CheckIn,
}

pub struct Push {
    pub db: Db,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub limits: Arc<Limits>,
    pub services: PushServices,
}

impl Push {
    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.spawn("push_turns", turns::Watching(self.clone()));
        jobs.spawn("push", delivery::Delivery(self.clone()));
    }
}
