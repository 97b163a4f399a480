//! Noticing a pooler that lends its sessions out for one transaction at a time.

use super::raw::RawConnection;
use crate::platform::{ServerResult, db::with_timeout};

const SESSION: &str = "SELECT pg_backend_pid()";
/// The check is repeated, since a busy pooler may hand out the same sessions by chance.
const ROUNDS: usize = 4;

/// Each of two connections should keep a session to itself. A pooler that deals the session used last gives both the
/// same one, and a pooler that deals in turn gives one connection two in a row.
pub(super) async fn shares_sessions(one: &mut RawConnection, other: &mut RawConnection) -> ServerResult<bool> {
    let ask = async |connection: &mut RawConnection| with_timeout(connection.ask(SESSION)).await;
    let own = ask(one).await?;
    for _ in 0..ROUNDS {
        if ask(one).await? != own || ask(other).await? == own {
            return Ok(true);
        }
    }
    Ok(false)
}
