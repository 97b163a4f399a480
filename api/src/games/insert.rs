//! Storing new games, and finding the one that a repeated request has stored before.

use stratego_engine::{Entry, Game, View, Visibility};
use uuid::Uuid;

use super::{
    CachedGame, Change, GameError, Games, Snapshot, Viewer,
    charges::copied_plies,
    deletion::is_practice_against_bot,
    store::{
        self,
        creation::{self, Creation, NewPractice},
        imports::Import,
        keys::KeyUse,
        seeks::NewSeek,
    },
};
use crate::{
    accounts::{Account, admin::Note},
    http::{IdempotencyKey, limits::Purpose},
    platform::ServerResult,
};

/// The row of the longest idempotency key.
const KEY_BYTES: u64 = 1000;

/// The game that a request has led to.
pub struct Started {
    pub view: View,
    /// Whether the request, or its first sending, created the game.
    pub created: bool,
}

impl Games {
    /// `None`, with nothing stored, if the key or the rematch is taken, or the seek's pool has grown.
    pub async fn try_insert(
        &self,
        creator: &Account,
        game: Game,
        log: &[Entry],
        key: Option<&IdempotencyKey>,
        seek: Option<NewSeek<'_>>,
    ) -> Result<Option<Snapshot>, GameError> {
        // An idle server's heartbeat is too rare for a clock that starts with the game, so get the database's time now.
        if game.header().clock.is_some() {
            self.db.time().await?;
        }
        let header = game.header();
        let mut copied = match copied_plies(header) {
            Some(_) => Some(self.charges.copied_plies_of(creator).await?),
            None => None,
        };
        let bill = self.charges.charge_new_game(header, copied.as_mut())?;
        let is_against_bot = is_practice_against_bot(header);
        let practice = header.settings.practice().map(|(source, plies)| NewPractice {
            creator: creator.id,
            plies,
            is_against_bot,
            source: header.empty_seat().map(|_| source),
        });
        let creation =
            Creation { change: Change::new(None, log, header, None, self.due_at(header)), key, seek, practice };
        let storing = async { Ok(creation::new_game(&self.db, creation).await?.then_some(())) };
        if self.charges.store_billed(header.id, bill, storing).await?.is_none() {
            return Ok(None);
        }
        let cached = CachedGame::new(game, None, log);
        self.publish(&cached);
        self.let_offers_lapse([cached.game.header()]).await;
        Ok(Some(Snapshot::unchecked(cached)))
    }

    /// The game that an earlier request with this key created.
    pub async fn created_before(&self, key: Option<&IdempotencyKey>) -> Result<Option<Started>, GameError> {
        let (Some(key), Some(used)) = (key, self.key_use(key).await?) else { return Ok(None) };
        let view = self.view(&self.load(used.game_id).await?, Viewer::player(key.user_id)).await?;
        Ok(Some(Started { view, created: true }))
    }

    /// What the key has led to, if it has been used.
    pub async fn key_use(&self, key: Option<&IdempotencyKey>) -> Result<Option<KeyUse>, GameError> {
        let Some(key) = key else { return Ok(None) };
        match store::keys::find(&self.db, key).await? {
            Some((_, false)) => Err(GameError::KeyReused),
            found => Ok(found.map(|(used, _)| used)),
        }
    }

    /// Binds the key to a game that is about to be joined. False if it is already bound.
    pub async fn reserve_key(&self, key: &IdempotencyKey, game: Uuid) -> Result<bool, GameError> {
        self.limits.store(KEY_BYTES, Purpose::SomethingNew)?;
        Ok(store::keys::reserve(&self.db, key, game).await?)
    }

    /// Changes an import's title and visibility. An argument that is `None` leaves its value unchanged.
    pub async fn relabel(
        &self,
        id: Uuid,
        title: Option<Option<String>>,
        visibility: Option<Visibility>,
        note: Option<&Note>,
    ) -> ServerResult<()> {
        store::imports::relabel(&self.db, id, title, visibility, note).await?;
        self.setups_have_changed.notify_one();
        self.details_have_changed(id);
        Ok(())
    }

    /// Stores an account's imports and deletes those that they have `replaced`, all or nothing. They are not cached,
    /// since one archive would fill the cache.
    pub async fn insert_imports(&self, importer: Uuid, imports: &[Import], replaced: &[Uuid]) -> ServerResult<()> {
        store::imports::insert(&self.db, importer, imports, replaced).await?;
        for result in imports.iter().filter_map(|import| import.header.result) {
            self.finished.get_or_create(&[("reason", result.reason.name())]).inc();
        }
        self.game_has_finished.notify_one();
        self.setups_have_changed.notify_one();
        self.clear_up_after(replaced).await;
        Ok(())
    }
}
