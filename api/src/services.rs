//! What routes and jobs work with.

use tokio_util::sync::CancellationToken;

use crate::{accounts::Accounts, db::Db, games::Games, limits::Limits, live::Hub};

pub struct Services {
    pub db: Db,
    pub accounts: Accounts,
    pub games: Games,
    pub hub: Hub,
    pub limits: Limits,
    /// Cancelled when the server begins to stop.
    pub closing: CancellationToken,
}
