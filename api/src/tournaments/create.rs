//! Creating a tournament, and changing its settings.

use chrono::TimeDelta;
use serde_json::{Map, Value, json};
use uuid::Uuid;

use super::{
    Status, Tournament, TournamentError, TournamentResult, Tournaments,
    log::{Action, Deed},
    new_tournament::{InvalidSettings, NewTournament, TournamentChange, within},
    rounds::{check_rounds_fit, schedule_next},
    settings::{MOST_ROUNDS, Settings, Venue},
    store::{self, lists, tournaments},
    view::{SettingsView, TournamentView},
};
use crate::{
    accounts::Member,
    http::{
        IdempotencyKey,
        limits::{Allowance, Purpose},
        read_fields,
    },
    platform::db::Connection,
};

/// The bytes that a tournament's row takes, with the rows of as many rounds as it can have.
const TOURNAMENT_BYTES: u64 = 24_000;
const SHOWN: [&str; 3] = ["name", "description", "visibility"];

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
        TournamentChange { reason, fields }: TournamentChange,
    ) -> TournamentResult<TournamentView> {
        // An administrator can take down what a tournament shows, whenever that is.
        let is_moderation = member.as_admin().is_some() && fields.keys().all(|name| SHOWN.contains(&&name[..]));
        let changing = self.arbitrate(id, member, async |transaction, tournament| {
            if !is_moderation {
                tournament.check_unfinished()?;
            }
            let settings = changed(tournament.settings.clone(), fields)?;
            if settings == tournament.settings {
                return Ok(None);
            }
            let before = std::mem::replace(&mut tournament.settings, settings);
            match tournament.status {
                _ if is_moderation => {}
                Status::Open => self.change_open(transaction, tournament, &before).await?,
                _ => self.change_running(transaction, tournament, &before).await?,
            }
            let details = differences(before, tournament.settings.clone());
            Ok(Some(Deed { private_reason: reason, ..Deed::of(Action::ChangeTournament).with(details) }))
        });
        self.view(changing.await?, Some(member.id)).await
    }

    async fn change_open(
        &self,
        transaction: &mut Connection,
        tournament: &mut Tournament,
        before: &Settings,
    ) -> TournamentResult<()> {
        tournament.settings.check_for(tournament.players, self.db.now())?;
        if (before.venue, tournament.settings.venue) == (Venue::Table, Venue::Online)
            && store::players::by_seed(transaction, tournament).await?.iter().any(|player| player.name.is_some())
        {
            return Err(InvalidSettings::EntrantsOnline.into());
        }
        tournament.next_round_at = tournament.settings.first_round_at();
        Ok(())
    }

    /// A new window applies to the round under way too, and a new pause to the pause under way.
    async fn change_running(
        &self,
        transaction: &mut Connection,
        tournament: &mut Tournament,
        before: &Settings,
    ) -> TournamentResult<()> {
        let Settings { name, description, system, pause_s, setup_s, window_s, .. } = tournament.settings.clone();
        let allowed = Settings { name, description, system, pause_s, setup_s, window_s, ..before.clone() };
        if allowed != tournament.settings || !system.differs_only_in_rounds(before.system) {
            return Err(TournamentError::NotOpen);
        }
        if system != before.system {
            within("rounds", tournament.round..=MOST_ROUNDS, tournament.last_round())?;
            if tournament.last_round() > before.system.rounds(tournament.players) {
                check_rounds_fit(system, tournament.players)?;
            }
        }
        if window_s != before.window_s {
            store::rounds::set_window(transaction, tournament).await?;
        }
        let is_affected = pause_s != before.pause_s || tournament.round == tournament.last_round();
        if is_affected && !store::boards::has_undecided(transaction, tournament.id).await? {
            let paused = tournament.next_round_at.zip(before.pause_s);
            let closed_at = paused.map_or(self.db.now(), |(at, pause_s)| at - TimeDelta::seconds(pause_s.into()));
            schedule_next(tournament, closed_at);
        }
        Ok(())
    }
}

/// The new values, for the log.
fn differences(before: Settings, after: Settings) -> Value {
    let [before, mut after] = [before, after].map(|settings| json!(SettingsView::from(settings)));
    if let Some(fields) = after.as_object_mut() {
        fields.retain(|name, value| *value != before[name]);
    }
    after
}

fn changed(settings: Settings, change: Map<String, Value>) -> TournamentResult<Settings> {
    let mut fields = json!(SettingsView::from(settings));
    if change.get("system").is_some_and(|system| *system != fields["system"]) {
        fields["rounds"].take();
        fields["cycles"].take();
    }
    change.into_iter().for_each(|(name, value)| fields[name] = value);
    read_fields::<NewTournament>(fields).map_err(TournamentError::Unreadable)?.resolve()
}
