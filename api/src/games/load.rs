//! Getting a game as it is stored now.

use std::{borrow::Cow, sync::Arc};

use stratego_engine::{BadEvent, Entry, Game};
use uuid::Uuid;

use super::{Folded, Games, Snapshot};
use crate::error::{Answer, Code, Problem};

impl Games {
    /// The game with everything that was committed before this call, if the caller may see it. Reading one's
    /// own seek keeps it alive.
    pub async fn read(&self, id: Uuid, caller: Option<Uuid>) -> Answer<Snapshot> {
        let snapshot = self.load(id).await?;
        snapshot.check_visible(caller)?;
        self.heard_from(snapshot.header(), caller).await.map(|()| snapshot)
    }

    /// The game for the server's own use, whatever its visibility.
    pub async fn load(&self, id: Uuid) -> Answer<Snapshot> {
        // Read before the head, so that being ahead of the head can only mean that the log was taken back.
        let before = self.cache.get(id);
        let head = self.heads.ask(id).await?;
        if before.is_some_and(|before| head.as_ref().is_none_or(|head| head.version < before.version())) {
            self.cache.remove(id);
        }
        let head = head.ok_or_else(|| Code::NotFound.plainly())?;
        let folded = match self.cache.get(id) {
            Some(cached) if cached.version() >= head.version => cached,
            cached => self.catch_up(id, cached.as_deref(), head.version).await?,
        };
        Ok(Snapshot { folded, names_epoch: Some(head.names_epoch), head: Some(head) })
    }

    /// A game that can be replayed, with its whole log.
    pub async fn played_out(&self, id: Uuid, caller: Option<Uuid>) -> Answer<(Snapshot, Vec<Entry>)> {
        let snapshot = self.read(id, caller).await?;
        snapshot.game().check_replayable()?;
        let log = self.db.entries(id, 1..=snapshot.header().version).await?;
        Ok((snapshot, log))
    }

    /// Up to `most` lines of a snapshot's log, from after `seq`.
    pub(super) async fn entries<'a>(&self, snapshot: &'a Snapshot, seq: u32, most: u32) -> Answer<Cow<'a, [Entry]>> {
        let header = snapshot.header();
        Ok(match snapshot.folded.after(seq) {
            Some(tail) => Cow::Borrowed(&tail[..tail.len().min(most as usize)]),
            None => {
                Cow::Owned(self.db.entries(header.id, seq + 1..=header.version.min(seq.saturating_add(most))).await?)
            }
        })
    }

    async fn catch_up(&self, id: Uuid, cached: Option<&Folded>, version: u32) -> Answer<Arc<Folded>> {
        let entries = self.db.entries(id, cached.map_or(0, Folded::version) + 1..=version).await?;
        let fold = || -> Result<Game, BadEvent> {
            let Some(mut game) = cached.map(|cached| cached.game.clone()) else { return Game::from_log(id, &entries) };
            entries.iter().try_for_each(|entry| game.try_apply(entry)).map(|()| game)
        };
        let game = fold().map_err(|bad| corrupt(id, bad))?;
        let folded = Folded::new(game, cached, &entries);
        self.cache.keep(&folded);
        Ok(folded)
    }
}

pub(super) fn corrupt(id: Uuid, bad: BadEvent) -> Problem {
    Problem::internal(format_args!("game {id}: {bad}"))
}
