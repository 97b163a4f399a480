//! Load, decide, append.

mod cache;
mod change;
mod create;
mod load;
mod pairing;
mod records;
mod show;

use std::sync::Arc;

use stratego_engine::{Game, Header, Setup, Side};
use tokio::sync::{Mutex, Notify};
use uuid::Uuid;

pub use change::Intent;
pub use create::Outcome;
pub use pairing::{SEEK_PATIENCE, SEEK_RENEWAL, is_seek};

use crate::{
    accounts::{Directory, builtin},
    db::{Batcher, Change, Db, Head},
    error::{Answer, Code},
    live::Hub,
    metrics::METRICS,
    turns::Turns,
};
use cache::{Folded, GameCache};

const LOCKS: usize = 8192;

pub struct Games {
    db: Db,
    hub: Hub,
    directory: Directory,
    cache: GameCache,
    heads: Batcher<Uuid, Option<Head>>,
    /// Answers with the epoch of names if the change was made.
    appends: Batcher<Change, Option<i64>>,
    /// The database settles races; taking turns here only spares it the ones within this server.
    turns: Turns,
    pairing: Mutex<()>,
    /// Spares a bot's turn the wait for the next look at what is due.
    pub bot_is_awaited: Notify,
}

impl Games {
    pub fn new(db: Db, hub: Hub, directory: Directory) -> Self {
        let (reader, writer) = (db.clone(), db.clone());
        let heads = Batcher::spawn(move |ids: Vec<Uuid>| {
            let db = reader.clone();
            async move { db.heads(&ids).await.map(|heads| ids.iter().map(|id| heads.get(id).cloned()).collect()) }
        });
        let appends = Batcher::spawn(move |changes: Vec<Change>| {
            let db = writer.clone();
            METRICS.changes_per_commit.observe(changes.len() as f64);
            async move {
                db.append(&changes)
                    .await
                    .map(|(made, epoch)| made.into_iter().map(|made| made.then_some(epoch)).collect())
            }
        });
        let turns = Turns::new(LOCKS);
        let (pairing, bot_is_awaited) = Default::default();
        Self { db, hub, directory, cache: GameCache::new(), heads, appends, turns, pairing, bot_is_awaited }
    }

    /// Keeps a game that has just been committed, and tells whoever waits for it.
    fn publish(&self, folded: &Arc<Folded>) {
        let header = folded.game.header();
        self.cache.keep(folded);
        self.hub.committed(header);
        if let Some(result) = header.result {
            METRICS.games_finished.get_or_create(&[("reason", result.reason.name())]).inc();
        }
        if builtin::awaited(header).is_some() {
            self.bot_is_awaited.notify_one();
        }
    }

    pub fn cached(&self) -> usize {
        self.cache.len()
    }

    /// Drops all that is cached. While the link was down, a restore may have taken the logs back.
    pub fn forget(&self) {
        self.cache.clear();
        self.directory.clear();
    }
}

/// A game at one version.
#[derive(Clone)]
pub struct Snapshot {
    folded: Arc<Folded>,
    /// `None` if the game comes from the cache unchecked, which happens only once drafts are of the past.
    head: Option<Head>,
    names_epoch: Option<i64>,
}

impl Snapshot {
    pub fn game(&self) -> &Game {
        &self.folded.game
    }

    pub fn header(&self) -> &Header {
        self.game().header()
    }

    /// The side that a caller sees from; `None` for a spectator.
    pub fn viewer(&self, caller: Option<Uuid>) -> Option<Side> {
        self.header().side_of(caller?)
    }

    /// The caller's side, for something that only a player may do.
    pub fn seat(&self, caller: Uuid) -> Answer<Side> {
        self.header().side_of(caller).ok_or_else(|| Code::NotAPlayer.plainly())
    }

    pub fn draft(&self, side: Side) -> Answer<Option<Setup>> {
        Ok(self.head.as_ref().map(|head| head.draft(side)).transpose()?.flatten())
    }

    /// Another's private game is not even admitted to exist.
    fn check_visible(&self, caller: Option<Uuid>) -> Answer<()> {
        if self.header().is_visible_to(caller) { Ok(()) } else { Err(Code::NotFound.plainly()) }
    }
}
