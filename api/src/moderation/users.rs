//! Looking at an account, and acting on it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Deserializer, Serialize};
use stratego_engine::User;
use utoipa::ToSchema;

use super::Moderation;
use crate::{
    accounts::{Account, Admin, admin::Sanction},
    games::counts,
    http::{ApiResult, rfc3339},
    reports::Report,
};

/// What to change about an account, and why.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UserChange {
    /// Whether it is to be suspended. Without `suspended_until` a suspension has no end.
    suspended: Option<bool>,
    /// Suspends it until then. `null` takes the end off a suspension.
    #[serde(default, deserialize_with = "given_time")]
    #[schema(value_type = Option<DateTime<Utc>>)]
    suspended_until: Option<Option<DateTime<Utc>>>,
    /// Its new name; not for a guest.
    username: Option<String>,
    /// For the log. The user is shown the reason for a suspension.
    #[schema(min_length = 1, max_length = 500)]
    reason: String,
}

fn given_time<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<DateTime<Utc>>>, D::Error> {
    rfc3339(field).map(Some)
}

/// An account, as administrators see it.
#[derive(Serialize, ToSchema)]
pub struct ModeratedUser {
    #[serde(flatten)]
    user: User,
    /// When it was made.
    created_at: DateTime<Utc>,
    /// Whether it is an administrator.
    admin: bool,
    /// Whether it is suspended.
    suspended: bool,
    /// When its suspension ends, if it has an end.
    suspended_until: Option<DateTime<Utc>>,
    /// The reason that it is shown for its suspension.
    suspension_reason: Option<String>,
}

impl From<Account> for ModeratedUser {
    fn from(account: Account) -> Self {
        let (user, Account { created_at, admin, suspension, .. }) = (account.user(), account);
        let (suspended, suspended_until) = (suspension.is_some(), suspension.as_ref().and_then(|it| it.until));
        Self {
            user,
            created_at,
            admin,
            suspended,
            suspended_until,
            suspension_reason: suspension.and_then(|it| it.reason),
        }
    }
}

/// An account with what it has done.
#[derive(Serialize, ToSchema)]
pub struct UserDetails {
    #[serde(flatten)]
    account: ModeratedUser,
    /// In how many games it has a seat, leaving out aborted ones.
    games: i64,
    /// How many imports it has, private ones too.
    imports: i64,
    /// What else it has stored.
    stored: Stored,
    /// The newest reports on it. `GET /admin/reports?user=` has all.
    reports: Vec<Report>,
}

/// What an account has stored.
#[derive(Serialize, ToSchema)]
#[schema(as = UserStorage)]
pub struct Stored {
    /// The plies in its imports and practice, as its quota counts them.
    imported_plies: i64,
    /// Its saved setups.
    saved_setups: i64,
    /// Its lines in all chats.
    chat_lines: i64,
}

impl Moderation {
    pub(super) async fn change(&self, admin: Admin, name: &str, change: UserChange) -> ApiResult<ModeratedUser> {
        let UserChange { suspended, suspended_until, username, reason } = change;
        let sanction = Sanction { suspended, suspended_until, username: username.as_deref(), reason: &reason };
        let account = self.accounts.moderate(admin, name, sanction).await?;
        if !account.is_active() {
            self.departures.begin(account.id).await;
        }
        Ok(account.into())
    }

    pub(super) async fn details(&self, admin: Admin, name: &str) -> ApiResult<UserDetails> {
        let account = self.accounts.inspect(admin, name).await?;
        let (id, counted) = (account.id, counts::of_account(&self.db, account.id).await?);
        let (saved_setups, chat_lines) = (self.setups.count_saved(id).await?, self.chat.count_lines(id).await?);
        let stored = Stored { imported_plies: counted.copied_plies, saved_setups, chat_lines };
        let reports = self.reports.on(admin, id).await?;
        Ok(UserDetails { account: account.into(), games: counted.games, imports: counted.imports, stored, reports })
    }

    pub(super) async fn delete_imports(&self, admin: Admin, name: &str, reason: Option<&str>) -> ApiResult<()> {
        let id = self.accounts.inspect(admin, name).await?.id;
        let until = self.accounts.condemn_imports(&admin.note("delete_imports", id, None, reason)?).await?;
        self.departures.begin_deleting_imports(id, until).await;
        Ok(())
    }
}
