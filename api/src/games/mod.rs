//! Games: each is loaded from its log, a command is decided on it, and the events are appended.

mod access;
pub mod audit;
mod boards;
mod cache;
mod change;
mod charges;
mod delays;
mod deletion;
mod due;
mod error;
mod importers;
mod insert;
mod jobs;
mod leaving;
mod lists;
mod load;
mod offers;
mod receipts;
mod replays;
pub mod routes;
mod sealing;
mod seeks;
mod show;
mod snapshot;
mod stage;
mod stalls;
mod store;
mod text_search;
mod turns;
mod view_json;

use std::sync::{Arc, atomic::AtomicI64};

use futures_util::FutureExt;
use prometheus_client::metrics::{
    counter::Counter,
    family::Family,
    histogram::{Histogram, exponential_buckets},
};
use stratego_engine::Timestamp;
use tokio::sync::Notify;
use uuid::Uuid;

pub use access::{Access, Viewer};
pub use boards::{SeatedGames, StoppedGames};
pub use change::Intent;
pub use charges::{CopiedPlies, GAME_BYTES};
pub use due::{Due, awaited_bot};
pub use error::{GameError, UnlessDeleted};
pub use insert::Started;
pub use load::StoredLog;
pub use receipts::MoveReceipt;
pub use seeks::{SEEK_RENEWAL, is_seek};
pub use snapshot::Snapshot;
// The queries that other features have of the games' tables.
pub use store::{
    activity, counts,
    drafts::{from_symbols, to_symbols},
    due::DueGame,
    finished, imports, keys,
    lists::count_open,
    log::versions,
    pairs, positions, reports, seat_ratings,
    seeks::{NewSeek, remove as drop_seek},
    setups,
};
pub use view_json::ViewJson;

use crate::{
    accounts::Accounts,
    http::limits::Limits,
    live::{Announcer, Hub, News},
    platform::{
        KeyedMutex,
        db::{Batcher, Db},
        lanes, metrics,
    },
};
use cache::{CachedGame, GameCache};
use charges::Charges;
use store::{
    append::{Appended, Change},
    log::VersionRow,
};

pub struct Games {
    db: Db,
    hub: Hub,
    announcer: Announcer,
    accounts: Arc<Accounts>,
    limits: Arc<Limits>,
    pub charges: Charges,
    delays: delays::Delays,
    cache: Arc<GameCache>,
    /// The epoch of names as the database last gave it.
    names_epoch: AtomicI64,
    versions: Batcher<Uuid, Option<VersionRow>>,
    appends: Batcher<Arc<Change>, Appended>,
    /// Extends claims in batches: when many run out at once, a commit for each would use up the connection pool.
    extensions: Batcher<(DueGame, Timestamp), ()>,
    /// A lock for each game. The database settles races anyway; the locks only avoid those within this server.
    locks: KeyedMutex<Uuid>,
    /// A player has one request at a time in the queue for a game, so that it cannot keep the opponent waiting.
    seats: KeyedMutex<delays::Seat>,
    finished: Family<[(&'static str, &'static str); 1], Counter>,
    /// Each wakes the one job that waits for it, when this server has committed such a change.
    pub bot_is_awaited: Notify,
    pub game_has_finished: Notify,
    pub tournament_game_has_finished: Notify,
    /// Setups have become known, or an import's have been hidden or deleted.
    pub setups_have_changed: Notify,
}

impl Games {
    pub fn new(db: Db, hub: Hub, accounts: Arc<Accounts>, limits: Arc<Limits>, allows_imports: bool) -> Self {
        let batch_sizes = Histogram::new(exponential_buckets(1.0, 2.0, 8));
        let batch_sizes = metrics::register("changes_per_commit", "Changes to games that shared a commit", batch_sizes);
        let announcer = Announcer::spawn(db.clone());
        let appends = Batcher::spawn((db.clone(), announcer.clone()), move |(db, announcer), changes| {
            batch_sizes.observe(changes.len() as f64);
            store::append::batch(db, announcer, changes).boxed()
        });
        let cache = Arc::new(GameCache::new());
        let counted = cache.clone();
        metrics::register_gauge("cached_games", "Games held in memory", move || counted.len());
        Self {
            versions: Batcher::spawn(db.clone(), |db, ids| store::log::versions(db, ids).boxed()),
            extensions: Batcher::spawn(db.clone(), |db, claims| store::due::extend_claims(db, claims).boxed()),
            charges: Charges::new(db.clone(), limits.clone(), allows_imports),
            delays: Default::default(),
            names_epoch: AtomicI64::new(0),
            seats: KeyedMutex::default(),
            locks: KeyedMutex::default(),
            finished: metrics::register(
                "games_finished",
                "Games that this server ended or imported",
                Family::default(),
            ),
            bot_is_awaited: Notify::new(),
            game_has_finished: Notify::new(),
            tournament_game_has_finished: Notify::new(),
            setups_have_changed: Notify::new(),
            db,
            hub,
            announcer,
            accounts,
            limits,
            cache,
            appends,
        }
    }

    /// Keeps a game that has just been committed, and tells whoever waits for it.
    fn publish(&self, cached: &Arc<CachedGame>) {
        let header = cached.game.header();
        self.cache.keep(cached);
        self.hub.game_changed(header.id, header.version);
        if let Some(result) = header.result {
            self.finished.get_or_create(&[("reason", result.reason.name())]).inc();
            self.charges.refund_advances(header.id, header.version);
            self.game_has_finished.notify_one();
            self.setups_have_changed.notify_one();
            if header.settings.tournament().is_some() {
                self.tournament_game_has_finished.notify_one();
            }
        }
        if header.turn().is_some() {
            lanes::give_way();
        }
        if awaited_bot(header).is_some() {
            self.bot_is_awaited.notify_one();
        }
    }

    /// Tells the game's followers on all servers that something beside its log has changed.
    pub fn details_have_changed(&self, id: Uuid) {
        self.announcer.announce([News::Details(id)].into_iter());
    }

    pub fn clear_cache(&self) {
        self.cache.clear();
    }
}
