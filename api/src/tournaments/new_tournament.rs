//! A tournament's settings as a caller gives them, and their validation.

use std::ops::RangeInclusive;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use stratego_engine::{Ruleset, Timestamp, Visibility};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use super::{
    TournamentResult,
    settings::{Entrants, MOST_ROUNDS, Points, Settings, System, Venue},
};
use crate::{
    http::{Code, InvalidText, Problem, label, rfc3339},
    lobby::{self, ClockChoice, playable, time_control},
};

const LONGEST_NAME: usize = 80;
const LONGEST_DESCRIPTION: usize = 2000;
const MOST_POINTS: u32 = 100;
const LONGEST_S: u32 = 30 * 24 * 60 * 60;

/// A tournament to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// What lists and pages call it.
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    /// Plain text, which may have several lines; none by default.
    #[schema(max_length = 2000)]
    description: Option<String>,
    /// How players are paired.
    system: SystemName,
    /// `online` by default.
    venue: Option<Venue>,
    /// `anyone` by default.
    entrants: Option<Entrants>,
    /// How many rounds a Swiss has. With `manual` it may be left out, and an arbiter then ends the tournament.
    #[schema(minimum = 1, maximum = 20)]
    rounds: Option<u32>,
    /// How often everybody meets in a round robin; 1 by default.
    #[schema(minimum = 1, maximum = 2)]
    cycles: Option<u32>,
    /// `classic` by default.
    #[serde(default, deserialize_with = "playable")]
    ruleset: Option<Ruleset>,
    /// The clock of each game. Only a tournament at tables can do without.
    clock: Option<ClockChoice>,
    /// Whether its games are rated; `false` by default.
    rated: Option<bool>,
    /// Whether its games are sealed; `false` by default.
    seal_setups: Option<bool>,
    /// `public` by default, or `unlisted`. Its games share it.
    visibility: Option<Visibility>,
    /// What players must give to join; none by default.
    #[schema(min_length = 1, max_length = 64)]
    entry_code: Option<String>,
    /// 2, 1 and 0 by default.
    points: Option<Points>,
    /// When round 1 starts. Without it, or with `manual`, an arbiter starts that round.
    #[serde(default, deserialize_with = "rfc3339")]
    starts_at: Option<DateTime<Utc>>,
    /// Seconds from a round's last game to the next round. Without it, an arbiter starts those rounds.
    #[schema(maximum = 2592000)]
    pause_s: Option<u32>,
    /// Seconds in which to be ready for each game; 600 by default.
    #[schema(minimum = 1, maximum = 2592000)]
    setup_s: Option<u32>,
    /// Seconds for which a round stays open for its players to check in. Without it, its games begin at once.
    #[schema(minimum = 1, maximum = 2592000)]
    window_s: Option<u32>,
}

/// A `swiss` pairs players with similar points. In a `round_robin` everybody meets everybody. With `manual` the arbiters pair every round.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentSystem)]
pub enum SystemName {
    Swiss,
    RoundRobin,
    Manual,
}

