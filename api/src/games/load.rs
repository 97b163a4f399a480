//! Getting a game as it is stored now.

use std::{
    ops::RangeInclusive,
    sync::{Arc, atomic::Ordering},
};

use stratego_engine::{BadEvent, Entry, Game, Header, Status};
use uuid::Uuid;

use super::{CachedGame, GameCache, GameError, Games, Snapshot, Viewer, store};
use crate::platform::{ServerError, ServerResult, db::Db, lanes::Lane};

/// A game's log up to a version, as the primary has just shown it.
#[derive(Clone, Copy)]
pub struct StoredLog {
    pub id: Uuid,
    pub version: u32,
    /// Whether the game is finished and public. Only then may the replica be asked.
    pub is_public_record: bool,
}

/// More lines than this hold a request's thread for over a millisecond.
const LONG_LOG: u32 = 1000;

impl Games {
    /// Moves the request to the general lane, unless the caller has a seat in the game.
    pub async fn choose_lane(&self, id: Uuid, caller: Option<Uuid>) -> ServerResult<()> {
        let Some(caller) = caller else { return Ok(()) };
        let cached = self.cache.get(id);
        let is_seated = match cached.as_ref().map(|cached| cached.game.header()) {
            Some(header) if header.side_of(caller).is_some() => true,
            // Once both seats are taken they never change.
            Some(header) if header.status != Status::Waiting => false,
            _ => Box::pin(self.versions.submit(id))
                .await?
                .is_some_and(|row| [row.seats.red, row.seats.blue].contains(&Some(caller))),
        };
        if !is_seated {
            Lane::General.enter();
        }
        Ok(())
    }

    /// The game with everything that was committed before this call, if the caller may see it.
    pub async fn read(&self, id: Uuid, caller: Option<Uuid>) -> Result<Snapshot, GameError> {
        self.read_as(id, Viewer::reader(caller)).await
    }

    /// Like `read`, and keeps the seek of a viewer who could play it alive.
    pub async fn read_as(&self, id: Uuid, viewer: Viewer) -> Result<Snapshot, GameError> {
        let snapshot = match self.load(id).await {
            Ok(snapshot) => snapshot,
            Err(error) => return Err(self.note_failure(id, self.db.now(), error).await),
        };
        snapshot.check_visible(viewer.account)?;
        self.renew_seek(snapshot.header(), viewer).await?;
        Ok(snapshot)
    }

    /// The game for the server's own use, whatever its visibility.
    pub async fn load(&self, id: Uuid) -> Result<Snapshot, GameError> {
        // The cache is read before the row, so a cached game ahead of the row means that the log was rolled back.
        let before = self.cache.get(id);
        let row = self.versions.submit(id).await?;
        if before.is_some_and(|before| row.as_ref().is_none_or(|row| row.version < before.version())) {
            self.cache.remove(id);
        }
        let row = row.ok_or(GameError::NotFound)?;
        let log = StoredLog { id, version: row.version, is_public_record: row.is_finished && row.is_public };
        let cached = match self.cache.get(id) {
            Some(cached) if cached.version() >= row.version => cached,
            // Long logs are read in spare time, since anybody can import more long games than the cache holds.
            None if row.is_finished && row.version > LONG_LOG => Box::pin(self.load_in_spare_time(log)).await?,
            None if row.is_finished => Lane::General.during(catch_up(&self.db, &self.cache, None, log)).await?,
            cached => catch_up(&self.db, &self.cache, cached.as_deref(), log).await?,
        };
        if cached.version() == row.version {
            cached.ratings.get_or_init(|| row.ratings);
        }
        if row.stalled_since.is_some() {
            self.cache.remove(id);
        }
        self.names_epoch.store(row.names_epoch, Ordering::Relaxed);
        Ok(Snapshot { cached, names_epoch: Some(row.names_epoch), row: Some(row) })
    }

    /// The game as this server last saw it, without a query.
    pub fn cached(&self, id: Uuid) -> Option<Snapshot> {
        let names_epoch = Some(self.names_epoch.load(Ordering::Relaxed));
        self.cache.get(id).map(|cached| Snapshot { cached, row: None, names_epoch })
    }

    /// The headers of these games as their rows have them, newest first, with an error for each unreadable one.
    pub async fn headers(&self, ids: &[Uuid]) -> ServerResult<Vec<ServerResult<Header>>> {
        store::projection::headers(&self.db, ids).await
    }

    pub async fn exists(&self, id: Uuid) -> ServerResult<bool> {
        Ok(self.versions.submit(id).await?.is_some())
    }

    /// Looks in the cache again when its turn comes, since an earlier request may have loaded the game meanwhile.
    async fn load_in_spare_time(&self, log: StoredLog) -> Result<Arc<CachedGame>, GameError> {
        let (db, cache) = (self.db.clone(), self.cache.clone());
        let loading = async move || match cache.get(log.id) {
            Some(cached) if cached.version() >= log.version => Ok(cached),
            _ => catch_up(&db, &cache, None, log).await,
        };
        self.limits.spare_time.run(loading).await
    }
}

impl StoredLog {
    /// The game with its whole log. It bypasses the cache, which one export would otherwise fill.
    pub async fn whole_game(self, db: &Db) -> Result<(Game, Vec<Entry>), GameError> {
        let log = self.after(db, 0).await?;
        Ok((Game::from_log(self.id, &log).map_err(|bad| damaged(self.id, bad))?, log))
    }

    /// Lines never change, so a replica that has all of them has the right ones.
    async fn after(self, db: &Db, seq: u32) -> Result<Vec<Entry>, GameError> {
        let reading = |db| async move { store::log::entries(&db, self.id, seq + 1..=self.version).await };
        if self.is_public_record
            && let Some(entries) = db.try_replica(reading).await
        {
            return Ok(entries);
        }
        entries(db, self.id, seq + 1..=self.version).await
    }
}

pub(super) async fn entries(db: &Db, id: Uuid, seqs: RangeInclusive<u32>) -> Result<Vec<Entry>, GameError> {
    not_found_if_deleted(db, id, store::log::entries(db, id, seqs).await).await
}

/// A game that is deleted while its log is being read is not damaged.
pub(super) async fn not_found_if_deleted<T>(db: &Db, id: Uuid, read: ServerResult<T>) -> Result<T, GameError> {
    match read {
        Err(ServerError::Internal(_)) if store::log::versions(db, &[id]).await?.iter().all(Option::is_none) => {
            Err(GameError::NotFound)
        }
        read => Ok(read?),
    }
}

async fn catch_up(
    db: &Db,
    cache: &GameCache,
    earlier: Option<&CachedGame>,
    log: StoredLog,
) -> Result<Arc<CachedGame>, GameError> {
    let (id, entries) = (log.id, log.after(db, earlier.map_or(0, CachedGame::version)).await?);
    let fold = || -> Result<Game, BadEvent> {
        let Some(mut game) = earlier.map(|earlier| earlier.game.clone()) else {
            return Game::from_log(id, &entries);
        };
        entries.iter().try_for_each(|entry| game.try_apply(entry)).map(|()| game)
    };
    let cached = CachedGame::new(fold().map_err(|bad| damaged(id, bad))?, earlier, &entries);
    cache.keep(&cached);
    Ok(cached)
}

fn damaged(id: Uuid, bad: BadEvent) -> ServerError {
    ServerError::internal(format_args!("game {id}: {bad}"))
}
