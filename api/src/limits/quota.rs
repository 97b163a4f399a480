//! How much a client may hold.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

use crate::{
    db::DbResult,
    deadline,
    error::{Answer, Code},
};

/// Accounts that share a lock take turns needlessly, so there are many more locks than requests under way.
const LOCKS: usize = 1024;

/// How many of something one client may have at a time.
#[derive(Clone, Copy)]
pub struct Quota {
    most: i64,
    of: &'static str,
    mend: &'static str,
}

impl Quota {
    pub const OPEN_GAMES: Self = Self { most: 200, of: "open games", mend: "end one" };
    pub const PROGRAM_TOKENS: Self = Self { most: 20, of: "tokens", mend: "revoke one" };
    pub const SAVED_SETUPS: Self = Self { most: 100, of: "saved setups", mend: "delete one" };
    pub(super) const STREAMS: Self = Self { most: 256, of: "streams and long polls", mend: "close one" };

    pub(super) fn allows_one_more(self, held: i64) -> Answer<()> {
        let Self { most, of, mend } = self;
        if held < most {
            Ok(())
        } else {
            Err(Code::QuotaExceeded.because(format_args!("You have reached the limit of {most} {of}: {mend} first.")))
        }
    }
}

/// Leave to store one more. Until it is dropped this server counts nothing else for the account, or requests that
/// arrive together would all find the same last place.
#[derive(Clone, Default)]
#[must_use = "keep it until the new thing is stored"]
pub struct Room {
    _turn: Option<Arc<OwnedMutexGuard<()>>>,
}

/// The quotas on what the database holds.
pub struct Quotas {
    /// `None` when limits are off.
    locks: Option<Vec<Arc<Mutex<()>>>>,
}

impl Quotas {
    pub(super) fn new(on: bool) -> Self {
        Self { locks: on.then(|| (0..LOCKS).map(|_| Arc::default()).collect()) }
    }

    /// Refuses if `held` already fills the quota. It is not counted when limits are off.
    pub async fn find_room(
        &self,
        quota: Quota,
        account: Uuid,
        held: impl Future<Output = DbResult<i64>>,
    ) -> Answer<Room> {
        let Some(locks) = &self.locks else { return Ok(Room::default()) };
        let turn = locks[account.as_u128() as usize % LOCKS].clone().lock_owned();
        let turn = deadline::within(deadline::ALLOWANCE, turn).await.ok_or_else(|| Code::Unavailable.plainly())?;
        quota.allows_one_more(held.await?)?;
        Ok(Room { _turn: Some(Arc::new(turn)) })
    }
}
