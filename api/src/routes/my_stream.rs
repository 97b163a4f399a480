//! All of a user's games on one stream.
//!
//! Finished games get positions in the order of commits. An event's id is a position up to which the client has had
//! all of its games, so any server can tell what it has missed.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use actix_web::{HttpRequest, HttpResponse, get};
use futures_util::future::join_all;
use stratego_engine::Status;
use uuid::Uuid;

use super::http::{Caller, Feed, Message, Services, ViewJson, event_stream, header_text};
use crate::{
    error::{Answer, Code, Problem},
    games::is_seek,
    live::{Subscription, Topic},
};

/// Bounds what a stream holds while it catches up.
const GAMES_AT_ONCE: usize = 16;
const LISTED_AT_ONCE: usize = 200;

/// Stream my games
///
/// Server-Sent Events named `game`, whose `data` is a `Game`: on connecting all unfinished ones, then each that changes.
/// A game can come twice, so keep the highest `version`. The stream ends when the token expires or is revoked.
#[utoipa::path(
    operation_id = "stream_my_games", tag = "following", security(("bearer" = [])),
    params(("Last-Event-ID" = Option<String>, Header, nullable = false, description = "Also sends the games that have finished since this event.", example = "41")),
    responses((status = 200, description = "The stream.", content_type = "text/event-stream", body = String,
        example = "id: 41\nevent: game\ndata: {\"id\":\"6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21\",\"status\":\"playing\",…}\n\n")),
    extensions(("x-errors" = json!([Code::QuotaExceeded]))),
)]
#[get("/me/stream")]
pub async fn stream(services: Services, caller: Caller, request: HttpRequest) -> Answer<HttpResponse> {
    let resumed = header_text(&request, "last-event-id").map(|id| id.parse::<i64>()).transpose();
    let resumed = resumed.map_err(|_| Problem::invalid("Last-Event-ID is not an id that this stream gave out."))?;
    let subscription = services.hub.subscribe(Topic::User(caller.id));
    let latest = services.db.activity(&[caller.id]).await?.pop().map_or(0, |(_, position, _)| position);
    let position = resumed.map_or(latest, |resumed| resumed.min(latest));
    let mut feed = MyFeed {
        caller: caller.id,
        subscription,
        position,
        should_list: true,
        queue: VecDeque::new(),
        sent: HashMap::new(),
    };
    if resumed.is_none() {
        feed.pass_over_finished(&services).await?;
    }
    event_stream(services, caller.into(), feed)
}

struct MyFeed {
    caller: Uuid,
    subscription: Subscription,
    position: i64,
    should_list: bool,
    /// Games to look at, with their positions if they have any.
    queue: VecDeque<(Uuid, Option<i64>)>,
    /// The games that are watched, which are those without a position.
    sent: HashMap<Uuid, Sent>,
}

#[derive(Default)]
struct Sent {
    version: u32,
    is_seek: bool,
}

impl MyFeed {
    /// A game that has only just finished has no position yet, and would pass for news.
    async fn pass_over_finished(&mut self, services: &Services) -> Answer<()> {
        let finished = services.db.finished_since(self.caller, self.position).await?;
        self.sent.extend(finished.into_iter().map(|id| (id, Sent { version: u32::MAX, is_seek: false })));
        Ok(())
    }

    async fn list(&mut self, services: &Services) -> Answer<()> {
        let games = services.db.games_since(self.caller, self.position, LISTED_AT_ONCE as i64).await?;
        self.should_list = games.iter().filter(|(_, position)| position.is_some()).count() == LISTED_AT_ONCE;
        for (id, position) in games {
            if position.is_some() {
                self.queue.push_back((id, position));
            } else if let Entry::Vacant(unsent) = self.sent.entry(id) {
                unsent.insert(Sent::default());
                self.subscription.add(Topic::Game(id));
                self.queue.push_back((id, None));
            }
        }
        Ok(())
    }
}

impl Feed for MyFeed {
    async fn read(&mut self, services: &Services) -> Answer<Option<Vec<Message>>> {
        if self.should_list && self.queue.is_empty() {
            self.list(services).await?;
        }
        // All that can fail comes first, so that an error changes nothing.
        let views = self.queue.iter().take(GAMES_AT_ONCE).map(async |&(id, _)| {
            let snapshot = services.games.read(id, Some(self.caller)).await?;
            Ok((services.games.view(&snapshot, Some(self.caller)).await?, is_seek(snapshot.header())))
        });
        let views: Vec<Answer<_>> = join_all(views).await;
        if let Some(problem) =
            views.iter().filter_map(|view| view.as_ref().err()).find(|problem| problem.code == Code::Unavailable)
        {
            return Err(problem.clone());
        }
        let mut messages = Vec::new();
        for ((id, position), view) in self.queue.drain(..views.len()).zip(views) {
            let before = self.sent.remove(&id).unwrap_or_default();
            self.position = position.unwrap_or(self.position);
            // A corrupt game fails alone.
            let Ok((view, is_seek)) = view else { continue };
            if view.summary.version > before.version {
                messages.push(Message::new(self.position, "game", &ViewJson::from(&view))?);
            }
            if position.is_none() {
                self.sent.insert(id, Sent { version: view.summary.version.max(before.version), is_seek });
            }
            if view.summary.status == Status::Finished {
                self.subscription.remove(Topic::Game(id));
            }
        }
        Ok(Some(messages))
    }

    async fn wait(&mut self) {
        if self.queue.is_empty() && !self.should_list {
            for topic in self.subscription.changes().await {
                match topic {
                    Topic::Game(id) if self.sent.contains_key(&id) => self.queue.push_back((id, None)),
                    Topic::Game(_) => {}
                    Topic::User(_) => self.should_list = true,
                }
            }
        }
    }

    async fn still_here(&mut self, services: &Services) -> Answer<()> {
        for (&id, _) in self.sent.iter().filter(|(_, sent)| sent.is_seek) {
            services.games.read(id, Some(self.caller)).await?;
        }
        Ok(())
    }
}
