//! Telling all servers of commits.

use std::{fmt, time::Duration};

use diesel::{
    QueryResult,
    sql_types::{Array, Bool, Text},
};
use diesel_async::RunQueryDsl;
use tokio::{sync::mpsc, time::sleep};
use uuid::Uuid;

use crate::platform::{
    db::{Connection, Db, statement},
    lanes::Lane,
};

pub(super) const CHANNEL: &str = "stratego_games";
/// A notification holds 8,000 bytes, and a word takes up to 48.
const WORDS_IN_A_NOTIFICATION: usize = 160;
const LONGEST_QUEUE: usize = 8192;
/// The pause between notifications. Each wakes every server, so a busy server sends its news in batches.
const PAUSE: Duration = Duration::from_millis(10);

/// What has changed. It is sent as one word.
#[derive(Clone, Copy)]
pub enum News {
    Game {
        id: Uuid,
        version: u32,
    },
    Tournament {
        id: Uuid,
        version: u32,
    },
    /// This account has a new game, or one with another status.
    User(Uuid),
    Details(Uuid),
    Notices(Uuid),
    Chat(Uuid),
}

impl fmt::Display for News {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game { id, version } => write!(out, "{id}:{version}"),
            Self::Tournament { id, version } => write!(out, "{id}#{version}"),
            Self::User(id) => write!(out, "{id}"),
            Self::Details(id) => write!(out, "{id}+"),
            Self::Notices(id) => write!(out, "{id}!"),
            Self::Chat(id) => write!(out, "{id}&"),
        }
    }
}

impl News {
    pub(super) fn read(word: &str) -> Option<Self> {
        let (id, rest) = word.split_at_checked(uuid::fmt::Hyphenated::LENGTH)?;
        let id = id.parse().ok()?;
        Some(match rest.split_at_checked(1) {
            Some((":", version)) => Self::Game { id, version: version.parse().ok()? },
            Some(("+", _)) => Self::Details(id),
            Some(("!", _)) => Self::Notices(id),
            Some(("&", _)) => Self::Chat(id),
            Some((_, version)) => Self::Tournament { id, version: version.parse().ok()? },
            None => Self::User(id),
        })
    }
}

/// Sends news when the transaction commits. PostgreSQL lets only one such transaction commit at a time, disk flush
/// included, so moves use the [`Announcer`].
pub async fn announce(transaction: &mut Connection, news: &[News]) -> QueryResult<()> {
    let payload = |news: &[News]| news.iter().map(News::to_string).collect::<Vec<_>>().join(" ");
    let notifying = statement::<Bool>("SELECT pg_notify($1, payload) FROM unnest($2) AS payload")
        .bind::<Text>(CHANNEL)
        .bind::<Array<Text>>(news.chunks(WORDS_IN_A_NOTIFICATION).map(payload).collect::<Vec<_>>());
    notifying.execute(transaction).await.map(drop)
}

/// Sends news after its commit. News that gets lost is found by the periodic check for missed notifications.
#[derive(Clone)]
pub struct Announcer(mpsc::Sender<News>);

impl Announcer {
    pub fn spawn(db: Db) -> Self {
        let (queue, mut waiting) = mpsc::channel(LONGEST_QUEUE);
        tokio::spawn(Lane::Play.during(async move {
            let mut news = Vec::new();
            while waiting.recv_many(&mut news, LONGEST_QUEUE).await > 0 {
                if let Err(error) = db.run(async |connection| announce(connection, &news).await).await {
                    error.report();
                }
                news.clear();
                sleep(PAUSE).await;
            }
        }));
        Self(queue)
    }

    pub fn announce(&self, news: impl Iterator<Item = News>) {
        news.for_each(|news| _ = self.0.try_send(news));
    }
}
