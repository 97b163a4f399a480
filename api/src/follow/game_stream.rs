//! A game's events as they happen.

use std::{convert::identity, sync::Arc};

use actix_web::HttpResponse;
use stratego_engine::{SeenEvent, Status};
use uuid::Uuid;

use super::Follow;
use crate::{
    accounts::Visitor,
    http::{ApiResult, Feed, Message, event_stream},
    live::{Subscription, Topic},
};

/// Bounds what a stream holds while it catches up.
const EVENTS_AT_ONCE: u32 = 256;

impl Follow {
    /// The events after `sent`. `None` if the game is finished and there are none.
    pub(super) async fn stream_game(
        self: Arc<Self>,
        id: Uuid,
        visitor: Visitor,
        sent: u32,
    ) -> ApiResult<Option<HttpResponse>> {
        let subscription = self.hub.subscribe(Topic::Game(id));
        let snapshot = self.games.read_as(id, visitor.into()).await?;
        if snapshot.header().status == Status::Finished && sent >= snapshot.header().version {
            return Ok(None);
        }
        let (limits, credential) = (self.limits.clone(), visitor.credential(&self.accounts));
        let feed =
            GameFeed { follow: self, id, visitor, subscription, sent, heard: 0, version: 0, status: Status::Waiting };
        event_stream(&limits, credential, feed).map(Some)
    }
}

struct GameFeed {
    follow: Arc<Follow>,
    id: Uuid,
    visitor: Visitor,
    subscription: Subscription,
    /// The `seq` that the client has had.
    sent: u32,
    /// The highest version that it has been woken for.
    heard: i64,
    /// The game's version and status when it was last read.
    version: u32,
    status: Status,
}

impl Feed for GameFeed {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        if self.status == Status::Finished && self.sent >= self.version {
            return Ok(None);
        }
        if let Some(message) = self.next_move().await? {
            (self.sent, self.version) = (self.sent + 1, self.sent + 1);
            return Ok(Some(vec![message]));
        }
        Box::pin(self.read_on()).await.map(Some)
    }

    async fn wait(&mut self) {
        if self.status != Status::Finished && self.sent >= self.version {
            let changes = self.subscription.changes().await;
            self.heard = changes.into_iter().fold(self.heard, |highest, (_, version)| highest.max(version));
        }
    }

    async fn keep_alive(&mut self) -> ApiResult<()> {
        if self.status == Status::Waiting {
            self.follow.games.read_as(self.id, self.visitor.into()).await?;
        }
        Ok(())
    }
}

impl GameFeed {
    /// The next event, if all that is new is one move.
    async fn next_move(&self) -> ApiResult<Option<Message>> {
        if self.status != Status::Playing || self.sent != self.version || self.heard != i64::from(self.sent) + 1 {
            return Ok(None);
        }
        let snapshot = self.follow.in_play(self.id, self.visitor.id, self.heard).await?;
        snapshot.last_move_after(self.sent, self.visitor.into(), message)
    }

    async fn read_on(&mut self) -> ApiResult<Vec<Message>> {
        let snapshot = self.follow.games.read_as(self.id, self.visitor.into()).await?;
        let events =
            self.follow.games.events(&snapshot, self.visitor.into(), self.sent, EVENTS_AT_ONCE, identity).await?;
        (self.version, self.status) = (snapshot.header().version, snapshot.header().status);
        self.sent = events.last().map_or(self.sent, |event| event.seq);
        events.iter().map(message).collect()
    }
}

fn message(event: &SeenEvent) -> ApiResult<Message> {
    Message::event(event.seq, event.happening.name(), event)
}
