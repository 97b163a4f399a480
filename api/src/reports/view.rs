//! Reports as they are sent.

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use stratego_engine::User;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Reports, store::Row};
use crate::{
    chat::{ChatLine, StoredLine},
    http::given,
    platform::{ServerError, ServerResult, db::parse},
};

/// A report to the administrators.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    /// The username of whom it is on. Left out, with an import as the `game`, it is on the importer.
    pub user: Option<String>,
    /// What kind of thing has happened.
    pub reason: ReportReason,
    /// What has happened, as plain text.
    #[schema(min_length = 1, max_length = 2000)]
    pub text: Option<String>,
    /// The game that it is about. What the caller is shown of its chat is copied.
    pub game: Option<Uuid>,
    /// The tournament that it is about. So are the chats of its boards where the user has written to the caller.
    pub tournament: Option<Uuid>,
}

/// What a user is reported for. `stalling` is letting a lost game run on.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReportReason {
    Cheating,
    Abuse,
    Stalling,
    Other,
}

/// A report is `open` until an administrator has dealt with it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReportStatus {
    Open,
    Closed,
}

/// What a reporter is told.
#[derive(Serialize, ToSchema)]
pub struct ReportReceipt {
    /// The report's id.
    pub id: Uuid,
    /// When it was made.
    pub created_at: DateTime<Utc>,
    /// Always `open`.
    pub status: ReportStatus,
}

/// What to change about a report. What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReportChange {
    /// `open` reopens it.
    pub status: Option<ReportStatus>,
    /// For other administrators and the log; `null` for none.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<String>, max_length = 500)]
    pub note: Option<Option<String>>,
}

/// A report, as administrators see it. Accounts have their present names.
#[derive(Serialize, ToSchema)]
pub struct Report {
    /// Its id.
    id: Uuid,
    /// When it was made.
    created_at: DateTime<Utc>,
    /// Who made it.
    reporter: User,
    /// Whom it is on.
    user: User,
    /// What kind of thing has happened.
    reason: ReportReason,
    /// The reporter's words, if any.
    text: Option<String>,
    /// The game that it is about, if any. It may be private, or deleted since.
    game: Option<Uuid>,
    /// The tournament that it is about, if any.
    tournament: Option<Uuid>,
    /// The chat as the reporter saw it then, oldest first: the last 400 lines at most.
    chat: Vec<ChatLine>,
    /// Whether it has been dealt with.
    status: ReportStatus,
    /// What an administrator has noted.
    note: Option<String>,
    /// When it was closed.
    closed_at: Option<DateTime<Utc>>,
    /// Who closed it.
    closed_by: Option<User>,
}

impl Reports {
    pub(super) async fn views(&self, rows: Vec<Row>) -> ServerResult<Vec<Report>> {
        let chats = rows.iter().map(|row| serde_json::from_str(&row.filed.chat).map_err(ServerError::internal));
        let chats: Vec<Vec<StoredLine>> = chats.collect::<ServerResult<_>>()?;
        let parties = rows
            .iter()
            .flat_map(|row| [row.filed.reporter, row.filed.user_id].into_iter().chain(row.handling.closed_by));
        let people: HashSet<Uuid> = parties.chain(chats.iter().flatten().map(|line| line.author)).collect();
        let names = self.accounts.directory.names(people.into_iter(), None).await?;
        let view = |(Row { filed, handling }, chat): (Row, Vec<StoredLine>)| {
            Ok(Report {
                id: filed.id,
                created_at: filed.created_at,
                reporter: names(filed.reporter),
                user: names(filed.user_id),
                reason: parse(&filed.reason)?,
                text: filed.text,
                game: filed.game_id,
                tournament: filed.tournament_id,
                chat: chat.into_iter().map(|line| line.shown(&names)).collect(),
                status: parse(&handling.status)?,
                note: handling.note,
                closed_at: handling.closed_at,
                closed_by: handling.closed_by.map(&names),
            })
        };
        rows.into_iter().zip(chats).map(view).collect()
    }
}
