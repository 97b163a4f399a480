//! The subscribers of this server.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;
use stratego_engine::{Header, Status};
use tokio::sync::Notify;
use uuid::Uuid;

use crate::db::News;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(Uuid),
    /// Which games an account has.
    User(Uuid),
}

/// Differs whenever a topic has changed: a game's version, or a digest of a user's games.
pub(super) type Stamp = (i64, i64);

#[derive(Clone, Default)]
pub struct Hub(Arc<Shared>);

#[derive(Default)]
struct Shared {
    topics: Mutex<HashMap<Topic, Audience>>,
    game_finished: Notify,
}

#[derive(Default)]
struct Audience {
    woken_for: Option<Stamp>,
    inboxes: Vec<Arc<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    changed: Mutex<HashSet<Topic>>,
    bell: Notify,
}

impl Hub {
    /// Subscribe first and read then, or a commit in between goes unnoticed.
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let mut subscription = Subscription { hub: self.clone(), inbox: Arc::default(), topics: HashSet::new() };
        subscription.add(topic);
        subscription
    }

    /// This server has committed events: it need not wait for its own notification.
    pub fn committed(&self, header: &Header) {
        self.tell(News::Game { id: header.id, version: header.version });
        if header.status == Status::Finished {
            self.0.game_finished.notify_one();
        }
    }

    /// Returns when this server has finished a game since the last call.
    pub async fn game_finished(&self) {
        self.0.game_finished.notified().await;
    }

    pub fn tell(&self, news: News) {
        match news {
            News::Game { id, version } => self.wake(Topic::Game(id), Some((version.into(), 0))),
            News::User(id) => self.wake(Topic::User(id), None),
        }
    }

    /// Wakes a topic's subscribers, unless they have been woken for this very stamp.
    pub(super) fn wake(&self, topic: Topic, stamp: Option<Stamp>) {
        let mut topics = self.0.topics.lock();
        if let Some(audience) = topics.get_mut(&topic).filter(|audience| stamp.is_none() || audience.woken_for != stamp)
        {
            audience.woken_for = stamp;
            for inbox in &audience.inboxes {
                inbox.changed.lock().insert(topic);
                inbox.bell.notify_one();
            }
        }
    }

    pub(super) fn topics(&self) -> Vec<Topic> {
        self.0.topics.lock().keys().copied().collect()
    }
}

pub struct Subscription {
    hub: Hub,
    inbox: Arc<Inbox>,
    topics: HashSet<Topic>,
}

impl Subscription {
    pub fn add(&mut self, topic: Topic) {
        if self.topics.insert(topic) {
            self.hub.0.topics.lock().entry(topic).or_default().inboxes.push(self.inbox.clone());
        }
    }

    pub fn remove(&mut self, topic: Topic) {
        self.topics.remove(&topic);
        if let Entry::Occupied(mut audience) = self.hub.0.topics.lock().entry(topic) {
            audience.get_mut().inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            if audience.get().inboxes.is_empty() {
                audience.remove();
            }
        }
    }

    /// Waits for the topics that may have changed since the last call. Cancelling it loses none.
    pub async fn changes(&self) -> HashSet<Topic> {
        self.inbox.bell.notified().await;
        std::mem::take(&mut self.inbox.changed.lock())
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        std::mem::take(&mut self.topics).into_iter().for_each(|topic| self.remove(topic));
    }
}
