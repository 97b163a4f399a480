//! Showing tournaments: one, a list, or one once it has changed.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::{
    Status, Tournament, TournamentError, TournamentResult, Tournaments,
    store::{self, lists, players, rounds::Field, tournaments},
    view::TournamentView,
};
use crate::{
    accounts::Visitor,
    http::{ApiResult, Credential, Page, PageRequest, limits::Allowance},
    live::Topic,
    platform::deadline,
};

impl Tournaments {
    pub(super) async fn stored(&self, id: Uuid) -> TournamentResult<Tournament> {
        self.db.run(async |connection| tournaments::find(connection, id).await).await?.ok_or(TournamentError::NotFound)
    }

    /// The tournament with its players and rounds, all as they were at one moment.
    pub(super) async fn whole(&self, id: Uuid) -> TournamentResult<(Tournament, Field)> {
        self.db
            .run(async |connection| store::rounds::whole(connection, id).await)
            .await?
            .ok_or(TournamentError::NotFound)
    }

    pub async fn show(&self, id: Uuid, viewer: Option<Uuid>) -> ApiResult<TournamentView> {
        Ok(self.find(id, viewer).await?)
    }

    pub(super) async fn find(&self, id: Uuid, viewer: Option<Uuid>) -> TournamentResult<TournamentView> {
        self.view(self.stored(id).await?, viewer).await
    }

    pub(super) async fn view(&self, tournament: Tournament, viewer: Option<Uuid>) -> TournamentResult<TournamentView> {
        self.views(vec![tournament], viewer).await?.pop().ok_or(TournamentError::NotFound)
    }

    async fn views(&self, all: Vec<Tournament>, viewer: Option<Uuid>) -> TournamentResult<Vec<TournamentView>> {
        let officials = all.iter().flat_map(|tournament| tournament.arbiters.iter().chain([&tournament.organiser]));
        let names = self.accounts.directory.names(officials.copied(), None).await?;
        let ids: Vec<Uuid> = all.iter().map(|tournament| tournament.id).collect();
        let entries = match viewer {
            Some(viewer) => self.db.run(async |connection| players::entries(connection, viewer, &ids).await).await?,
            None => Default::default(),
        };
        let view = |tournament: Tournament| {
            let entry = entries.get(&tournament.id).copied();
            TournamentView::of(tournament, &names, viewer, entry)
        };
        Ok(all.into_iter().map(view).collect())
    }

    /// The public ones, or with `mine` those that the viewer organises, arbitrates or has joined.
    pub(super) async fn list(
        &self,
        viewer: Option<Uuid>,
        mine: bool,
        statuses: &[Status],
        page: PageRequest<i64>,
    ) -> TournamentResult<Page<TournamentView>> {
        let account = mine.then(|| viewer.ok_or(TournamentError::MineWithoutToken)).transpose()?;
        let found = lists::newest(&self.db, account, statuses, page.cursor, page.to_fetch()).await?;
        let Page { items, next } = page.cut(found, |tournament| tournament.number);
        Ok(Page { items: self.views(items, viewer).await?, next })
    }

    /// The tournament once it is past `version`, or as it is when `wait` is over. A finished one can change too.
    pub(super) async fn long_poll(
        &self,
        id: Uuid,
        visitor: Visitor,
        version: u32,
        wait: Duration,
    ) -> ApiResult<TournamentView> {
        let _place = self.limits.hold(Allowance::Streams, 1)?;
        let (subscription, until) = (self.hub.subscribe(Topic::Tournament(id)), Instant::now() + wait);
        loop {
            let tournament = self.stored(id).await?;
            if tournament.version > version || Instant::now() >= until || self.limits.closing.is_cancelled() {
                return Ok(self.view(tournament, visitor.id).await?);
            }
            self.limits.closing.run_until_cancelled(timeout_at(until, subscription.changes())).await;
            deadline::renew();
            visitor.credential(&self.accounts).check().await?;
        }
    }
}
