//! What becomes of an account's tournaments when it is deleted or suspended.

use uuid::Uuid;

use super::{EndCause, Status, TournamentResult, Tournaments, entries, store};
use crate::platform::ServerResult;

impl Tournaments {
    /// Takes the account out of all unfinished tournaments, as a player and as an arbiter, and ends those that would
    /// wait for an arbiter and have none left. A failure in one tournament does not stop the others.
    pub async fn leave_all(&self, account: Uuid) -> ServerResult<()> {
        let mut outcome = Ok(());
        for id in store::lists::unfinished_of(&self.db, account).await? {
            outcome = outcome.and(self.leave(id, account).await);
        }
        Ok(outcome?)
    }

    async fn leave(&self, id: Uuid, account: Uuid) -> TournamentResult<()> {
        let organiser = self.stored(id).await?.organiser;
        let has_organiser = organiser != account && self.is_active(organiser).await?;
        let leaving = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            if tournament.status == Status::Finished {
                return Ok(());
            }
            let before = tournament.clone();
            let has_withdrawn = entries::withdraw(transaction, &mut tournament, account).await?;
            tournament.arbiters.retain(|&arbiter| arbiter != account);
            if !has_organiser
                && tournament.arbiters.is_empty()
                && !tournament.runs_by_itself(store::boards::has_undecided(transaction, id).await?)
            {
                tournament.finish(EndCause::NoArbiter, None);
            }
            if has_withdrawn || tournament != before {
                store::tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            }
            Ok(())
        });
        leaving.await
    }

    pub(super) async fn is_active(&self, account: Uuid) -> ServerResult<bool> {
        Ok(self.accounts.find(account).await?.is_some_and(|account| account.is_active()))
    }
}
