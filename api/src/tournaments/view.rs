//! A tournament as it is sent.

use chrono::{DateTime, Utc};
use serde::Serialize;
use stratego_engine::{Ruleset, TimeControl, User, Visibility};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Entry, Status, Tournament,
    new_tournament::SystemName,
    settings::{Entrants, Points, Settings, System, Venue},
    tournament::Ending,
};

/// A tournament. Its rounds and its standings have routes of their own.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView {
    /// Its id.
    pub id: Uuid,
    #[serde(flatten)]
    settings: SettingsView,
    /// Who created it.
    organiser: User,
    /// Who may do all that the organiser may, but name arbiters.
    arbiters: Vec<User>,
    /// When it was created.
    created_at: DateTime<Utc>,
    /// How far it has got.
    status: Status,
    /// Why it is finished. It is `null` until then, and in a tournament that release 0.2.0 finished.
    ending: Option<Ending>,
    /// The latest round that has been paired; 0 before the first.
    round: u32,
    /// How many rounds are planned. In a round robin this follows from the number of players, and with `manual`
    /// it is 20 unless `rounds` is given.
    last_round: u32,
    /// When the next round starts by itself, if that is known.
    next_round_at: Option<DateTime<Utc>>,
    /// How many the standings list. From round 1 on, that includes those who withdraw.
    players: u32,
    /// Whether joining takes an `entry_code`.
    needs_entry_code: bool,
    /// Whether it takes new players now.
    joinable: bool,
    /// The caller's part in it, if any.
    entry: Option<Entry>,
    /// Rises with every change to it, its players, its rounds or their results.
    version: u32,
}

/// It can be read back as a `NewTournament`.
#[derive(Serialize, ToSchema)]
pub struct SettingsView {
    /// What lists and pages call it.
    name: String,
    /// Plain text, which may have several lines.
    description: Option<String>,
    /// How players are paired.
    system: SystemName,
    /// Where it is played.
    venue: Venue,
    /// Which accounts may join.
    entrants: Entrants,
    /// How many rounds a Swiss has, or one paired by hand if that was given; otherwise `null`.
    rounds: Option<u32>,
    /// How often everybody meets in a round robin; otherwise `null`.
    cycles: Option<u32>,
    /// The ruleset of its games.
    ruleset: Ruleset,
    /// The clock of each game. It can be `null` only at tables.
    clock: Option<TimeControl>,
    /// Whether its games are rated.
    rated: bool,
    /// Whether its games are sealed, whatever their players have chosen.
    seal_setups: bool,
    /// `public` or `unlisted`. Its games share it.
    visibility: Visibility,
    /// What players must give to join. It is `null` for all but the organiser and the arbiters.
    entry_code: Option<String>,
    /// What a game is worth.
    points: Points,
    /// When round 1 starts; `null` if an arbiter starts it.
    starts_at: Option<DateTime<Utc>>,
    /// Seconds from a round's last game to the next round; `null` if an arbiter starts those.
    pause_s: Option<u32>,
    /// Seconds in which to be ready for each game.
    setup_s: u32,
    /// Seconds for which a round stays open for its players to check in; `null` if its games begin at once.
    window_s: Option<u32>,
}

impl TournamentView {
    pub(super) fn of(
        tournament: Tournament,
        names: impl Fn(Uuid) -> User,
        viewer: Option<Uuid>,
        entry: Option<Entry>,
    ) -> Self {
        let (last_round, joinable) = (tournament.last_round(), tournament.takes_entries() && !tournament.is_full());
        let is_arbiter = viewer.is_some_and(|viewer| tournament.has_arbiter(viewer));
        let Tournament { id, created_at, status, round, players, version, next_round_at, mut settings, .. } =
            tournament;
        let needs_entry_code = settings.entry_code.is_some();
        settings.entry_code.take_if(|_| !is_arbiter);
        Self {
            id,
            settings: settings.into(),
            organiser: names(tournament.organiser),
            arbiters: tournament.arbiters.into_iter().map(names).collect(),
            ending: tournament.ending,
            created_at,
            status,
            round,
            last_round,
            next_round_at,
            players,
            needs_entry_code,
            joinable,
            entry,
            version,
        }
    }
}

impl From<Settings> for SettingsView {
    fn from(settings: Settings) -> Self {
        let Settings { name, system, ruleset, clock, rated, visibility, entry_code, points, .. } = settings;
        let Settings { description, venue, entrants, starts_at, pause_s, setup_s, window_s, seal_setups, .. } =
            settings;
        let (system, rounds, cycles) = match system {
            System::Swiss { rounds } => (SystemName::Swiss, Some(rounds), None),
            System::RoundRobin { cycles } => (SystemName::RoundRobin, None, Some(cycles)),
            System::Manual { rounds } => (SystemName::Manual, rounds, None),
        };
        Self {
            name,
            description,
            system,
            venue,
            entrants,
            rounds,
            cycles,
            ruleset,
            clock,
            rated,
            seal_setups,
            visibility,
            entry_code,
            points,
            starts_at,
            pause_s,
            setup_s,
            window_s,
        }
    }
}
