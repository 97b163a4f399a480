//! How often one account may invite another.

use chrono::TimeDelta;
use stratego_engine::UserKind;
use uuid::Uuid;

use super::{Lobby, LobbyResult};
use crate::{
    accounts::Account,
    games::pairs,
    http::limits::{Allowance, Holder},
};

/// How long a declined invitation is counted.
const MEMORY: TimeDelta = TimeDelta::hours(24);
/// How long after the latest declined invitation the limit on declined ones applies.
const PAUSE: TimeDelta = TimeDelta::minutes(10);

impl Lobby {
    /// The caller must hold the inviter's admission. Otherwise simultaneous requests could all take the last place.
    pub(super) async fn check_invitation_quota(&self, inviter: Uuid, invited: &Account) -> LobbyResult<()> {
        if invited.kind == UserKind::Bot {
            return Ok(());
        }
        let now = self.db.now();
        let sent = pairs::invitations(&self.db, inviter, invited.id, now - MEMORY).await?;
        if sent.last_declined_at.is_some_and(|at| now < at + PAUSE) {
            self.limits.check_stored(Allowance::DeclinedInvitations, Holder::Client, sent.declined + 1)?;
        }
        Ok(self.limits.check_stored(Allowance::UnansweredInvitations, Holder::Client, sent.unanswered + 1)?)
    }
}
