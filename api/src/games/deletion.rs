//! Deleting the games that are one account's alone: its imports, and its practice against a built-in bot.

use stratego_engine::{Command, Header, Side, Status, Timestamp};
use uuid::Uuid;

use super::{GameError, Games, Snapshot, store::deletion as store};
use crate::{
    accounts::{Caller, Scope, Visitor, admin::Note, builtin},
    platform::ServerResult,
};

const DELETED_AT_ONCE: i64 = 20;

pub(super) fn is_practice_against_bot(header: &Header) -> bool {
    let is_bot = |side| header.account(side).and_then(builtin::level_of).is_some();
    header.settings.practice().is_some() && Side::BOTH.into_iter().any(is_bot)
}

impl Games {
    pub(super) async fn delete(&self, id: Uuid, caller: Caller, reason: Option<&str>) -> Result<(), GameError> {
        let snapshot = self.read(id, Some(caller.id)).await?;
        let (owner, note) = match (snapshot.importer(), snapshot.header().side_of(caller.id)) {
            (Some(importer), _) => {
                (importer, self.check_importer((id, importer), caller, "delete_import", reason).await?)
            }
            (_, Some(side)) if is_practice_against_bot(snapshot.header()) => {
                if snapshot.header().status != Status::Finished && !Visitor::from(caller).has(Scope::Play) {
                    return Err(GameError::DeletionNeedsPlay);
                }
                // End the game first, since its end is what tells its followers on every server.
                let end = |now: &Snapshot| now.header().turn().map_or(Command::Expire, |_| Command::Resign(side));
                self.execute(id, end).await?;
                (caller.id, None)
            }
            _ => return Err(GameError::NotDeletable),
        };
        if self.erase(owner, &[id], note.as_ref()).await? == 0 { Err(GameError::NotFound) } else { Ok(()) }
    }

    /// Deletes a few of the imports that the account had made by then. False if none was left.
    pub async fn delete_some_imports(&self, account: Uuid, until: Timestamp) -> ServerResult<bool> {
        let ids = store::some_imports(&self.db, account, until, DELETED_AT_ONCE).await?;
        self.erase(account, &ids, None).await.map(|_| !ids.is_empty())
    }

    pub(super) async fn delete_all(&self, account: Uuid) -> ServerResult<()> {
        while let ids = store::some_of(&self.db, account, DELETED_AT_ONCE).await?
            && !ids.is_empty()
        {
            self.erase(account, &ids, None).await?;
        }
        Ok(())
    }

    /// Gives how many were still there.
    async fn erase(&self, account: Uuid, ids: &[Uuid], note: Option<&Note>) -> ServerResult<usize> {
        let deleted = store::delete(&self.db, account, ids, note).await?;
        self.clear_up_after(ids).await;
        self.setups_have_changed.notify_one();
        Ok(deleted)
    }

    /// The games are gone even if this fails, so a failure is only logged.
    pub(super) async fn clear_up_after(&self, deleted: &[Uuid]) {
        for &id in deleted {
            self.cache.remove(id);
            self.details_have_changed(id);
        }
        if !deleted.is_empty() {
            self.withdraw_practice_from(deleted).await.unwrap_or_else(|fault| fault.report());
        }
    }
}
