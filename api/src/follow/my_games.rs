//! All of a user's games in one feed.
//!
//! Finished games get positions in the order of commits. An event's id is a position up to which the client has had
//! all of its games, so any server can tell what it has missed.

use std::{
    collections::{HashMap, VecDeque, hash_map::Entry},
    sync::Arc,
};

use actix_web::HttpResponse;
use futures_util::future::join_all;
use stratego_engine::{Status, Summary, View};
use uuid::Uuid;

use super::Follow;
use crate::{
    accounts::{Caller, Visitor},
    games::{Snapshot, ViewJson, Viewer, activity, is_seek},
    http::{ApiResult, Code, Feed, Message, event_stream},
    live::{Subscription, Topic},
};

/// Bounds what a stream holds while it catches up.
const GAMES_AT_ONCE: usize = 16;
const LISTED_AT_ONCE: usize = 200;

impl Follow {
    /// `resumed` is the id of the last event that the client has had.
    pub(super) async fn stream_mine(self: Arc<Self>, caller: Caller, resumed: Option<i64>) -> ApiResult<HttpResponse> {
        let write: Write = |position, summary, snapshot, viewer| {
            Message::event(position, "game", &ViewJson::from(&View { summary, table: snapshot.table(viewer)? }))
        };
        let feed = MyGames::open(self.clone(), caller, resumed, write).await?;
        event_stream(&self.limits, Visitor::from(caller).credential(&self.accounts), feed)
    }
}

/// Makes the message for a game. It is given the feed's position first, and the viewer last.
pub(super) type Write = fn(i64, Summary, &Snapshot, Viewer) -> ApiResult<Message>;

pub(super) struct MyGames {
    follow: Arc<Follow>,
    caller: Uuid,
    viewer: Viewer,
    write: Write,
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
    /// The version that the feed was last woken for.
    heard: i64,
    is_in_play: bool,
    /// Whether the client has had the game's rating changes, which arrive without a new version.
    is_counted: bool,
}

impl MyGames {
    pub(super) async fn open(
        follow: Arc<Follow>,
        caller: Caller,
        resumed: Option<i64>,
        write: Write,
    ) -> ApiResult<Self> {
        let (caller, viewer) = (caller.id, Visitor::from(caller).into());
        let subscription = follow.hub.subscribe(Topic::User(caller));
        let latest = activity::of_users(&follow.db, &[caller]).await?.pop().map_or(0, |(_, position, _)| position);
        let (position, queue, sent) =
            (resumed.map_or(latest, |resumed| resumed.min(latest)), VecDeque::new(), HashMap::new());
        let mut feed = Self { follow, caller, viewer, write, subscription, position, should_list: true, queue, sent };
        if resumed.is_none() {
            feed.pass_over_finished().await?;
        }
        Ok(feed)
    }

    /// Marks games that have just finished as sent. They have no position yet, and would otherwise be sent as news.
    async fn pass_over_finished(&mut self) -> ApiResult<()> {
        let finished = activity::finished_since(&self.follow.db, self.caller, self.position).await?;
        self.sent.extend(finished.into_iter().map(|id| (id, Sent { version: u32::MAX, ..Sent::default() })));
        Ok(())
    }

    async fn list(&mut self) -> ApiResult<()> {
        let games = activity::games_since(&self.follow.db, self.caller, self.position, LISTED_AT_ONCE as i64).await?;
        self.should_list = games.iter().filter(|(_, position, _)| position.is_some()).count() == LISTED_AT_ONCE;
        for (id, position, is_from_archive) in games {
            if is_from_archive {
                self.position = position.filter(|_| self.queue.is_empty()).unwrap_or(self.position);
            } else if position.is_some() {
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

impl Feed for MyGames {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        if self.should_list && self.queue.is_empty() {
            self.list().await?;
        }
        // All that can fail comes first, so that an error changes nothing.
        let views = self.queue.iter().take(GAMES_AT_ONCE).map(async |&(id, position)| {
            let snapshot = match self.sent.get(&id).filter(|sent| sent.is_in_play && position.is_none()) {
                Some(sent) => self.follow.in_play(id, Some(self.caller), sent.heard).await?,
                None => self.follow.games.read_as(id, self.viewer).await?,
            };
            Ok((self.follow.games.summary(&snapshot, self.viewer).await?, snapshot))
        });
        let views: Vec<ApiResult<_>> = join_all(views).await;
        if let Some(problem) =
            views.iter().filter_map(|view| view.as_ref().err()).find(|problem| problem.code == Code::Unavailable)
        {
            return Err(problem.clone());
        }
        let mut messages = Vec::new();
        for ((id, position), view) in self.queue.drain(..views.len()).zip(views) {
            let before = self.sent.remove(&id).unwrap_or_default();
            self.position = position.unwrap_or(self.position);
            // A damaged game is skipped, and the stream goes on.
            let Ok((summary, snapshot)) = view else { continue };
            let (version, status) = (summary.version, summary.status);
            let seats = [&summary.players.red, &summary.players.blue];
            let is_counted = seats.into_iter().flatten().any(|seat| seat.rating.is_some_and(|it| it.change.is_some()));
            if version > before.version || is_counted && !before.is_counted {
                messages.extend((self.write)(self.position, summary, &snapshot, self.viewer).ok());
            }
            if position.is_none() {
                self.sent.insert(
                    id,
                    Sent {
                        version: version.max(before.version),
                        is_seek: is_seek(snapshot.header()),
                        heard: before.heard,
                        is_in_play: status == Status::Playing,
                        is_counted,
                    },
                );
            }
            if status == Status::Finished {
                self.subscription.remove(Topic::Game(id));
            }
        }
        Ok(Some(messages))
    }

    async fn wait(&mut self) {
        if !self.has_more() {
            for (topic, version) in self.subscription.changes().await {
                match topic {
                    Topic::Game(id) if let Some(sent) = self.sent.get_mut(&id) => {
                        sent.heard = version;
                        self.queue.push_back((id, None));
                    }
                    Topic::User(_) => self.should_list = true,
                    _ => {}
                }
            }
        }
    }

    fn has_more(&self) -> bool {
        self.should_list || !self.queue.is_empty()
    }

    async fn keep_alive(&mut self) -> ApiResult<()> {
        for (&id, _) in self.sent.iter().filter(|(_, sent)| sent.is_seek) {
            self.follow.games.read_as(id, self.viewer).await?;
        }
        Ok(())
    }
}
