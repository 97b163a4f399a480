//! The subscribers of this server.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::Arc,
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
    /// What a game has beside its log: drafts, rating changes, an import's labels, its analysis, and its deletion.
    Details(Uuid),
    /// What an account is to be told of its tournaments.
    Notices(Uuid),
    /// The lines that an account may read.
    Chat(Uuid),
}

/// Differs whenever a topic has changed: a game's or a tournament's version, or a digest of a user's games.
type Stamp = (i64, i64);

/// The topics that may have changed. A game comes with the highest version that has been heard of.
pub type Changes = Vec<(Topic, i64)>;

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<Topic, Subscribers>>>);

#[derive(Default)]
struct Subscribers {
    woken_for: Option<Stamp>,
    inboxes: Vec<Arc<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    changed: Mutex<Changes>,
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

    pub fn changed(&self, topic: Topic) {
        self.wake(topic, None);
    }

    /// Wakes a topic's subscribers, unless they have been woken for this very stamp.
    fn wake(&self, topic: Topic, stamp: Option<Stamp>) {
        let mut topics = self.0.lock();
        if let Some(subscribers) =
            topics.get_mut(&topic).filter(|subscribers| stamp.is_none() || subscribers.woken_for != stamp)
        {
            subscribers.woken_for = stamp;
            for inbox in &subscribers.inboxes {
                let (version, mut changed) = (stamp.map_or(0, |(version, _)| version), inbox.changed.lock());
                match changed.iter_mut().find(|(other, _)| *other == topic) {
                    Some((_, highest)) => *highest = version.max(*highest),
                    None => changed.push((topic, version)),
                }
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

    /// Waits for the topics that may have changed since the last call. Cancelling it loses none.
    pub async fn changes(&self) -> Changes {
        self.inbox.notify.notified().await;
        std::mem::take(&mut self.inbox.changed.lock())
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        std::mem::take(&mut self.topics).into_iter().for_each(|topic| self.remove(topic));
    }
}
