//! A game as one viewer sees it, and then the differences between that viewer's views.

use std::sync::Arc;

use stratego_engine::{Status, View};
use uuid::Uuid;

use super::messages::{ChangeMessage, GameMessage};
use crate::{
    follow::Follow,
    games::Viewer,
    http::{ApiResult, Feed, Message},
    live::{Subscription, Topic},
};

pub(super) struct GameChanges {
    follow: Arc<Follow>,
    id: Uuid,
    viewer: Viewer,
    subscription: Subscription,
    /// The highest version that it has been woken for.
    heard: i64,
    /// Whether it has been woken for something beside the log.
    has_new_details: bool,
    /// What the client has.
    sent: Option<View>,
}

impl GameChanges {
    pub(super) fn new(follow: Arc<Follow>, id: Uuid, viewer: Viewer) -> Self {
        let mut subscription = follow.hub.subscribe(Topic::Game(id));
        subscription.add(Topic::Details(id));
        Self { follow, id, viewer, subscription, heard: 0, has_new_details: false, sent: None }
    }

    fn status(&self) -> Option<Status> {
        self.sent.as_ref().map(|sent| sent.summary.status)
    }

    fn has_news(&self) -> bool {
        self.sent.as_ref().is_none_or(|View { summary, .. }| {
            // Before play, the only detail is a player's own draft.
            let shows_details = summary.status > Status::Setup || summary.you.is_some();
            self.heard > summary.version.into() || self.has_new_details && shows_details
        })
    }
}

impl Feed for GameChanges {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        let snapshot = match self.status() {
            Some(Status::Playing) if !self.has_new_details => {
                self.follow.in_play(self.id, self.viewer.account, self.heard).await?
            }
            _ => Box::pin(self.follow.games.read_as(self.id, self.viewer)).await?,
        };
        let view = self.follow.games.view(&snapshot, self.viewer).await?;
        let message = match &self.sent {
            None => Some(Message::frame(&GameMessage { game: (&view).into() })?),
            Some(sent) if *sent == view => None,
            Some(sent) => {
                let (set, squares) = view.since(sent);
                Some(Message::frame(&ChangeMessage { game: self.id, set, squares })?)
            }
        };
        (self.heard, self.has_new_details, self.sent) = (0, false, Some(view));
        Ok(Some(message.into_iter().collect()))
    }

    async fn wait(&mut self) {
        while !self.has_news() {
            for (topic, version) in self.subscription.changes().await {
                self.heard = self.heard.max(version);
                self.has_new_details |= topic == Topic::Details(self.id);
            }
        }
    }

    /// Keeps the caller's seek alive.
    async fn keep_alive(&mut self) -> ApiResult<()> {
        if self.status() == Some(Status::Waiting) {
            self.follow.games.read_as(self.id, self.viewer).await?;
        }
        Ok(())
    }
}
