//! How two players meet: creating and joining games, invitations, quick pairing, rematches and practice.

mod create;
mod error;
mod invitations;
mod new_game;
mod pairing;
mod practice;
mod rematch;
pub mod routes;
mod seats;
mod settings;

use std::sync::Arc;

pub use new_game::{ClockChoice, playable};
pub use settings::{InvalidSettings, time_control};

use crate::{accounts::Accounts, games::Games, http::limits::Limits, platform::db::Db};
use error::{LobbyError, LobbyResult};

pub struct Lobby {
    db: Db,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    limits: Arc<Limits>,
    seekers: pairing::Queue,
}

impl Lobby {
    pub fn new(db: Db, accounts: Arc<Accounts>, games: Arc<Games>, limits: Arc<Limits>) -> Self {
        Self { db, accounts, games, limits, seekers: pairing::Queue::default() }
    }
}
