//! A cache of games and replays, so that a move or a frame need not read the log. A cached game may be out of date.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use quick_cache::{
    DefaultHashBuilder, OptionsBuilder, Weighter,
    sync::{Cache, DefaultLifecycle},
};
use stratego_engine::{BySide, Entry, Game, Observation, Replay, SeatRating, Status};
use uuid::Uuid;

use super::awaited_bot;
use crate::http::Message;

const GAMES_BYTES: u64 = 96 << 20;
const REPLAYS_BYTES: u64 = 32 << 20;
/// Enough for the events of a ply or two, which is what a stream that keeps up asks for.
const TAIL: usize = 4;

pub(super) struct CachedGame {
    pub(super) game: Game,
    /// The last lines of its log.
    tail: Vec<Entry>,
    /// Its seats' ratings, once a row has shown them. From the second join until it is counted they stay the same.
    pub(super) ratings: OnceLock<BySide<SeatRating>>,
    /// What its built-in bot had seen at its latest turn. The versions of a game in play share it.
    pub(super) observed: Option<Arc<Mutex<Option<Observation>>>>,
    /// The last event, encoded by the first spectator's stream that sends it and reused by the others.
    pub(super) for_spectators: OnceLock<Message>,
}

impl CachedGame {
    /// `game` after `entries`, which follow on from `earlier` if there is one.
    pub(super) fn new(game: Game, earlier: Option<&Self>, entries: &[Entry]) -> Arc<Self> {
        let known = earlier.map_or(&[][..], |earlier| &earlier.tail);
        let tail = known.iter().chain(entries).skip((known.len() + entries.len()).saturating_sub(TAIL));
        let seated = earlier.filter(|earlier| earlier.game.header().status != Status::Waiting);
        let ratings = seated.map(|earlier| earlier.ratings.clone()).unwrap_or_default();
        let observed = earlier.and_then(|earlier| earlier.observed.clone()).filter(|_| game.header().turn().is_some());
        let observed = observed.or_else(|| awaited_bot(game.header()).map(|_| Arc::default()));
        Arc::new(Self { game, tail: tail.cloned().collect(), ratings, observed, for_spectators: OnceLock::new() })
    }

    pub(super) fn version(&self) -> u32 {
        self.game.header().version
    }

    /// A ply's line with its sequence number, if it is at hand.
    pub(super) fn recent_ply(&self, ply: u16) -> Option<(u32, &Entry)> {
        let mut lines = (0..=self.version()).rev().zip(self.tail.iter().rev());
        lines.find(|(_, entry)| entry.event.played().is_some_and(|(number, ..)| number == ply))
    }

    /// The lines after `seq`, if all of them are at hand.
    pub(super) fn after(&self, seq: u32) -> Option<&[Entry]> {
        let wanted = self.version().saturating_sub(seq) as usize;
        Some(&self.tail[self.tail.len().checked_sub(wanted)?..])
    }
}

#[derive(Clone)]
pub(super) struct Bytes;

impl Weighter<Uuid, Arc<CachedGame>> for Bytes {
    fn weight(&self, _: &Uuid, cached: &Arc<CachedGame>) -> u64 {
        let plies = usize::from(cached.game.header().ply);
        // An observation's tables grow with the longest run of plies without a fight.
        let observed = cached.observed.as_ref().map_or(0, |_| size_of::<Observation>() + 32 * plies);
        // A move takes two bytes, in a vector that may be half empty.
        (size_of::<CachedGame>() + TAIL * size_of::<Entry>() + 768 + 4 * plies + observed) as u64
    }
}

/// A game's id and version.
type ReplayKey = (Uuid, u32);

impl Weighter<ReplayKey, Arc<Replay>> for Bytes {
    fn weight(&self, _: &ReplayKey, replay: &Arc<Replay>) -> u64 {
        // The checkpoints and the moves add about 32 bytes a line.
        (2 * size_of::<Replay>() + replay.log().len() * (size_of::<Entry>() + 32)) as u64
    }
}

pub(super) struct GameCache {
    games: Cache<Uuid, Arc<CachedGame>, Bytes>,
    pub(super) replays: Cache<ReplayKey, Arc<Replay>, Bytes>,
}

impl GameCache {
    pub(super) fn new() -> Self {
        // One shard, since an item must fit into its shard's part of the budget.
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(1000).weight_capacity(REPLAYS_BYTES).build();
        let options = options.expect("both capacities are set");
        Self {
            games: Cache::with_weighter(20_000, GAMES_BYTES, Bytes),
            replays: Cache::with_options(options, Bytes, DefaultHashBuilder::default(), DefaultLifecycle::default()),
        }
    }

    pub(super) fn get(&self, id: Uuid) -> Option<Arc<CachedGame>> {
        self.games.get(&id)
    }

    pub(super) fn keep(&self, cached: &Arc<CachedGame>) {
        let id = cached.game.header().id;
        if self.games.peek(&id).is_none_or(|kept| kept.version() < cached.version()) {
            self.games.insert(id, cached.clone());
        }
    }

    pub(super) fn remove(&self, id: Uuid) {
        self.games.remove(&id);
        self.replays.retain(|&(game, _), _| game != id);
    }

    pub(super) fn len(&self) -> usize {
        self.games.len()
    }

    pub(super) fn clear(&self) {
        self.games.clear();
        self.replays.clear();
    }
}
