//! A game's events as they happen.

use std::{convert::identity, sync::Arc};

use actix_web::HttpResponse;
use stratego_engine::{SeenEvent, Status, User, UserKind};
use uuid::Uuid;

use crate::{
    accounts::Visitor,
    games::Games,
    http::{ApiResult, Feed, Message, event_stream},
    live::{Subscription, Topic},
    platform::{deadline, lanes::Lane},
};

/// Bounds what a stream holds while it catches up.
const EVENTS_AT_ONCE: u32 = 256;

impl Games {
    /// The events after `sent`. `None` if the game is finished and there are none.
    pub(in crate::games) async fn stream_game(
        self: Arc<Self>,
        id: Uuid,
        visitor: Visitor,
        sent: u32,
    ) -> ApiResult<Option<HttpResponse>> {
        let subscription = self.hub.subscribe(Topic::Game(id));
        let snapshot = self.read(id, visitor.id).await?;
        if snapshot.header().status == Status::Finished && sent >= snapshot.header().version {
            return Ok(None);
        }
        let (limits, credential) = (self.limits.clone(), visitor.credential(&self.accounts));
        let feed = GameFeed { games: self, id, visitor, subscription, sent, version: 0, status: Status::Waiting };
        event_stream(&limits, credential, feed).map(Some)
    }
}

struct GameFeed {
    games: Arc<Games>,
    id: Uuid,
    visitor: Visitor,
    subscription: Subscription,
    /// The `seq` that the client has had.
    sent: u32,
    /// The game as it was last read.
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
            self.subscription.changes().await;
        }
    }

    async fn keep_alive(&mut self) -> ApiResult<()> {
        if self.status == Status::Waiting {
            self.games.read(self.id, self.visitor.id).await?;
        }
        Ok(())
    }
}

impl GameFeed {
    /// The usual news, a single move, comes from the cache without a query. Only committed games are cached, and who
    /// may see a game in play never changes.
    async fn next_move(&self) -> ApiResult<Option<Message>> {
        let (games, seq) = (&self.games, self.sent.saturating_add(1));
        if self.status != Status::Playing
            || self.sent != self.version
            || self.subscription.highest_version() != i64::from(seq)
        {
            return Ok(None);
        }
        let current = || games.cache.get(self.id).filter(|cached| cached.version() >= seq);
        let cached = match current() {
            Some(cached) => cached,
            None => {
                let fetching = deadline::bounded(async {
                    let _turn = games.fetches.lock((self.id, Lane::current())).await;
                    match current() {
                        Some(cached) => Ok(cached),
                        None => games.read(self.id, self.visitor.id).await.map(|snapshot| snapshot.cached),
                    }
                });
                Box::pin(fetching).await?
            }
        };
        let (header, Some([entry])) = (cached.game.header(), cached.after(self.sent)) else { return Ok(None) };
        if entry.event.played().is_none() {
            return Ok(None);
        }
        let viewer = self.visitor.id.and_then(|id| header.side_of(id));
        if let Some(shared) = cached.for_spectators.get().filter(|_| viewer.is_none()) {
            return Ok(Some(shared.clone()));
        }
        // A move names nobody.
        let own =
            message(&cached.game.seen(seq, entry, viewer, |id| User::new(Some(id), String::new(), UserKind::Guest)))?;
        Ok(Some(if viewer.is_none() { cached.for_spectators.get_or_init(|| own).clone() } else { own }))
    }

    async fn read_on(&mut self) -> ApiResult<Vec<Message>> {
        let snapshot = self.games.read(self.id, self.visitor.id).await?;
        let events = self.games.events(&snapshot, self.visitor.id, self.sent, EVENTS_AT_ONCE, identity).await?;
        (self.version, self.status) = (snapshot.header().version, snapshot.header().status);
        self.sent = events.last().map_or(self.sent, |event| event.seq);
        events.iter().map(message).collect()
    }
}

fn message(event: &SeenEvent) -> ApiResult<Message> {
    Message::new(event.seq, event.happening.name(), event)
}
