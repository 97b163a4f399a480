//! An account's games as lists show them, and its notices.

use std::sync::Arc;

use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{
    Sockets,
    messages::{NoticeMessage, SummaryMessage},
};
use crate::{
    accounts::{Caller, Scope, Visitor},
    chat::Listener,
    follow::my_games::{MyGames, Write},
    http::{ApiResult, Feed, Message},
    live::{Subscription, Topic},
    tournaments::Notice,
};

pub(super) struct MeFeed {
    sockets: Arc<Sockets>,
    caller: Uuid,
    games: MyGames,
    subscription: Subscription,
    has_notices: bool,
    has_chat: bool,
    since: Timestamp,
    /// The latest notice of each tournament.
    told: Vec<Notice>,
    chat: Listener,
}

impl MeFeed {
    pub(super) async fn open(sockets: Arc<Sockets>, caller: Caller) -> ApiResult<Self> {
        let mut subscription = sockets.follow.hub.subscribe(Topic::Notices(caller.id));
        if Visitor::from(caller).has(Scope::Chat) {
            subscription.add(Topic::Chat(caller.id));
        }
        let since = sockets.follow.db.now();
        let write: Write = |_, summary, _, _| Message::frame(&SummaryMessage { game: &summary });
        let (games, chat) =
            (MyGames::open(sockets.follow.clone(), caller, None, write).await?, Listener::new(caller.id, since));
        Ok(Self {
            sockets,
            caller: caller.id,
            games,
            subscription,
            has_notices: false,
            has_chat: false,
            since,
            told: Vec::new(),
            chat,
        })
    }

    async fn read_notices(&mut self) -> ApiResult<Vec<NoticeMessage>> {
        let notices = self.sockets.tournaments.notices(self.caller, self.since).await?;
        let new = notices.iter().filter(|notice| !self.told.contains(notice)).map(Into::into).collect();
        (self.told, self.has_notices) = (notices, false);
        Ok(new)
    }

    async fn read_chat(&mut self) -> ApiResult<Vec<NoticeMessage>> {
        let lines = self.sockets.chat.news(&mut self.chat).await?;
        self.has_chat = false;
        Ok(lines.into_iter().map(Into::into).collect())
    }
}

impl Feed for MeFeed {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        let notices = match self {
            Self { has_notices: true, .. } => Box::pin(self.read_notices()).await?,
            Self { has_chat: true, .. } => Box::pin(self.read_chat()).await?,
            _ => return self.games.read().await,
        };
        notices.iter().map(Message::frame).collect::<ApiResult<_>>().map(Some)
    }

    async fn wait(&mut self) {
        if self.has_chat {
            return;
        }
        tokio::select! {
            biased;
            changes = self.subscription.changes() => for (topic, _) in changes {
                *(if topic == Topic::Chat(self.caller) { &mut self.has_chat } else { &mut self.has_notices }) = true;
            },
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
