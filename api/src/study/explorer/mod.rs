//! Where people put their pieces, from running totals. The database notes each game whose share may have changed.

pub mod audit;
mod store;
mod totals;

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use stratego_engine::Ruleset;
use tokio::time::sleep;
use uuid::Uuid;

pub(super) use totals::SetupStatistics;

use super::Study;
use crate::{
    games::{Games, routes::Source, setups},
    platform::{
        ServerResult,
        db::{Batcher, Db},
        jobs::Job,
    },
};
use store::Noted;
use totals::{Collection, Counted, Totals};

/// How often to look for games that another server has left uncounted.
const POLL: Duration = Duration::from_secs(20);
/// Games that end within this share a commit.
const GATHERING: Duration = Duration::from_millis(300);

pub(super) struct Counting {
    db: Db,
    batches: Batcher<Noted, ()>,
    games: Arc<Games>,
}

impl Counting {
    pub(super) fn new(db: Db, games: Arc<Games>) -> Self {
        let batches = Batcher::spawn(db.clone(), |db, noted| count(db, noted).boxed());
        Self { db, batches, games }
    }
}

impl Study {
    /// Without a `source`, a name that no account has is looked for among those of imports.
    pub(super) async fn public_setups(
        &self,
        ruleset: Ruleset,
        player: Option<(&str, Option<Source>)>,
    ) -> ServerResult<SetupStatistics> {
        let collection = match player {
            None => Collection::Public,
            Some((name, _)) if name.contains(char::is_control) => Collection::Name(""),
            Some((name, Some(Source::Imported))) => Collection::Name(name),
            Some((name, source)) => match self.accounts.named(name).await? {
                Some(account) => Collection::User(account.id),
                None if source.is_none() => Collection::Name(name),
                None => return Ok(Totals::default().into()),
            },
        };
        Ok(store::public_totals(&self.db, &collection.key(), ruleset).await?.into())
    }

    pub(super) async fn own_setups(&self, ruleset: Ruleset, caller: Uuid) -> ServerResult<SetupStatistics> {
        Ok(store::totals(&self.db, &Collection::Own(caller).key(), ruleset).await?.into())
    }
}

impl Job for Counting {
    type Item = Noted;
    const CONCURRENCY: usize = 128;

    async fn find(&self, most: usize, skip: &[Noted]) -> ServerResult<Vec<Noted>> {
        store::backlog(&self.db, most, skip).await
    }

    async fn run(&self, &noted: &Noted) -> ServerResult<()> {
        self.batches.submit(noted).await
    }

    async fn wait(&self) {
        tokio::select! {
            () = self.games.setups_have_changed.notified() => sleep(GATHERING).await,
            () = sleep(POLL) => {}
        }
    }
}

async fn count(db: &Db, noted: &[Noted]) -> ServerResult<Vec<()>> {
    let ids: Vec<Uuid> = noted.iter().map(|it| it.game).collect();
    store::recount(db, noted, to_count(db, &ids).await?).await?;
    Ok(vec![(); noted.len()])
}

/// What the totals should hold of these games.
async fn to_count(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<Counted>> {
    Ok(setups::of_played_out(db, ids).await?.iter().flat_map(Counted::all).collect())
}