/// Some of the fields of [`NewTournament`], which are read once they are laid over the present settings.
#[derive(Deserialize)]
pub struct TournamentChange {
    pub reason: Option<String>,
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

impl ToSchema for TournamentChange {}

impl PartialSchema for TournamentChange {
    fn schema() -> RefOr<Schema> {
        let mut schema = NewTournament::schema();
        if let RefOr::T(Schema::Object(object)) = &mut schema {
            object.required.clear();
            let reason = ObjectBuilder::new().schema_type(Type::String).max_length(Some(500));
            let reason = reason.description(Some("An administrator's reason, for their log."));
            object.properties.insert("reason".to_owned(), reason.into());
            object.description = Some("The settings to change. `null` gives one its default.".to_owned());
        }
        schema
    }
}

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum InvalidSettings {
    #[error(transparent)]
    Clock(#[from] lobby::InvalidSettings),
    #[error("`name` is 1 to {LONGEST_NAME} characters, none of them a control character.")]
    #[strum(props(field = "name"))]
    Name,
    #[error("`{0}` is {least} to {most}, not {2}.", least = .1.start(), most = .1.end())]
    OutOfRange(&'static str, RangeInclusive<u32>, u32),
    #[error("A `swiss` needs `rounds`.")]
    SwissWithoutRounds,
    #[error("Only a `round_robin` takes `cycles`: give `rounds`.")]
    CyclesWithoutRoundRobin,
    #[error(
        "`description` is up to {LONGEST_DESCRIPTION} characters, with no control character but line ends and tabs."
    )]
    #[strum(props(field = "description"))]
    Description,
    #[error("A tournament that is played online needs a `clock`.")]
    #[strum(props(field = "clock"))]
    NoClock,
    #[error("At tables the server makes no games, so `{0}` does not apply.")]
    NotAtTables(&'static str),
    #[error("With `manual` no round starts by itself, so `pause_s` does not apply.")]
    #[strum(props(field = "pause_s"))]
    ManualWithPause,
    #[error("The `venue` cannot be `online`, since players without an account have been entered.")]
    #[strum(props(field = "venue"))]
    EntrantsOnline,
    #[error("A `round_robin` takes `cycles`, not `rounds`.")]
    RoundRobinWithRounds,
    #[error("This `system` takes at most {most} players, and {players} have joined.")]
    #[strum(props(field = "system"))]
    TooManyPlayers { most: u32, players: u32 },
    #[error("`starts_at` has passed, and round 1 cannot start with fewer than two players.")]
    #[strum(props(field = "starts_at"))]
    StartHasPassed,
    #[error("A tournament's `visibility` is public or unlisted.")]
    Private,
    #[error("In `points`, `win` is more than `loss` and at most {MOST_POINTS}, and `draw` is from `loss` to `win`.")]
    #[strum(props(field = "points"))]
    Points,
    #[error(transparent)]
    Label(#[from] InvalidText),
}

impl From<InvalidSettings> for Problem {
    fn from(error: InvalidSettings) -> Self {
        let problem = Code::InvalidRequest.broken(&error);
        match error {
            InvalidSettings::Clock(error) => error.into(),
            InvalidSettings::Label(error) => error.into(),
            InvalidSettings::Name => problem.by_rule("text").with_limit(LONGEST_NAME),
            InvalidSettings::Description => problem.with_limit(LONGEST_DESCRIPTION),
            InvalidSettings::NotAtTables(field) => problem.at_field(field),
            InvalidSettings::OutOfRange(field, range, number) => problem.beyond(field, range, number),
            InvalidSettings::TooManyPlayers { most, .. } => problem.with_limit(most),
            _ => problem,
        }
    }
}

impl NewTournament {
    pub(super) fn resolve(self) -> TournamentResult<Settings> {
        let name = self.name.trim();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(InvalidSettings::Name.into());
        }
        if self.visibility == Some(Visibility::Private) {
            return Err(InvalidSettings::Private.into());
        }
        let points @ Points { win, draw, loss } = self.points.unwrap_or(Points { win: 2, draw: 1, loss: 0 });
        if !([loss, draw, win, MOST_POINTS].is_sorted() && loss < win) {
            return Err(InvalidSettings::Points.into());
        }
        let entry_code = self.entry_code.as_deref().map(|code| label("entry_code", code)).transpose();
        let settings = Settings {
            name: name.to_owned(),
            description: self.description()?,
            system: self.system()?,
            venue: self.venue.unwrap_or_default(),
            entrants: self.entrants.unwrap_or_default(),
            ruleset: self.ruleset.unwrap_or_default(),
            clock: self.clock.map(time_control).transpose().map_err(InvalidSettings::from)?,
            rated: self.rated.unwrap_or(false),
            seal_setups: self.seal_setups.unwrap_or(false),
            visibility: self.visibility.unwrap_or_default(),
            entry_code: entry_code.map_err(InvalidSettings::from)?.map(str::to_owned),
            points,
            starts_at: self.starts_at,
            pause_s: self.pause_s.map(|pause| within("pause_s", 0..=LONGEST_S, pause)).transpose()?,
            setup_s: within("setup_s", 1..=LONGEST_S, self.setup_s.unwrap_or(600))?,
            window_s: self.window_s.map(|window| within("window_s", 1..=LONGEST_S, window)).transpose()?,
        };
        settings.check_combination()?;
        Ok(settings)
    }

    fn description(&self) -> Result<Option<String>, InvalidSettings> {
        let text = self.description.as_deref().unwrap_or_default().trim().replace("\r\n", "\n");
        let is_odd = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
        if text.chars().count() > LONGEST_DESCRIPTION || text.contains(is_odd) {
            return Err(InvalidSettings::Description);
        }
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    fn system(&self) -> Result<System, InvalidSettings> {
        let rounds = self.rounds.map(|rounds| within("rounds", 1..=MOST_ROUNDS, rounds)).transpose()?;
        match (self.system, rounds, self.cycles) {
            (SystemName::Swiss | SystemName::Manual, _, Some(_)) => Err(InvalidSettings::CyclesWithoutRoundRobin),
            (SystemName::Manual, rounds, _) => Ok(System::Manual { rounds }),
            (SystemName::Swiss, None, _) => Err(InvalidSettings::SwissWithoutRounds),
            (SystemName::Swiss, Some(rounds), _) => Ok(System::Swiss { rounds }),
            (SystemName::RoundRobin, Some(_), _) => Err(InvalidSettings::RoundRobinWithRounds),
            (SystemName::RoundRobin, _, cycles) => {
                Ok(System::RoundRobin { cycles: within("cycles", 1..=2, cycles.unwrap_or(1))? })
            }
        }
    }
}

impl Settings {
    fn check_combination(&self) -> Result<(), InvalidSettings> {
        match (self.venue, self.system) {
            (Venue::Online, _) if self.clock.is_none() => Err(InvalidSettings::NoClock),
            (Venue::Table, _) if self.rated => Err(InvalidSettings::NotAtTables("rated")),
            (Venue::Table, _) if self.window_s.is_some() => Err(InvalidSettings::NotAtTables("window_s")),
            (_, System::Manual { .. }) if self.pause_s.is_some() => Err(InvalidSettings::ManualWithPause),
            _ => Ok(()),
        }
    }

    /// Refuses what does not suit so many players. A start without an opponent would end the tournament at once.
    pub(super) fn check_for(&self, players: u32, now: Timestamp) -> Result<(), InvalidSettings> {
        match self.system.most_players() {
            most if players > most => Err(InvalidSettings::TooManyPlayers { most, players }),
            _ if players < 2 && self.first_round_at().is_some_and(|start| start <= now) => {
                Err(InvalidSettings::StartHasPassed)
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn within(field: &'static str, range: RangeInclusive<u32>, value: u32) -> Result<u32, InvalidSettings> {
    if range.contains(&value) { Ok(value) } else { Err(InvalidSettings::OutOfRange(field, range, value)) }
}
