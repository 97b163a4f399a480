//! How much a client may hold.

use uuid::Uuid;

use crate::{
    db::DbResult,
    deadline::within_patience,
    error::{Answer, Code},
    turns::{Turn, Turns},
};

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
#[must_use = "keep it until the new thing is stored"]
pub struct Room<'a> {
    _turn: Option<Turn<'a>>,
}

/// The quotas on what the database holds.
pub struct Quotas {
    /// `None` when limits are off.
    turns: Option<Turns>,
}

impl Quotas {
    pub(super) fn new(on: bool) -> Self {
        Self { turns: on.then(|| Turns::new(LOCKS)) }
    }

    /// Refuses if `held` already fills the quota. It is not counted when limits are off.
    pub async fn find_room(
        &self,
        quota: Quota,
        account: Uuid,
        held: impl Future<Output = DbResult<i64>>,
    ) -> Answer<Room<'_>> {
        let Some(turns) = &self.turns else { return Ok(Room { _turn: None }) };
        let turn = within_patience(async { Ok(turns.take(account).await) }).await?;
        quota.allows_one_more(held.await?)?;
        Ok(Room { _turn: Some(turn) })
    }
}
