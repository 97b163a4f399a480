//! The socket: one connection for all that a client follows, and for its moves.
//!
//! Each request and each topic is a task of its own. So none waits for another, and a client that does not read holds no
//! game's lock.

mod game_feed;
mod lobby_feed;
mod me_feed;
mod messages;
mod moves;
mod requests;
pub mod routes;
mod session;
mod topics;
mod watched;

use std::{sync::Arc, time::Duration};

use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};

use super::Follow;
use crate::{
    chat::Chat,
    platform::{jobs::Jobs, metrics},
    study::Study,
    tournaments::Tournaments,
};

/// The shortest time between two messages of a topic that is sent whole.
const PAUSE: Duration = Duration::from_secs(1);

pub struct Sockets {
    follow: Arc<Follow>,
    tournaments: Arc<Tournaments>,
    study: Arc<Study>,
    chat: Arc<Chat>,
    open: Gauge,
    lobby: lobby_feed::SharedLobby,
    answered: Family<[(&'static str, &'static str); 2], Counter>,
}

impl Sockets {
    pub fn new(follow: Arc<Follow>, tournaments: Arc<Tournaments>, study: Arc<Study>, chat: Arc<Chat>) -> Self {
        let answered = metrics::register("socket_requests", "Requests answered on sockets", Family::default());
        let open = metrics::register("open_sockets", "Sockets that are open", Gauge::default());
        Self { follow, tournaments, study, chat, open, lobby: Default::default(), answered }
    }

    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.every("lobby", PAUSE, self, async |sockets| sockets.lobby.refresh(&sockets.follow.games).await);
    }
}
