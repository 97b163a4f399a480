//! An account's games as lists show them, and its notices.

use std::sync::Arc;

use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{Sockets, messages::SummaryMessage};
use crate::{
    follow::my_games::{MyGames, Write},
    http::{ApiResult, Feed, Message},
    live::{Subscription, Topic},
    tournaments::Notice,
};

pub(super) struct MeFeed {
    sockets: Arc<Sockets>,
    caller: Uuid,
    games: MyGames,
    notices: Subscription,
    has_notices: bool,
    since: Timestamp,
    /// The latest notice of each tournament.
    told: Vec<Notice>,
}

impl MeFeed {
    pub(super) async fn open(sockets: Arc<Sockets>, caller: Uuid) -> ApiResult<Self> {
        let (notices, since) = (sockets.follow.hub.subscribe(Topic::Notices(caller)), sockets.follow.db.now());
        let write: Write = |_, summary, _, _| Message::frame(&SummaryMessage { game: &summary });
        let games = MyGames::open(sockets.follow.clone(), caller, None, write).await?;
        Ok(Self { sockets, caller, games, notices, has_notices: false, since, told: Vec::new() })
    }
}

impl Feed for MeFeed {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        if !self.has_notices {
            return self.games.read().await;
        }
        let notices = Box::pin(self.sockets.tournaments.notices(self.caller, self.since)).await?;
        let messages = notices
            .iter()
            .filter(|notice| !self.told.contains(notice))
            .map(Message::frame)
            .collect::<ApiResult<_>>()?;
        (self.told, self.has_notices) = (notices, false);
        Ok(Some(messages))
    }

    async fn wait(&mut self) {
        tokio::select! {
            biased;
            _ = self.notices.changes() => self.has_notices = true,
            () = self.games.wait() => {}
        }
    }

    fn has_more(&self) -> bool {
        self.games.has_more()
    }

    async fn keep_alive(&mut self) -> ApiResult<()> {
        self.games.keep_alive().await
    }
}
