//! The turns of built-in bots. They think on threads of their own, a few at a time.

mod thinking;
mod turn;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use stratego_engine::Command;

use crate::{
    games::{Due, DueGame, Games, Snapshot, UnlessDeleted, awaited_bot},
    platform::{ServerError, ServerResult, db::Db, half_the_cores, jobs::Job},
};
use thinking::ThinkingPool;

/// The thinking time that waiting turns share. The rest of a second is for claiming turns and storing moves.
const THINK_WITHIN: Duration = Duration::from_millis(500);
/// How often to look for turns that another server has left undone.
const POLL: Duration = Duration::from_millis(500);

pub struct BotTurns {
    db: Db,
    games: Arc<Games>,
    pool: ThinkingPool,
}

impl BotTurns {
    pub fn new(db: Db, games: Arc<Games>) -> anyhow::Result<Self> {
        Ok(Self { db, games, pool: ThinkingPool::new(half_the_cores())? })
    }

    async fn think(&self, snapshot: Snapshot, deadline: Instant) -> ServerResult<Option<Command>> {
        let Some((side, level)) = awaited_bot(snapshot.header()) else { return Ok(None) };
        let budget = turn::time_budget(snapshot.header(), side, self.db.now());
        let thought = self.pool.run(deadline, budget, move |may_think| {
            turn::decide(snapshot.game(), &snapshot.observation(side)?, level, may_think)
        });
        thought.await?.map(Some).ok_or_else(|| ServerError::internal(format_args!("the bot {level} found no move")))
    }
}

impl Job for BotTurns {
    type Item = DueGame;
    /// High, because a turn gets no share of the time until it is claimed. It is half of what may wait to be stored.
    const CONCURRENCY: usize = 2048;

    async fn find(&self, most: usize, _: &[DueGame]) -> ServerResult<Vec<DueGame>> {
        self.games.claim(Due::BotTurn, most).await
    }

    async fn run(&self, &DueGame { id, version }: &DueGame) -> ServerResult<()> {
        let deadline = Instant::now() + THINK_WITHIN;
        // A game that has changed since the claim is due anew, and is skipped. So a refused command is the bot's fault.
        let is_unchanged = |snapshot: &Snapshot| snapshot.header().version == version;
        let Some(snapshot) = self.games.apply_time(id).await.unless_deleted()? else { return Ok(()) };
        if is_unchanged(&snapshot)
            && let Some(command) = self.think(snapshot, deadline).await?
        {
            let command = |now: &Snapshot| if is_unchanged(now) { command.clone() } else { Command::Expire };
            self.games.execute(id, command).await.unless_deleted()?;
        }
        Ok(())
    }

    async fn extend_lease(&self, &game: &DueGame, span: Duration) -> ServerResult<()> {
        self.games.extend_claim(game, span).await
    }

    async fn wait(&self) {
        tokio::select! {
            () = self.games.bot_is_awaited.notified() => {}
            () = self.db.poll_after(POLL) => {}
        }
    }
}
