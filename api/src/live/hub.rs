//! The subscribers of this server.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(Uuid),
    /// Which games an account has.
    User(Uuid),
    Tournament(Uuid),
}

/// Differs whenever a topic has changed: a game's or a tournament's version, or a digest of a user's games.
type Stamp = (i64, i64);

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<Topic, Subscribers>>>);

#[derive(Default)]
struct Subscribers {
    woken_for: Option<Stamp>,
    inboxes: Vec<Arc<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    changed: Mutex<HashSet<Topic>>,
    highest_version: AtomicI64,
    notify: Notify,
}

impl Hub {
    /// Subscribe before reading the state. Otherwise a commit between the two goes unnoticed.
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let mut subscription = Subscription { hub: self.clone(), inbox: Arc::default(), topics: HashSet::new() };
        subscription.add(topic);
        subscription
    }

    pub fn game_changed(&self, id: Uuid, version: u32) {
        self.wake(Topic::Game(id), Some((version.into(), 0)));
    }

    pub fn tournament_changed(&self, id: Uuid, version: u32) {
        self.wake(Topic::Tournament(id), Some((version.into(), 0)));
    }

    pub fn user_changed(&self, id: Uuid, digest: Option<Stamp>) {
        self.wake(Topic::User(id), digest);
    }

    /// Wakes a topic's subscribers, unless they have been woken for this very stamp.
    fn wake(&self, topic: Topic, stamp: Option<Stamp>) {
        let mut topics = self.0.lock();
        if let Some(subscribers) =
            topics.get_mut(&topic).filter(|subscribers| stamp.is_none() || subscribers.woken_for != stamp)
        {
            subscribers.woken_for = stamp;
            for inbox in &subscribers.inboxes {
                inbox.highest_version.fetch_max(stamp.map_or(0, |(version, _)| version), Ordering::Relaxed);
                inbox.changed.lock().insert(topic);
                inbox.notify.notify_one();
            }
        }
    }

    pub fn topics(&self) -> Vec<Topic> {
        self.0.lock().keys().copied().collect()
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
            self.hub.0.lock().entry(topic).or_default().inboxes.push(self.inbox.clone());
        }
    }

    pub fn remove(&mut self, topic: Topic) {
        self.topics.remove(&topic);
        if let Entry::Occupied(mut subscribers) = self.hub.0.lock().entry(topic) {
            subscribers.get_mut().inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            if subscribers.get().inboxes.is_empty() {
                subscribers.remove();
            }
        }
    }

    /// For a subscription to one game: the highest version that it has been woken for.
    pub fn highest_version(&self) -> i64 {
        self.inbox.highest_version.load(Ordering::Relaxed)
    }

    /// Waits for the topics that may have changed since the last call. Cancelling it loses none.
    pub async fn changes(&self) -> HashSet<Topic> {
        self.inbox.notify.notified().await;
        std::mem::take(&mut self.inbox.changed.lock())
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        std::mem::take(&mut self.topics).into_iter().for_each(|topic| self.remove(topic));
    }
}
