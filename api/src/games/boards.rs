//! What a tournament does to games. Each change is stored in the tournament's transaction, so the two never disagree.

use std::sync::Arc;

use diesel::QueryResult;
use futures_util::future::try_join_all;
use stratego_engine::{BySide, Command, Game, Header, Ruling, Settings, Status, Summary};
use uuid::Uuid;

use super::{CachedGame, Change, GameError, Games, store};
use crate::platform::{
    KeyedGuard, ServerResult,
    db::{Connection, parse},
};

/// New games in `setup`.
pub struct SeatedGames {
    changes: Vec<Arc<Change>>,
    games: Vec<Arc<CachedGame>>,
}

/// The ends that an arbiter has put to games. Those that had ended already are not among them.
#[derive(Default)]
pub struct StoppedGames {
    changes: Vec<Arc<Change>>,
    games: Vec<Arc<CachedGame>>,
    /// They hold moves back until the ends are stored. Without them, two fast programs could always get a move in first.
    _guards: Vec<KeyedGuard<Uuid>>,
}

impl SeatedGames {
    /// Stores the games. Their players' streams hear of them when the transaction commits.
    pub async fn store(&self, transaction: &mut Connection) -> QueryResult<()> {
        store::append::new_games(transaction, &self.changes).await
    }
}

impl StoppedGames {
    pub fn headers(&self) -> impl Iterator<Item = &Header> {
        self.games.iter().map(|cached| cached.game.header())
    }

    /// False if a game has changed meanwhile. The transaction must then be rolled back.
    pub async fn store(&self, transaction: &mut Connection) -> QueryResult<bool> {
        store::append::within(transaction, &self.changes).await
    }
}

impl Games {
    /// Makes a game for each id, with its settings and its players. No block, invitation limit or quota applies. The time
    /// to set up runs from now.
    pub async fn seat(&self, games: Vec<(Uuid, Settings, BySide<Uuid>)>) -> ServerResult<SeatedGames> {
        let now = self.db.time().await?.now;
        let seated = games.into_iter().map(|(id, settings, players)| {
            let (game, log) = Game::seated(id, now, settings, players);
            let change = Change::new(None, &log, game.header(), None, self.due_at(game.header()));
            (Arc::new(change), CachedGame::new(game, None, &log))
        });
        let (changes, games) = seated.unzip();
        Ok(SeatedGames { changes, games })
    }

    /// Caches and announces the games after the commit, so that the players' first requests need not read the logs.
    pub async fn publish_seated(&self, seated: SeatedGames) {
        seated.games.iter().for_each(|game| self.publish(game));
        self.let_offers_lapse(seated.games.iter().map(|cached| cached.game.header())).await;
    }

    /// Decides a `command` that ends a game, for each of these.
    pub async fn stop(&self, ids: &[Uuid], command: &Command) -> Result<StoppedGames, GameError> {
        let mut stopped = StoppedGames::default();
        for &id in ids {
            stopped._guards.push(self.locks.lock(id).await);
        }
        for before in try_join_all(ids.iter().map(|&id| self.load(id))).await? {
            let mut game = before.game().clone();
            let entries = game.execute(command, self.db.now())?;
            if !entries.is_empty() {
                stopped.changes.push(Arc::new(Change::new(Some(before.header()), &entries, game.header(), None, None)));
                stopped.games.push(CachedGame::new(game, Some(&before.cached), &entries));
            }
        }
        Ok(stopped)
    }

    /// Caches and announces the stopped games. Call it after the commit.
    pub fn publish_stopped(&self, stopped: StoppedGames) {
        stopped.games.iter().for_each(|game| self.publish(game));
    }

    /// Gives each of these games its `ruling`, if it has one.
    pub async fn add_rulings(&self, games: &mut [Summary]) -> ServerResult<()> {
        let may_be_ruled = |game: &&Summary| game.tournament.is_some() && game.status == Status::Finished;
        let ids: Vec<Uuid> = games.iter().filter(may_be_ruled).map(|game| game.id).collect();
        if ids.is_empty() {
            return Ok(());
        }
        let rulings = store::rulings::of_games(&self.db, &ids).await?;
        let names = self.accounts.directory.names(rulings.iter().filter_map(|&(.., by)| by), None).await?;
        for (id, result, reason, by) in rulings {
            if let Some(game) = games.iter_mut().find(|game| game.id == id) {
                game.ruling = Some(Box::new(Ruling { result: parse(&result)?, reason, by: by.map(&names) }));
            }
        }
        Ok(())
    }
}
