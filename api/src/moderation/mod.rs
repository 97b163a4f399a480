//! What administrators do. `accounts` changes the account and keeps the log; a suspension is then a departure.

pub mod routes;
mod site;
mod users;

use std::sync::Arc;

use crate::{
    accounts::Accounts, chat::Chat, departures::Departures, platform::db::Db, reports::Reports, setups::Setups,
};

pub struct Moderation {
    pub db: Db,
    pub accounts: Arc<Accounts>,
    pub setups: Arc<Setups>,
    pub chat: Arc<Chat>,
    pub reports: Arc<Reports>,
    pub departures: Arc<Departures>,
}
