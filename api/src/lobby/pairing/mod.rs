//! Quick pairing. Seeks with the same settings form a pool: a seeker joins the one that suits best, or adds its own.

mod seek;
mod store;

use std::net::IpAddr;

use stratego_engine::{Command, Game, Opponents, Refusal, Settings, Side, View};
use tokio::sync::Mutex;
use uuid::Uuid;

pub(super) use seek::Seek;

use super::{Lobby, LobbyError, LobbyResult, seats::Admission};
use crate::{
    accounts::Account,
    games::{GameError, NewSeek, Snapshot, Started, Viewer, drop_seek, keys},
    http::IdempotencyKey,
    platform::{KeyedMutex, ServerError, deadline, lanes::Ticket},
};
use seek::Terms;

/// Pairs this server's seekers one at a time, which spares the database their races. Seekers queue for their address
/// first, so that each address holds the others up by one seeker at most.
#[derive(Default)]
pub(super) struct Queue {
    addresses: KeyedMutex<Option<IpAddr>>,
    lock: Mutex<()>,
}

impl Lobby {
    pub(super) async fn pair(&self, caller: Uuid, seek: Seek, key: Option<&IdempotencyKey>) -> LobbyResult<Started> {
        let account = self.accounts.of_caller(caller).await?;
        let (settings, terms) = seek.resolve(&account)?;
        let admission = self.admit(account.id).await;
        let seeker = Seeker { lobby: self, account, settings, terms, key, admission };
        deadline::bounded(async {
            let _turn = self.seekers.addresses.lock(Ticket::current().payer.address).await;
            let _guard = self.seekers.lock.lock().await;
            loop {
                if let Some(started) = seeker.try_once().await? {
                    return Ok(started);
                }
            }
        })
        .await
    }

    /// Holds whoever joins a seek by its id to its wishes.
    pub(super) async fn check_wishes(&self, seek: &Snapshot, owner: Uuid, joiner: &Account) -> LobbyResult<()> {
        let Some(wishes) = seek.wishes().filter(|_| owner != joiner.id) else { return Ok(()) };
        match (wishes.opponents, Opponents::of(joiner.kind)) {
            (Opponents::People, Opponents::Bots) => return Err(LobbyError::SeekForPeople),
            (Opponents::Bots, Opponents::People) => return Err(LobbyError::SeekForBots),
            _ => {}
        }
        let Some(range) = wishes.rating_range else { return Ok(()) };
        let distance = store::rating_distance(&self.db, owner, seek.header().settings.ruleset, joiner.id).await?;
        if distance <= range.into() { Ok(()) } else { Err(LobbyError::OutsideRatingRange(range)) }
    }
}

/// One caller's request to be paired.
struct Seeker<'a> {
    lobby: &'a Lobby,
    account: Account,
    settings: Settings,
    terms: Terms,
    key: Option<&'a IdempotencyKey>,
    admission: Admission,
}

impl Seeker<'_> {
    /// `None` after a lost race, in which somebody else was paired.
    async fn try_once(&self) -> LobbyResult<Option<Started>> {
        let Self { lobby: Lobby { db, games, .. }, key, .. } = *self;
        let (id, created) = match games.key_use(key).await? {
            Some(used) => (used.game_id, used.created_game),
            None => {
                let pool = store::pool_of(&self.settings);
                let found = store::find(db, &pool, self.settings.ruleset, &self.account, self.terms).await?;
                let id = match (found.own, found.best) {
                    (Some((own, false)), _) if self.withdraw(own).await? => return Ok(None),
                    (Some((id, _)), _) | (None, Some(id)) => id,
                    (None, None) => return self.wait_for_others(&pool, found.newest).await,
                };
                // A refusal must leave the key unused.
                if let Err(refusal) = &self.admission
                    && !games.load(id).await.is_ok_and(|seek| seek.header().side_of(self.account.id).is_some())
                {
                    return Err(refusal.clone().into());
                }
                // The key is reserved before the join, so that a repeated request cannot join a second game.
                if let Some(key) = key
                    && !games.reserve_key(key, id).await?
                {
                    return Ok(None);
                }
                (id, false)
            }
        };
        let joined = match self.join(id).await {
            // A damaged seek would otherwise be chosen again and again.
            Err(LobbyError::Game(GameError::Server(fault @ ServerError::Internal(_)))) => {
                fault.report();
                drop_seek(db, id).await?;
                None
            }
            joined => joined?,
        };
        if let (None, Some(key)) = (&joined, key) {
            keys::release(db, key, id).await?;
        }
        Ok(joined.map(|view| Started { view, created }))
    }

    /// Makes way for a seek with other wishes. False if the old one has just been paired, or is damaged.
    async fn withdraw(&self, id: Uuid) -> LobbyResult<bool> {
        self.admission.as_ref().map_err(Clone::clone)?;
        match self.lobby.games.execute(id, |_| Command::Withdraw).await {
            Err(GameError::Server(ServerError::Internal(_))) => Ok(false),
            withdrawn => Ok(withdrawn?.header().is_aborted()),
        }
    }

    async fn wait_for_others(&self, pool: &str, newest_seen: i64) -> LobbyResult<Option<Started>> {
        self.admission.as_ref().map_err(Clone::clone)?;
        self.lobby.check_room_in_lobby(&self.account).await?;
        let Terms { rating_range, opponents, keep } = self.terms;
        let seek = NewSeek { pool, newest_seen, rating_range, opponents, is_kept: keep };
        let side = Side::BOTH[rand::random_range(0..2)];
        let (game, log) = Game::create(Uuid::new_v4(), self.lobby.db.now(), self.settings, side, self.account.id);
        let Some(snapshot) = self.lobby.games.try_insert(&self.account, game, &log, self.key, Some(seek)).await? else {
            return Ok(None);
        };
        // Only the game's row has its wishes.
        Ok(Some(Started {
            view: self.lobby.games.show(snapshot.header().id, Viewer::player(self.account.id)).await?,
            created: true,
        }))
    }

    /// `None` if the seat is no longer to be had.
    async fn join(&self, id: Uuid) -> LobbyResult<Option<View>> {
        let viewer = Viewer::player(self.account.id);
        let snapshot = self.lobby.games.read_as(id, viewer).await?;
        if snapshot.header().side_of(self.account.id).is_some() {
            return Ok(Some(self.lobby.games.view(&snapshot, viewer).await?));
        }
        match self.lobby.take_seat(id, &self.account, &self.admission).await {
            Err(LobbyError::Game(GameError::Refused(
                Refusal::GameFull | Refusal::WrongStatus { .. } | Refusal::Overdue,
            ))) => Ok(None),
            joined => joined.map(Some),
        }
    }
}
