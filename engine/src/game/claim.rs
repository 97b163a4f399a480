//! Winning a game without a clock against an opponent who has left.

use std::ops::Range;

use chrono::SecondsFormat;

use super::{Game, clock::after};
use crate::{Side, Timestamp};

/// Why the win of a game in play cannot be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum NotClaimable {
    #[error("This game has a clock, which ends it without a claim.")]
    HasClock,
    #[error("It is your turn: only the side that waits can claim the win.")]
    OwnTurn,
    #[error("Your opponent has until {} to move.", .0.to_rfc3339_opts(SecondsFormat::AutoSi, true))]
    TooEarly(Timestamp),
}

impl Game {
    pub(super) fn check_claim(
        &self,
        side: Side,
        outages: &[Range<Timestamp>],
        now: Timestamp,
    ) -> Result<(), NotClaimable> {
        let mut claimable_at = self.header.claimable_at.ok_or(NotClaimable::HasClock)?;
        if self.header.turn() == Some(side) {
            return Err(NotClaimable::OwnTurn);
        }
        for outage in outages {
            let from = outage.start.max(self.clock_since);
            if from < claimable_at.min(outage.end) {
                claimable_at = after(claimable_at, (outage.end - from).num_milliseconds());
            }
        }
        if claimable_at <= now { Ok(()) } else { Err(NotClaimable::TooEarly(claimable_at)) }
    }
}
