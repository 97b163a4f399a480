//! Creating a tournament, and changing its settings until it starts.

use serde_json::json;
use uuid::Uuid;

use super::{
    Status, Tournament, TournamentError, TournamentResult, Tournaments,
    new_tournament::{NewTournament, TournamentChange},
    settings::Settings,
    store::{lists, tournaments},
    view::{SettingsView, TournamentView},
};
use crate::{
    accounts::Member,
    http::{
        IdempotencyKey,
        limits::{Allowance, Purpose},
        read_fields,
    },
};

/// The bytes that a tournament's row takes, with the rows of as many rounds as it can have.
const TOURNAMENT_BYTES: u64 = 15_000;

impl Tournaments {
    /// If the key has been used, answers with that tournament instead.
    pub(super) async fn create(
        &self,
        organiser: Member,
        wanted: NewTournament,
        key: Option<&IdempotencyKey>,
    ) -> TournamentResult<TournamentView> {
        if let Some(id) = self.id_bound_to(key).await? {
            match self.find(id, Some(organiser.id)).await {
                // An earlier request bound the key but did not create the tournament, so create it now.
                Err(TournamentError::NotFound) => {}
                repeat => return repeat,
            }
        }
        let settings = wanted.resolve()?;
        settings.check_for(0, self.db.now())?;
        self.limits.spend(Allowance::NewTournaments)?;
        let organised = lists::count_organised(&self.db, organiser.id);
        let _permit = self.limits.one_more(Allowance::OrganisedTournaments, organised).await?;
        self.limits.store(TOURNAMENT_BYTES, Purpose::SomethingNew)?;
        let mut id = Uuid::new_v4();
        if let Some(key) = key
            && !self.games.reserve_key(key, id).await?
        {
            id = self.id_bound_to(Some(key)).await?.unwrap_or(id);
        }
        tournaments::insert(&self.db, &Tournament::new(id, organiser.id, settings, self.db.now())).await?;
        self.find(id, Some(organiser.id)).await
    }

    /// An account has one set of keys, so those for tournaments are kept with those for games.
    async fn id_bound_to(&self, key: Option<&IdempotencyKey>) -> TournamentResult<Option<Uuid>> {
        Ok(self.games.key_use(key).await?.map(|used| used.game_id))
    }

    pub(super) async fn change_settings(
        &self,
        id: Uuid,
        member: Member,
        change: TournamentChange,
    ) -> TournamentResult<TournamentView> {
        let changing = self.transaction(async |transaction| {
            let mut tournament = tournaments::lock(transaction, id).await?;
            tournament.check_organiser(&member)?;
            if tournament.status != Status::Open {
                return Err(TournamentError::NotOpen);
            }
            let settings = changed(tournament.settings.clone(), change)?;
            settings.check_for(tournament.players, self.db.now())?;
            if settings != tournament.settings {
                tournament.next_round_at = settings.starts_at;
                tournament.settings = settings;
                tournament.note_action(transaction, &member, "change_tournament").await?;
                tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            }
            Ok(tournament)
        });
        self.view(changing.await?, Some(member.id)).await
    }
}

fn changed(settings: Settings, TournamentChange(change): TournamentChange) -> TournamentResult<Settings> {
    let mut fields = json!(SettingsView::from(settings));
    if change.get("system").is_some_and(|system| *system != fields["system"]) {
        fields["rounds"].take();
        fields["cycles"].take();
    }
    change.into_iter().for_each(|(name, value)| fields[name] = value);
    read_fields::<NewTournament>(fields).map_err(TournamentError::Unreadable)?.resolve()
}
