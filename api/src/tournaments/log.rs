//! What arbiters do. Each action is logged in its own transaction, for everybody to see.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::{Value, json};
use stratego_engine::User;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Tournament, TournamentResult, Tournaments, store};
use crate::{
    accounts::{AccountError, Member},
    http::{Page, PageRequest, limits::Purpose, page, text},
    platform::db::Connection,
};

const LONGEST_REASON: usize = 200;
/// The bytes of a line without its details.
const LINE_BYTES: u64 = 250;

/// What an arbiter has done. Later releases may add actions.
#[derive(Clone, Copy, Debug, Serialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = ArbiterAction)]
pub enum Action {
    ChangeTournament,
    AddArbiter,
    RemoveArbiter,
    AddPlayer,
    ChangePlayer,
    RemovePlayer,
    StartRound,
    TakeBackRound,
    SetResult,
    EndTournament,
    RemoveReasons,
}

/// An action, and what it was about.
pub struct Deed {
    pub action: Action,
    pub round: Option<u32>,
    pub board: Option<u32>,
    pub subject: Option<Uuid>,
    pub details: Value,
    /// For the administrators' log alone.
    pub private_reason: Option<String>,
}

/// One action of an arbiter.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentLogEntry)]
pub struct LogEntry {
    /// When.
    at: DateTime<Utc>,
    /// Who.
    by: User,
    /// What.
    action: Action,
    /// The round that it was about, if any.
    round: Option<u32>,
    /// The board that it was about, if any.
    board: Option<u32>,
    /// The player or the arbiter whom it was about, if any.
    player: Option<User>,
    /// The values that were set, named as in the request. `true` stands for a new `name`, `description` or `entry_code`, and
    /// `chosen_boards` is how many were paired by hand.
    #[schema(value_type = HashMap<String, Value>)]
    details: Value,
}

page! {
    /// A page of a tournament's log, newest first.
    TournamentLog of LogEntry
}

impl Deed {
    pub fn of(action: Action) -> Self {
        Self { action, round: None, board: None, subject: None, details: json!({}), private_reason: None }
    }

    pub fn about(self, subject: Uuid) -> Self {
        Self { subject: Some(subject), ..self }
    }

    pub fn in_round(self, round: u32) -> Self {
        Self { round: Some(round), ..self }
    }

    /// The log is public and permanent, so `true` stands for a text that is secret or can be changed again.
    pub fn with(self, mut details: Value) -> Self {
        for field in ["name", "description", "entry_code"] {
            details.get_mut(field).into_iter().filter(|text| text.is_string()).for_each(|text| *text = true.into());
        }
        Self { details, ..self }
    }
}

/// An arbiter's reason, without the spaces around it.
pub fn reason(given: &str) -> TournamentResult<String> {
    Ok(text::line("reason", given, LONGEST_REASON)?.to_owned())
}

impl Tournaments {
    /// Lets an arbiter do `work` on the locked tournament. It gives what it has done, or `None` if nothing was to do.
    pub(super) async fn arbitrate(
        &self,
        id: Uuid,
        member: Member,
        work: impl AsyncFnOnce(&mut Connection, &mut Tournament) -> TournamentResult<Option<Deed>>,
    ) -> TournamentResult<Tournament> {
        let working = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            tournament.check_arbiter(&member)?;
            let is_own = tournament.has_arbiter(member.id);
            let Some(deed) = work(transaction, &mut tournament).await? else { return Ok(tournament) };
            self.limits.store(LINE_BYTES + deed.details.to_string().len() as u64, Purpose::TournamentGame)?;
            store::tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            store::log::insert(transaction, &tournament, self.db.now(), member.id, &deed).await?;
            if let Some(admin) = member.as_admin().filter(|_| !is_own) {
                let reason = deed.private_reason.as_deref().or(deed.details["reason"].as_str());
                admin.note(deed.action.into(), tournament.organiser, Some(id), reason)?.store(transaction).await?;
            }
            Ok(tournament)
        });
        working.await
    }

    /// Takes the arbiters' own words out of the rulings, the ending and the log.
    pub(super) async fn remove_reasons(
        &self,
        id: Uuid,
        member: Member,
        reason: Option<String>,
    ) -> TournamentResult<()> {
        member.as_admin().ok_or(AccountError::NotAnAdmin)?;
        let removing = self.arbitrate(id, member, async |transaction, tournament| {
            tournament.ending.iter_mut().for_each(|ending| ending.reason = None);
            store::log::remove_reasons(transaction, id).await?;
            Ok(Some(Deed { private_reason: reason, ..Deed::of(Action::RemoveReasons) }))
        });
        removing.await.map(drop)
    }

    /// The cursor is a version of the tournament.
    pub(super) async fn log(&self, id: Uuid, page: PageRequest<i32>) -> TournamentResult<Page<LogEntry>> {
        self.stored(id).await?;
        let lines = store::log::newest(&self.db, id, page.cursor, page.to_fetch()).await?;
        let lines = page.cut(lines, |line| line.version);
        let people = lines.items.iter().flat_map(|line| line.deed.subject.into_iter().chain([line.arbiter]));
        let names = self.names(id, people).await?;
        Ok(lines.map(|store::log::Line { at, arbiter, deed, .. }| {
            let Deed { action, round, board, subject, details, .. } = deed;
            LogEntry { at, by: names(arbiter), action, round, board, player: subject.map(&names), details }
        }))
    }
}
