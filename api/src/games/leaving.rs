//! What becomes of the games of an account that is deleted or suspended.

use stratego_engine::{Command, Status};
use uuid::Uuid;

use super::{Games, Snapshot, store};
use crate::platform::ServerResult;

impl Games {
    /// Resigns the account's games in play and aborts the others, invitations included. One failure stops no other.
    pub async fn leave_all(&self, account: Uuid) -> ServerResult<()> {
        let leave = move |snapshot: &Snapshot| {
            let header = snapshot.header();
            match (header.status, header.side_of(account).or(header.empty_seat())) {
                (Status::Playing, Some(side)) => Command::Resign(side),
                (Status::Waiting | Status::Setup, Some(side)) => Command::Abort(side),
                _ => Command::Expire,
            }
        };
        self.execute_all(&store::lists::open_games(&self.db, account).await?, leave).await
    }

    /// Removes the account's imports, its practice against built-in bots and its idempotency keys.
    pub async fn forget(&self, account: Uuid) -> ServerResult<()> {
        self.delete_all(account).await?;
        store::deletion::forget(&self.db, account).await
    }
}
