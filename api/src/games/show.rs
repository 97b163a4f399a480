//! Games as callers get them: the engine decides what is seen, and the directory supplies the names.

use std::slice;

use stratego_engine::{Entry, SeenEvent, Summary, Table, User, View};
use uuid::Uuid;

use super::{GameError, Games, Snapshot, Viewer, load::entries};
use crate::platform::ServerResult;

/// This many events cost about as much as a view. More are read in spare time.
const FEW_EVENTS: u32 = 100;

impl Snapshot {
    pub fn table(&self, viewer: Viewer) -> ServerResult<Table> {
        let side = self.access().side(viewer);
        let draft = side.map(|side| self.draft(side)).transpose()?.flatten();
        Ok(self.game().table(side, draft.as_ref()))
    }
}

impl Games {
    pub async fn show(&self, id: Uuid, viewer: Viewer) -> Result<View, GameError> {
        Ok(self.view(&self.read_as(id, viewer).await?, viewer).await?)
    }

    /// What `write` makes of all events from after `seq`.
    pub(super) async fn list_events<T: Send + 'static>(
        &self,
        id: Uuid,
        viewer: Viewer,
        seq: u32,
        write: impl FnOnce(Vec<SeenEvent>) -> T + Send + 'static,
    ) -> Result<T, GameError> {
        self.events(&self.read_as(id, viewer).await?, viewer, seq, u32::MAX, write).await
    }

    pub async fn view(&self, snapshot: &Snapshot, viewer: Viewer) -> ServerResult<View> {
        Ok(View { summary: self.summary(snapshot, viewer).await?, table: snapshot.table(viewer)? })
    }

    pub async fn summary(&self, snapshot: &Snapshot, viewer: Viewer) -> ServerResult<Summary> {
        let names = self.names(snapshot).await?;
        let mut summary = snapshot.header().summary(snapshot.access().side(viewer), self.db.now(), names);
        if let Some(row) = &snapshot.row {
            row.complete(&mut summary);
        }
        let ratings = match snapshot.ratings() {
            None if summary.players.can_have_ratings() => {
                Box::pin(self.versions.submit(summary.id)).await?.map(|row| row.ratings)
            }
            known => known,
        };
        if let Some(ratings) = ratings {
            summary.players.set_ratings(ratings);
        }
        if summary.tournament.is_some() {
            Box::pin(self.add_rulings(slice::from_mut(&mut summary))).await?;
        }
        Ok(summary)
    }

    /// What `write` makes of up to `most` events from after `seq`.
    pub async fn events<T: Send + 'static>(
        &self,
        snapshot: &Snapshot,
        viewer: Viewer,
        seq: u32,
        most: u32,
        write: impl FnOnce(Vec<SeenEvent>) -> T + Send + 'static,
    ) -> Result<T, GameError> {
        let (header, cached) = (snapshot.header(), snapshot.cached.clone());
        let (side, names) = (snapshot.access().side(viewer), self.names(snapshot).await?);
        let show = move |entries: &[Entry]| {
            write(
                entries
                    .iter()
                    .zip(1..)
                    .map(|(entry, place)| cached.game.seen(seq + place, entry, side, &names))
                    .collect(),
            )
        };
        if let Some(tail) = snapshot.cached.after(seq) {
            return Ok(show(&tail[..tail.len().min(most as usize)]));
        }
        let (db, id, last) = (self.db.clone(), header.id, header.version.min(seq.saturating_add(most)));
        if last - seq <= FEW_EVENTS {
            Ok(show(&entries(&db, id, seq + 1..=last).await?))
        } else if header.is_played_out() {
            self.with_replay(snapshot, move |replay| show(&replay.log()[seq as usize..last as usize])).await
        } else {
            let showing = async move || Ok(show(&entries(&db, id, seq + 1..=last).await?));
            self.limits.spare_time.run(showing).await
        }
    }

    pub(super) async fn names(&self, snapshot: &Snapshot) -> ServerResult<impl Fn(Uuid) -> User + 'static> {
        self.accounts.directory.names(snapshot.header().participants(), snapshot.names_epoch).await
    }
}
