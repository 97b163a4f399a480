//! Whether, and how often, one account may invite another.

use chrono::TimeDelta;
use stratego_engine::{Command, UserKind};
use uuid::Uuid;

use super::{Lobby, LobbyResult};
use crate::{
    accounts::{Account, AccountError},
    games::{Snapshot, pairs},
    http::limits::{Allowance, Holder},
};

/// How long a declined invitation is counted.
const MEMORY: TimeDelta = TimeDelta::hours(24);
/// How long after the latest declined invitation the limit on declined ones applies.
const PAUSE: TimeDelta = TimeDelta::minutes(10);

impl Lobby {
    pub(super) async fn block(&self, caller: Uuid, username: &str) -> LobbyResult<()> {
        let other = self.accounts.block(caller, username).await?;
        Ok(self.games.call_off_invitations(caller, other).await?)
    }

    /// A block, or the deletion of the game to practise from, misses an invitation that is being stored at that moment.
    /// So a new invitation is checked once more.
    pub(super) async fn withdraw_if_overtaken(&self, new: Snapshot, inviter: Uuid) -> LobbyResult<Snapshot> {
        let Some(invited) = new.header().invited() else { return Ok(new) };
        let is_blocked = matches!(self.accounts.check_may_play(inviter, invited).await, Err(AccountError::KeptApart));
        let is_source_gone = match new.header().settings.practice() {
            Some((source, _)) => matches!(self.games.exists(source).await, Ok(false)),
            None => false,
        };
        if is_blocked || is_source_gone {
            Ok(self.games.execute(new.header().id, |_| Command::Withdraw).await?)
        } else {
            Ok(new)
        }
    }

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
