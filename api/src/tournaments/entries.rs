//! Joining a tournament, withdrawing from it, and being removed.

use uuid::Uuid;

use super::{
    Entry, Status, Tournament, TournamentError, TournamentResult, Tournaments,
    store::{lists, players, tournaments},
    view::TournamentView,
};
use crate::{
    accounts::Member,
    games::GAME_BYTES,
    http::limits::{Allowance, Purpose},
    platform::{ServerResult, db::Connection},
};

/// Rounds start without a request, so an entry pays in advance: half a game for each of as many as there can be.
const ENTRY_BYTES: u64 = 58 * GAME_BYTES / 2;

impl Tournaments {
    pub(super) async fn join(&self, id: Uuid, player: Uuid, code: Option<&str>) -> TournamentResult<TournamentView> {
        self.limits.spend(Allowance::TournamentJoins)?;
        let _permit =
            self.limits.one_more(Allowance::TournamentEntries, lists::count_joined(&self.db, player, id)).await?;
        let joining = self.transaction(async |transaction| {
            let mut tournament = tournaments::lock(transaction, id).await?;
            let entry = players::entry(transaction, player, id).await?;
            match entry {
                Some(Entry::Playing) => return Ok(tournament),
                Some(Entry::Removed) => return Err(TournamentError::Removed),
                _ if !tournament.takes_entries() => return Err(TournamentError::EntriesClosed),
                _ => self.check_code(&tournament, player, code)?,
            }
            if entry.is_none() {
                if tournament.is_full() {
                    return Err(TournamentError::Full(tournament.players));
                }
                self.limits.store(ENTRY_BYTES, Purpose::SomethingNew)?;
                tournament.players += 1;
            }
            players::enter(transaction, &tournament, player).await?;
            tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            Ok(tournament)
        });
        self.view(joining.await?, Some(player)).await
    }

    fn check_code(&self, tournament: &Tournament, player: Uuid, given: Option<&str>) -> TournamentResult<()> {
        let Some(code) = &tournament.settings.entry_code else { return Ok(()) };
        let is_wrong = given.ok_or(TournamentError::NoEntryCode)?.trim() != code;
        self.limits.spend_for(Allowance::WrongEntryCodes, player, is_wrong)?;
        if is_wrong { Err(TournamentError::WrongEntryCode) } else { Ok(()) }
    }

    pub(super) async fn withdraw(&self, id: Uuid, player: Uuid) -> TournamentResult<TournamentView> {
        let withdrawing = self.transaction(async |transaction| {
            let mut tournament = tournaments::lock(transaction, id).await?;
            if players::entry(transaction, player, id).await? == Some(Entry::Playing) {
                self.take_out(transaction, &mut tournament, player, Entry::Withdrawn).await?;
            }
            Ok(tournament)
        });
        self.view(withdrawing.await?, Some(player)).await
    }

    pub(super) async fn remove(&self, id: Uuid, member: Member, username: &str) -> TournamentResult<()> {
        let player = self.accounts.named(username).await?;
        let removing = self.transaction(async |transaction| {
            let mut tournament = tournaments::lock(transaction, id).await?;
            tournament.check_organiser(&member)?;
            let player = player.ok_or(TournamentError::NoSuchPlayer)?.id;
            if players::entry(transaction, player, id).await?.ok_or(TournamentError::NoSuchPlayer)? != Entry::Removed {
                self.take_out(transaction, &mut tournament, player, Entry::Removed).await?;
                tournament.note_action(transaction, &member, "remove_player").await?;
            }
            Ok(())
        });
        removing.await
    }

    /// Marks a player as withdrawn or removed. Before round 1 the player also leaves the standings.
    async fn take_out(
        &self,
        transaction: &mut Connection,
        tournament: &mut Tournament,
        player: Uuid,
        entry: Entry,
    ) -> TournamentResult<()> {
        if tournament.status == Status::Finished {
            return Err(TournamentError::Over);
        }
        players::set_entry(transaction, tournament.id, player, entry).await?;
        tournament.players -= u32::from(tournament.status == Status::Open);
        Ok(tournaments::save(transaction, tournament, self.db.now()).await?)
    }

    /// Withdraws a deleted or suspended account from all tournaments, and ends those that would wait for it to start a
    /// round. A failure in one tournament does not stop the others.
    pub async fn leave_all(&self, account: Uuid) -> ServerResult<()> {
        let mut outcome = Ok(());
        for id in lists::unfinished_of(&self.db, account).await? {
            let leaving = self.transaction(async |transaction| {
                let mut tournament = tournaments::lock(transaction, id).await?;
                if tournament.status == Status::Finished {
                    return Ok(());
                }
                if players::entry(transaction, account, id).await? == Some(Entry::Playing) {
                    self.take_out(transaction, &mut tournament, account, Entry::Withdrawn).await?;
                }
                if tournament.organiser == account && tournament.needs_organiser() {
                    tournament.finish();
                    tournaments::save(transaction, &mut tournament, self.db.now()).await?;
                }
                Ok(())
            });
            outcome = outcome.and(leaving.await);
        }
        Ok(outcome?)
    }
}
