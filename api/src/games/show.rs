//! Games as callers get them: the engine decides what is seen, and the directory supplies the names.

use stratego_engine::{SeenEvent, Summary, User, View};
use uuid::Uuid;

use super::{Games, Snapshot};
use crate::error::{Answer, Problem};

impl Games {
    pub async fn view(&self, snapshot: &Snapshot, caller: Option<Uuid>) -> Answer<View> {
        let viewer = snapshot.viewer(caller);
        let draft = viewer.map(|side| snapshot.draft(side)).transpose()?.flatten();
        let names = self.directory.names(snapshot.header().participants(), snapshot.names_epoch).await?;
        Ok(snapshot.game().view(viewer, draft.as_ref(), self.db.now(), names))
    }

    /// Up to `most` events from after `seq`.
    pub async fn events(
        &self,
        snapshot: &Snapshot,
        caller: Option<Uuid>,
        seq: u32,
        most: u32,
    ) -> Answer<Vec<SeenEvent>> {
        let entries = self.entries(snapshot, seq, most).await?;
        let names = self.directory.names(snapshot.header().participants(), snapshot.names_epoch).await?;
        let seen = |(entry, place)| snapshot.game().seen(seq + place, entry, snapshot.viewer(caller), &names);
        Ok(entries.iter().zip(1..).map(seen).collect())
    }

    /// Newest first. A game that cannot be read is left out, so that it fails alone.
    pub async fn summaries(&self, ids: &[Uuid], caller: Option<Uuid>) -> Answer<Vec<Summary>> {
        let headers: Vec<_> =
            self.db.headers(ids).await?.into_iter().filter_map(|header| header.map_err(Problem::from).ok()).collect();
        let names = self.names(headers.iter().flat_map(|header| header.participants())).await?;
        let now = self.db.now();
        Ok(headers
            .iter()
            .map(|header| header.summary(caller.and_then(|caller| header.side_of(caller)), now, &names))
            .collect())
    }

    /// Looks accounts up as they are now.
    pub async fn names(&self, ids: impl Iterator<Item = Uuid>) -> Answer<impl Fn(Uuid) -> User + 'static> {
        Ok(self.directory.names(ids, None).await?)
    }
}
