//! What a tournament does to games. Each change is stored in the tournament's transaction, so the two never disagree.

use std::sync::Arc;

use diesel::QueryResult;
use stratego_engine::{BySide, Command, Game, Settings};
use uuid::Uuid;

use super::{CachedGame, Change, GameError, Games, store};
use crate::platform::{KeyedGuard, ServerResult, db::Connection};

/// New games in `setup`.
pub struct SeatedGames {
    changes: Vec<Arc<Change>>,
    games: Vec<Arc<CachedGame>>,
}

/// The end of a game that an organiser has decided.
pub struct StoppedGame {
    change: Arc<Change>,
    game: Arc<CachedGame>,
    /// Holds moves back until the end is stored. Without it, two fast programs could always get a move in first.
    _guard: KeyedGuard<Uuid>,
}

impl SeatedGames {
    /// Stores the games. Their players' streams hear of them when the transaction commits.
    pub async fn store(&self, transaction: &mut Connection) -> QueryResult<()> {
        store::append::new_games(transaction, &self.changes).await
    }
}

impl StoppedGame {
    /// False if the game has changed meanwhile.
    pub async fn store(&self, transaction: &mut Connection) -> QueryResult<bool> {
        store::append::within(transaction, self.change.clone()).await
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

    /// `None` if the game has ended already.
    pub async fn stop(&self, id: Uuid) -> Result<Option<StoppedGame>, GameError> {
        let _guard = self.locks.lock(id).await;
        let before = self.load(id).await?;
        let mut game = before.game().clone();
        let entries = game.execute(&Command::Stop, self.db.now())?;
        Ok((!entries.is_empty()).then(|| {
            let change = Arc::new(Change::new(Some(before.header()), &entries, game.header(), None, None));
            StoppedGame { change, game: CachedGame::new(game, Some(&before.cached), &entries), _guard }
        }))
    }

    /// Caches and announces the stopped game. Call it after the commit.
    pub fn publish_stopped(&self, stopped: StoppedGame) {
        self.publish(&stopped.game);
    }
}
