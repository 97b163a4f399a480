//! Ending the games whose clock, setup time or seek has run out.

use std::{sync::Arc, time::Duration};

use stratego_engine::Command;

use crate::{
    games::{
        Due, DueGame, Games, UnlessDeleted,
        seeks::{SEEK_TIMEOUT, is_seek},
        store,
    },
    platform::{ServerResult, jobs::Job},
};

const POLL: Duration = Duration::from_millis(100);

pub(super) struct Deadlines(pub(super) Arc<Games>);

impl Job for Deadlines {
    type Item = DueGame;
    const CONCURRENCY: usize = 128;

    async fn find(&self, most: usize, _: &[DueGame]) -> ServerResult<Vec<DueGame>> {
        self.0.claim(Due::Deadline, most).await
    }

    async fn run(&self, &DueGame { id, .. }: &DueGame) -> ServerResult<()> {
        let (games, db) = (&self.0, &self.0.db);
        let Some(snapshot) = games.apply_time(id).await.unless_deleted()? else { return Ok(()) };
        let header = snapshot.header();
        let due_at = if is_seek(header) {
            let (heard, is_kept) = store::seeks::attendance(db, id).await?;
            let lapses_at = if is_kept { header.deadline() } else { heard.map(|heard| heard + SEEK_TIMEOUT) };
            if lapses_at.is_none_or(|at| at <= db.now()) {
                return Ok(games.execute(id, |_| Command::Withdraw).await.map(drop)?);
            }
            lapses_at
        } else {
            games.due_at(header)
        };
        store::due::reschedule(db, DueGame { id, version: header.version }, due_at).await
    }

    async fn extend_lease(&self, &game: &DueGame, span: Duration) -> ServerResult<()> {
        self.0.extend_claim(game, span).await
    }

    async fn wait(&self) {
        self.0.db.poll_after(POLL).await;
    }
}
