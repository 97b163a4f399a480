//! The games that anyone may join. A server reads them once a second for all its followers, while it has any.

use std::sync::Arc;

use stratego_engine::{Seat, Side, Summary};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};
use uuid::Uuid;

use super::{PAUSE, Sockets, messages::LobbyMessage};
use crate::{
    games::Games,
    http::{ApiResult, Feed, Message},
    platform::{ServerError, ServerResult},
};

#[derive(Default)]
pub(super) struct SharedLobby(watch::Sender<Option<Arc<Lobby>>>);

struct Lobby {
    /// From before the reading, so that a follower never goes back to an older lobby.
    read_at: Instant,
    games: Vec<Summary>,
    /// For all who have no seat in any of the games.
    message: Message,
}

impl Lobby {
    async fn read(games: &Games) -> ServerResult<Arc<Self>> {
        let (read_at, games) = (Instant::now(), games.open_to_all().await?);
        let message = Message::frame(&LobbyMessage { games: &games }).map_err(ServerError::internal)?;
        Ok(Arc::new(Self { read_at, games, message }))
    }

    fn message_for(&self, caller: Option<Uuid>) -> ApiResult<Message> {
        let is_callers =
            |seat: &Option<Seat>| caller.is_some() && seat.as_ref().is_some_and(|seat| seat.user.id == caller);
        let side = |Summary { players, .. }: &Summary| {
            [(&players.red, Side::Red), (&players.blue, Side::Blue)]
                .into_iter()
                .find(|(seat, _)| is_callers(seat))
                .map(|(_, side)| side)
        };
        if self.games.iter().all(|game| side(game).is_none()) {
            return Ok(self.message.clone());
        }
        let games: Vec<Summary> = self.games.iter().map(|game| Summary { you: side(game), ..game.clone() }).collect();
        Message::frame(&LobbyMessage { games: &games })
    }
}

impl SharedLobby {
    pub(super) async fn refresh(&self, games: &Games) -> ServerResult<()> {
        if !self.0.is_closed() {
            self.0.send_replace(Some(Lobby::read(games).await?));
        }
        Ok(())
    }
}

pub(super) struct LobbyFeed {
    sockets: Arc<Sockets>,
    caller: Option<Uuid>,
    shared: watch::Receiver<Option<Arc<Lobby>>>,
    /// The lobby that the client has, and when that was sent.
    sent: Option<(Arc<Lobby>, Instant)>,
}

impl LobbyFeed {
    pub(super) fn new(sockets: Arc<Sockets>, caller: Option<Uuid>) -> Self {
        Self { shared: sockets.lobby.0.subscribe(), sockets, caller, sent: None }
    }
}

impl Feed for LobbyFeed {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        let shared = self.shared.borrow_and_update().clone();
        let lobby = match (&self.sent, shared) {
            (None, _) => Lobby::read(&self.sockets.follow.games).await?,
            (Some((sent, _)), Some(shared)) if shared.read_at > sent.read_at && shared.message != sent.message => {
                shared
            }
            _ => return Ok(Some(Vec::new())),
        };
        let message = lobby.message_for(self.caller)?;
        self.sent = Some((lobby, Instant::now()));
        Ok(Some(vec![message]))
    }

    async fn wait(&mut self) {
        if let Some((_, sent_at)) = self.sent {
            sleep_until(sent_at + PAUSE).await;
        }
        drop(self.shared.changed().await);
    }
}
