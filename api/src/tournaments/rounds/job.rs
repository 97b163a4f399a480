//! What makes a tournament run by itself.

use std::{sync::Arc, time::Duration};

use uuid::Uuid;

use crate::{
    platform::{
        ServerResult,
        jobs::{Job, Jobs},
    },
    tournaments::{TournamentError, Tournaments, store},
};

const POLL: Duration = Duration::from_millis(250);

struct Running(Arc<Tournaments>);

impl Job for Running {
    type Item = Uuid;
    const CONCURRENCY: usize = 8;

    async fn find(&self, most: usize, skip: &[Uuid]) -> ServerResult<Vec<Uuid>> {
        store::due::find(&self.0.db, most, skip).await
    }

    async fn run(&self, &id: &Uuid) -> ServerResult<()> {
        let taken = self.0.take_results(id).await;
        match self.0.keep_schedule(id).await {
            // The tournament never had a round, and has expired in the meantime.
            Err(TournamentError::NotFound) => Ok(()),
            kept => Ok(taken.and(kept)?),
        }
    }

    async fn wait(&self) {
        tokio::select! {
            () = self.0.games.tournament_game_has_finished.notified() => {}
            () = self.0.db.poll_after(POLL) => {}
        }
    }
}

impl Tournaments {
    pub fn spawn_rounds(self: &Arc<Self>, jobs: &Jobs) {
        jobs.spawn("tournaments", Running(self.clone()));
    }
}
