//! Joining a tournament, and withdrawing from it.

use uuid::Uuid;

use super::{
    Entry, Status, Tournament, TournamentError, TournamentResult, Tournaments, names,
    settings::Entrants,
    store::{
        lists,
        players::{self, Player},
        tournaments,
    },
    view::TournamentView,
};
use crate::{
    accounts::Member,
    games::GAME_BYTES,
    http::limits::{Allowance, Purpose},
    platform::db::Connection,
};

/// Rounds start without a request, so an entry pays in advance: half a game for each of as many as there can be.
const ENTRY_BYTES: u64 = 58 * GAME_BYTES / 2;

impl Tournaments {
    pub(super) async fn join(&self, id: Uuid, member: Member, code: Option<&str>) -> TournamentResult<TournamentView> {
        self.limits.spend(Allowance::TournamentJoins)?;
        let joined = lists::count_joined(&self.db, member.id, id);
        let _permit = self.limits.one_more(Allowance::TournamentEntries, joined).await?;
        let username = self.accounts.directory.names([member.id].into_iter(), None).await?(member.id).username;
        let joining = self.transaction(async |transaction| {
            let mut tournament = tournaments::lock(transaction, id).await?;
            let known = players::find(transaction, id, member.id).await?;
            match (known.as_ref().map(|player| player.entry), tournament.settings.entrants) {
                (Some(Entry::Playing), _) => return Ok(tournament),
                (Some(Entry::Removed), _) => return Err(TournamentError::Removed),
                _ if !tournament.takes_entries() => return Err(TournamentError::EntriesClosed),
                (_, entrants) if entrants.admit(member.kind) => self.check_code(&tournament, member.id, code)?,
                (_, Entrants::Bots) => return Err(TournamentError::OnlyBots),
                _ => return Err(TournamentError::OnlyPeople),
            }
            if known.is_none() {
                if players::entrant(transaction, id, &names::key(&username)).await?.is_some() {
                    return Err(TournamentError::NameTaken);
                }
                self.limits.store(ENTRY_BYTES, Purpose::SomethingNew)?;
            }
            let mut player = known.unwrap_or_else(|| Player::new(member.id));
            tournament.set_entry(&mut player, Entry::Playing)?;
            players::save(transaction, &tournament, &player).await?;
            tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            Ok(tournament)
        });
        self.view(joining.await?, Some(member.id)).await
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
            if withdraw(transaction, &mut tournament, player).await? {
                tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            }
            Ok(tournament)
        });
        self.view(withdrawing.await?, Some(player)).await
    }
}

/// Says whether anything has changed. Whoever is out for forfeits then stays out, even if those are corrected. Whoever
/// withdraws before round 1 leaves no trace.
pub(super) async fn withdraw(
    transaction: &mut Connection,
    tournament: &mut Tournament,
    account: Uuid,
) -> TournamentResult<bool> {
    let player = players::find(transaction, tournament.id, account).await?;
    let Some(mut player) = player.filter(|it| it.entry == Entry::Playing || it.dropped_in.is_some()) else {
        return Ok(false);
    };
    tournament.set_entry(&mut player, Entry::Withdrawn)?;
    match player.seed {
        Some(_) => players::save(transaction, tournament, &player).await?,
        None => players::delete(transaction, tournament.id, account).await?,
    }
    Ok(true)
}

impl Tournament {
    /// Changes where a player stands, and with it who is listed. Whoever is new after round 1 gets the last seed.
    pub(super) fn set_entry(&mut self, player: &mut Player, entry: Entry) -> TournamentResult<()> {
        self.check_unfinished()?;
        let was_listed = player.is_listed();
        (player.entry, player.dropped_in) = (entry, None);
        if was_listed && !player.is_listed() {
            self.players -= 1;
        } else if !was_listed && player.is_listed() {
            if self.status == Status::Running && !self.settings.system.takes_latecomers() {
                return Err(TournamentError::EntriesClosed);
            }
            if self.is_full() {
                return Err(TournamentError::Full(self.players));
            }
            self.players += 1;
            player.seed = (self.round > 0).then_some(self.players);
        }
        Ok(())
    }
}
