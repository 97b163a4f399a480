//! New games.

use stratego_engine::{Command, Entry, Game, Settings, Side};
use uuid::Uuid;

use super::{Folded, Games, Snapshot};
use crate::{
    accounts::builtin,
    db::{Change, Creation, IdempotencyKey, KeyUse},
    error::{Answer, Code, Problem},
};

/// The game that a request has led to.
pub struct Outcome {
    pub snapshot: Snapshot,
    /// Whether the request, or its first sending, created the game.
    pub created: bool,
}

impl Games {
    /// Starts a game with its creator seated. A built-in bot that is invited sits down and is ready at once.
    pub async fn open(
        &self,
        settings: Settings,
        side: Side,
        creator: Uuid,
        key: Option<&IdempotencyKey>,
    ) -> Answer<Snapshot> {
        let now = self.db.now();
        let (mut game, mut log) = Game::create(Uuid::new_v4(), now, settings, side, creator);
        if let Some((account, level)) = settings.invited.zip(settings.invited.and_then(builtin::level_of)) {
            let setup = Box::new(level.set_up(&settings.rules, side.opponent(), &mut rand::rng()));
            for command in [Command::Join { account, is_guest: false }, Command::Ready(side.opponent(), setup)] {
                log.extend(game.execute(&command, now)?);
            }
        }
        self.create(game, &log, key).await
    }

    /// Stores a game with its log so far. If the key has been used meanwhile, answers with that game instead.
    pub async fn create(&self, game: Game, log: &[Entry], key: Option<&IdempotencyKey>) -> Answer<Snapshot> {
        match self.store_new(game, log, key, None).await? {
            Some(snapshot) => Ok(snapshot),
            None => self.created_before(key).await?.ok_or_else(|| Code::Unavailable.plainly()),
        }
    }

    /// The game that an earlier request with this key created.
    pub async fn created_before(&self, key: Option<&IdempotencyKey>) -> Answer<Option<Snapshot>> {
        match self.key_use(key).await? {
            Some(used) => self.load(used.game_id).await.map(Some),
            None => Ok(None),
        }
    }

    pub(super) async fn key_use(&self, key: Option<&IdempotencyKey>) -> Answer<Option<KeyUse>> {
        let Some(key) = key else { return Ok(None) };
        match self.db.key_use(key).await? {
            Some((_, false)) => {
                Err(Problem::invalid("This Idempotency-Key was used for another request: choose a new one."))
            }
            found => Ok(found.map(|(used, _)| used)),
        }
    }

    /// `None` if the key or the seek is taken.
    pub(super) async fn store_new(
        &self,
        game: Game,
        log: &[Entry],
        key: Option<&IdempotencyKey>,
        seek: Option<&str>,
    ) -> Answer<Option<Snapshot>> {
        let change = Change::new(None, log, game.header(), None, self.due_at(game.header()));
        if !self.db.create_game(Creation { change, key, seek }).await? {
            return Ok(None);
        }
        let folded = Folded::new(game, None, log);
        self.publish(&folded);
        Ok(Some(Snapshot { folded, head: None, names_epoch: None }))
    }
}
