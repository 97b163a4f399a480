//! Users' reports on each other, which administrators read and close.

mod error;
pub mod routes;
mod store;
mod view;

use std::{sync::Arc, time::Duration};

use chrono::TimeDelta;
use uuid::Uuid;

pub use store::count_open;
pub use view::Report;

use crate::{
    accounts::{AccountError, Accounts, Admin},
    chat::Chat,
    games::Games,
    http::{
        ApiResult, Page, PageRequest, Problem,
        limits::{Allowance, Limits, Purpose},
        text,
    },
    platform::{ServerResult, db::Db, jobs::Jobs},
    tournaments::Tournaments,
};
use error::ReportError;
use store::Row;
use view::{NewReport, ReportChange, ReportReceipt, ReportStatus};

const LONGEST_TEXT: usize = 2000;
const LONGEST_NOTE: usize = 500;
/// A report's row with the longest note, without its text and its chat.
const ROW_BYTES: u64 = 3000;
const KEPT_CLOSED: TimeDelta = TimeDelta::days(365);
const SWEEP: Duration = Duration::from_secs(60);

pub struct Reports {
    pub db: Db,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub tournaments: Arc<Tournaments>,
    pub chat: Arc<Chat>,
    pub limits: Arc<Limits>,
}

impl Reports {
    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.every("sweep_reports", SWEEP, self, async |reports| store::delete_expired(&reports.db).await);
    }

    async fn file(&self, reporter: Uuid, wanted: NewReport) -> ApiResult<ReportReceipt> {
        let text = wanted.text.as_deref().map(|said| text::paragraphs("text", said, LONGEST_TEXT)).transpose()?;
        let user = self.reported(reporter, &wanted).await?;
        let chat = self.chat.copy(reporter, user, wanted.game, wanted.tournament).await?;
        let chat = serde_json::to_string(&chat).map_err(Problem::internal)?;
        self.limits.spend(Allowance::Reports)?;
        self.limits
            .store(ROW_BYTES + (chat.len() + text.as_ref().map_or(0, String::len)) as u64, Purpose::BegunGame)?;
        let (id, created_at) = (Uuid::new_v4(), self.db.now());
        let (reason, game_id, tournament_id) = (<&str>::from(wanted.reason).to_owned(), wanted.game, wanted.tournament);
        let filed =
            store::Filed { id, created_at, reporter, user_id: user, reason, text, game_id, tournament_id, chat };
        store::insert(&self.db, &filed).await?;
        Ok(ReportReceipt { id, created_at, status: ReportStatus::Open })
    }

    /// Whom a report is on. Its game and its tournament must be ones that the reporter can see.
    async fn reported(&self, reporter: Uuid, wanted: &NewReport) -> ApiResult<Uuid> {
        if let Some(id) = wanted.tournament {
            self.tournaments.show(id, None).await?;
        }
        let importer = match wanted.game {
            Some(id) => self.games.read(id, Some(reporter)).await?.importer(),
            None => None,
        };
        let user = match &wanted.user {
            Some(name) => self.accounts.named(name).await?.ok_or(AccountError::NoSuchUser)?.id,
            None => importer.ok_or(ReportError::NobodyReported)?,
        };
        if user == reporter { Err(ReportError::ReportingOneself.into()) } else { Ok(user) }
    }

    /// Newest first. A page with long chats is cut short.
    async fn list(
        &self,
        _: Admin,
        statuses: &[ReportStatus],
        user: Option<Uuid>,
        page: PageRequest<i64>,
    ) -> ApiResult<Page<Report>> {
        let statuses: Vec<&str> = statuses.iter().map(<&str>::from).collect();
        let Page { mut items, mut next } =
            page.cut(store::newest(&self.db, &statuses, user, page.cursor, page.to_fetch()).await?, |it| it.number);
        if let Some(first_left_out) = items.iter().position(|listed| !listed.fits) {
            items.truncate(first_left_out);
            next = items.last().map(|last| last.number.to_string());
        }
        let ids: Vec<Uuid> = items.iter().map(|listed| listed.id).collect();
        Ok(Page { items: self.views(store::read(&self.db, &ids).await?).await?, next })
    }

    /// The newest reports on an account.
    pub async fn on(&self, admin: Admin, user: Uuid) -> ApiResult<Vec<Report>> {
        Ok(self.list(admin, &[ReportStatus::Open, ReportStatus::Closed], Some(user), PageRequest::first()).await?.items)
    }

    async fn change(&self, admin: Admin, id: Uuid, change: ReportChange) -> ApiResult<Report> {
        let Row { filed, mut handling } = store::read(&self.db, &[id]).await?.pop().ok_or(ReportError::NoSuchReport)?;
        let before = handling.clone();
        if let Some(note) = &change.note {
            handling.note =
                text::unless_blank(note).map(|it| text::paragraphs("note", it, LONGEST_NOTE)).transpose()?;
        }
        let action = match change.status.filter(|status| <&str>::from(status) != before.status) {
            Some(status) => {
                let closed_at = (status == ReportStatus::Closed).then(|| self.db.now());
                let kept = if self.has_lost(&[filed.reporter, filed.user_id]).await? {
                    TimeDelta::zero()
                } else {
                    KEPT_CLOSED
                };
                (handling.status, handling.closed_by) =
                    (<&str>::from(status).to_owned(), closed_at.map(|_| admin.id()));
                (handling.closed_at, handling.expires_at) = (closed_at, closed_at.map(|at| at + kept));
                if closed_at.is_some() { "close_report" } else { "reopen_report" }
            }
            None => "annotate_report",
        };
        if handling != before {
            // The log keeps no words about an account that has been deleted.
            let words = if self.has_lost(&[filed.user_id]).await? { None } else { change.note.flatten() };
            let note = admin.note(action, filed.user_id, Some(id), words.as_deref())?;
            store::handle(&self.db, id, &handling, &note).await?;
        }
        Ok(self.views(vec![Row { filed, handling }]).await?.pop().ok_or(ReportError::NoSuchReport)?)
    }

    /// Whether one of these accounts has been deleted.
    async fn has_lost(&self, accounts: &[Uuid]) -> ServerResult<bool> {
        for &id in accounts {
            if self.accounts.find(id).await?.is_none_or(|account| account.deleted) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Removes the closed reports by and on a deleted account. An open one goes when it is closed.
    pub async fn forget(&self, account: Uuid) -> ServerResult<()> {
        store::delete_closed(&self.db, account).await
    }
}
