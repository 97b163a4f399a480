//! New games.

use stratego_engine::{Command, Entry, Game, Settings, Side, UserKind, View};
use uuid::Uuid;

use super::{
    CachedGame, Change, GameError, GameResult, Games, KeyUse, NewSeek, Snapshot,
    charges::copied_plies,
    new_game::NewGame,
    store::{self, append::Creation, practice::NewPractice},
};
use crate::{
    accounts::{Account, builtin},
    http::{IdempotencyKey, limits::Purpose},
    platform::{ServerError, ServerResult},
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
    /// If the key has been used, answers with that game instead.
    pub(super) async fn create(
        &self,
        caller: Uuid,
        wanted: NewGame,
        key: Option<&IdempotencyKey>,
    ) -> GameResult<Started> {
        if let Some(repeat) = self.created_before(key).await? {
            return Ok(repeat);
        }
        let creator = self.accounts.of_caller(caller).await?;
        let (from, visibility) = (wanted.from, wanted.visibility);
        let (mut settings, side, opponent) = wanted.resolve(&self.accounts, &creator).await?;
        if let Some(moment) = from {
            self.take_rules_from(moment, caller, &mut settings, visibility).await?;
        }
        match self.start(&creator, opponent.as_ref(), settings, side, key).await? {
            Some(started) => Ok(started),
            None => {
                let released = || ServerError::Unavailable("the key was taken, and is free again".into()).into();
                self.created_before(key).await?.ok_or_else(released)
            }
        }
    }

    /// Starts a game with its creator seated. A built-in bot that is invited sits down and is ready at once. `None`,
    /// with nothing stored, if the key or the place as a rematch is taken.
    pub(super) async fn start(
        &self,
        creator: &Account,
        opponent: Option<&Account>,
        settings: Settings,
        side: Side,
        key: Option<&IdempotencyKey>,
    ) -> GameResult<Option<Started>> {
        let _permit = self.admit(creator.id).await?;
        if let Some(opponent) = opponent.filter(|opponent| opponent.kind != UserKind::Builtin) {
            self.accounts.check_may_play(creator.id, opponent.id).await?;
            self.check_invitation_quota(creator.id, opponent).await?;
        }
        let now = self.db.now();
        let (mut game, mut log) = Game::create(Uuid::new_v4(), now, settings, side, creator.id);
        if let Some((account, level)) = settings.invited.zip(settings.invited.and_then(builtin::level_of)) {
            log.extend(game.execute(&self.joining(game.header(), account, false).await?, now)?);
            if game.header().turn().is_none() {
                let setup = Box::new(level.set_up(&settings.rules, side.opponent(), &mut rand::rng()));
                log.extend(game.execute(&Command::Ready(side.opponent(), setup), now)?);
            }
        }
        let Some(snapshot) = self.try_insert(creator, game, &log, key, None).await? else { return Ok(None) };
        Ok(Some(Started { view: self.view(&snapshot, Some(creator.id)).await?, created: true }))
    }

    /// `None`, with nothing stored, if the key or the rematch is taken, or the seek's pool has grown.
    pub async fn try_insert(
        &self,
        creator: &Account,
        game: Game,
        log: &[Entry],
        key: Option<&IdempotencyKey>,
        seek: Option<NewSeek<'_>>,
    ) -> GameResult<Option<Snapshot>> {
        // An idle server beats too seldom for a clock that starts with the game.
        if game.header().clock.is_some() {
            self.db.moment().await?;
        }
        let header = game.header();
        let mut copied = match copied_plies(header) {
            Some(_) => Some(self.copied_plies_of(creator).await?),
            None => None,
        };
        let bill = self.charge_new_game(header, copied.as_mut())?;
        let is_against_bot = header.settings.invited.and_then(builtin::level_of).is_some();
        let practice =
            header.settings.practice().map(|(_, plies)| NewPractice { creator: creator.id, plies, is_against_bot });
        let creation =
            Creation { change: Change::new(None, log, header, None, self.due_at(header)), key, seek, practice };
        let storing = async { Ok(store::append::new_game(&self.db, creation).await?.then_some(())) };
        if self.store_billed(header.id, bill, storing).await?.is_none() {
            return Ok(None);
        }
        let cached = CachedGame::new(game, None, log);
        self.publish(&cached);
        Ok(Some(Snapshot::unchecked(cached)))
    }

    /// The game that an earlier request with this key created.
    pub async fn created_before(&self, key: Option<&IdempotencyKey>) -> GameResult<Option<Started>> {
        let (Some(key), Some(used)) = (key, self.key_use(key).await?) else { return Ok(None) };
        let view = self.view(&self.load(used.game_id).await?, Some(key.user_id)).await?;
        Ok(Some(Started { view, created: true }))
    }

    /// What the key has led to, if it has been used.
    pub async fn key_use(&self, key: Option<&IdempotencyKey>) -> GameResult<Option<KeyUse>> {
        let Some(key) = key else { return Ok(None) };
        match store::keys::find(&self.db, key).await? {
            Some((_, false)) => Err(GameError::KeyReused),
            found => Ok(found.map(|(used, _)| used)),
        }
    }

    /// Binds the key to a game that is about to be joined. False if it is already bound.
    pub async fn reserve_key(&self, key: &IdempotencyKey, game: Uuid) -> GameResult<bool> {
        self.limits.store(KEY_BYTES, Purpose::SomethingNew)?;
        Ok(store::keys::reserve(&self.db, key, game).await?)
    }

    /// Frees a key whose game could not be joined.
    pub async fn release_key(&self, key: &IdempotencyKey, game: Uuid) -> ServerResult<()> {
        store::keys::release(&self.db, key, game).await
    }
}
