//! Settling a finished game: ratings count it and it gets its position, in one transaction.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use stratego_engine::Header;
use uuid::Uuid;

use super::{counting::is_rated, store};
use crate::{
    games::{Games, positions},
    platform::{
        ServerError, ServerResult,
        db::{Batcher, Db},
        jobs::Job,
    },
};

/// How often to look for games that another server left unsettled when it died.
const POLL: Duration = Duration::from_secs(1);

pub struct Settling {
    db: Db,
    games: Arc<Games>,
    batches: Batcher<Uuid, ()>,
}

impl Settling {
    pub fn new(db: Db, games: Arc<Games>) -> Self {
        let batches = Batcher::spawn((db.clone(), games.clone()), |(db, games), ids| settle(db, games, ids).boxed());
        Self { db, games, batches }
    }
}

impl Job for Settling {
    type Item = Uuid;
    const CONCURRENCY: usize = 100;

    async fn find(&self, most: usize, skip: &[Uuid]) -> ServerResult<Vec<Uuid>> {
        positions::lacking(&self.db, most, skip).await
    }

    async fn run(&self, &id: &Uuid) -> ServerResult<()> {
        self.batches.submit(id).await
    }

    async fn wait(&self) {
        tokio::select! {
            () = self.games.game_has_finished.notified() => {}
            () = self.db.poll_after(POLL) => {}
        }
    }
}

/// Fails if a game cannot be read. Such a game stays unsettled, since it may be rated.
pub(super) async fn settle(db: &Db, games: &Games, ids: &[Uuid]) -> ServerResult<Vec<()>> {
    let headers: Vec<Header> = games.headers(ids).await?.into_iter().collect::<ServerResult<_>>()?;
    // An import may have been deleted meanwhile.
    for &id in ids.iter().filter(|&&id| headers.iter().all(|header| header.id != id)) {
        if games.exists(id).await? {
            return Err(ServerError::internal(format_args!("game {id}: the first event is missing")));
        }
    }
    store::settling::settle(db, ids, &headers.into_iter().filter(is_rated).collect::<Vec<_>>()).await?;
    Ok(vec![(); ids.len()])
}
