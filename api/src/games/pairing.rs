//! Quick pairing. The database lets one game wait for each choice of settings: a seeker joins it, or becomes it.

use std::time::Duration;

use chrono::TimeDelta;
use stratego_engine::{Command, Game, Header, Origin, Settings, Side, Status, UserKind};
use uuid::Uuid;

use super::{Games, Outcome, Snapshot};
use crate::{
    db::{Account, IdempotencyKey},
    deadline::within_patience,
    error::{Answer, Code},
    limits::Room,
};

/// A seek is withdrawn when its owner has not been heard from for this long.
pub const SEEK_PATIENCE: TimeDelta = TimeDelta::seconds(60);
/// How often a request that stays open says that its caller is still there.
pub const SEEK_RENEWAL: Duration = Duration::from_secs(15);

/// One caller's wish to be paired.
struct Seeking<'a> {
    games: &'a Games,
    seeker: &'a Account,
    settings: Settings,
    key: Option<&'a IdempotencyKey>,
    room: Answer<Room<'a>>,
}

impl Seeking<'_> {
    /// `None` after a lost race, in which somebody else was paired.
    async fn try_once(&self) -> Answer<Option<Outcome>> {
        let Self { games, settings, key, .. } = *self;
        let (id, created) = match games.key_use(key).await? {
            Some(used) => (used.game_id, used.created_game),
            None => {
                let seek = serde_json::json!([settings.ruleset, settings.clock, settings.rated]).to_string();
                let Some(id) = games.db.find_seek(&seek).await? else { return self.wait_for_others(&seek).await };
                // A refusal must leave the key unused.
                if let Err(refusal) = &self.room
                    && games.load(id).await?.viewer(Some(self.seeker.id)).is_none()
                {
                    return Err(refusal.clone());
                }
                // Before the join, so that a repeat cannot join a second game.
                if let Some(key) = key
                    && !games.db.reserve_key(key, id).await?
                {
                    return Ok(None);
                }
                (id, false)
            }
        };
        let joined = self.join(id).await?;
        if let (None, Some(key)) = (&joined, key) {
            games.db.release_key(key, id).await?;
        }
        Ok(joined.map(|snapshot| Outcome { snapshot, created }))
    }

    async fn wait_for_others(&self, seek: &str) -> Answer<Option<Outcome>> {
        self.room.as_ref().map_err(Clone::clone)?;
        let side = Side::BOTH[rand::random_range(0..2)];
        let (game, log) = Game::create(Uuid::new_v4(), self.games.db.now(), self.settings, side, self.seeker.id);
        let stored = self.games.store_new(game, &log, self.key, Some(seek)).await?;
        Ok(stored.map(|snapshot| Outcome { snapshot, created: true }))
    }

    /// `None` if the seat is no longer to be had.
    async fn join(&self, id: Uuid) -> Answer<Option<Snapshot>> {
        let snapshot = self.games.load(id).await?;
        if snapshot.header().side_of(self.seeker.id).is_some() {
            return Ok(Some(snapshot));
        }
        match self.games.join(id, self.seeker, &self.room).await {
            Err(problem) if matches!(problem.code, Code::GameFull | Code::WrongStatus) => Ok(None),
            joined => joined.map(Some),
        }
    }
}

impl Games {
    /// A repeat is answered even if the seeker has no `room` for another game.
    pub async fn pair(
        &self,
        seeker: &Account,
        mut settings: Settings,
        key: Option<&IdempotencyKey>,
        room: Answer<Room<'_>>,
    ) -> Answer<Outcome> {
        settings.origin = Origin::Pairing;
        let seeking = Seeking { games: self, seeker, settings, key, room };
        within_patience(async {
            let _turn = self.pairing.lock().await;
            loop {
                if let Some(outcome) = seeking.try_once().await? {
                    self.heard_from(outcome.snapshot.header(), Some(seeker.id)).await?;
                    return Ok(outcome);
                }
            }
        })
        .await
    }

    /// Takes the empty seat. A repeat is answered even if the account has no `room` for another game.
    pub async fn join(&self, id: Uuid, account: &Account, room: &Answer<Room<'_>>) -> Answer<Snapshot> {
        self.change(id, account.id, |snapshot| match room {
            Err(refusal) if snapshot.viewer(Some(account.id)).is_none() => Err(refusal.clone()),
            _ => Ok(Command::Join { account: account.id, is_guest: account.kind == UserKind::Guest }.into()),
        })
        .await
    }

    /// Keeps a seek alive if `caller` is its owner.
    pub async fn heard_from(&self, header: &Header, caller: Option<Uuid>) -> Answer<()> {
        if is_seek(header) && caller.and_then(|caller| header.side_of(caller)).is_some() {
            self.db.renew_seek(header.id).await?;
        }
        Ok(())
    }
}

pub fn is_seek(header: &Header) -> bool {
    header.settings.origin == Origin::Pairing && header.status == Status::Waiting
}
