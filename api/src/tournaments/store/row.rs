//! A tournament as it is stored. The migrations say what the columns mean.

use chrono::TimeDelta;
use diesel::prelude::*;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::from_json;
use crate::{
    platform::db::parse,
    tournaments::{
        Status, Tournament,
        settings::{Points, Settings, System},
    },
};

/// How long a tournament without a round is kept after its last change or its `starts_at`.
const KEPT_OPEN: TimeDelta = TimeDelta::days(90);
const KEPT_CALLED_OFF: TimeDelta = TimeDelta::days(7);

diesel::table! {
    tournaments {
        id -> Uuid,
        number -> BigInt,
        organiser -> Uuid,
        created_at -> Timestamptz,
        name -> Text,
        rounds -> Nullable<Integer>,
        cycles -> Nullable<Integer>,
        ruleset -> Text,
        clock -> Text,
        rated -> Bool,
        visibility -> Text,
        entry_code -> Nullable<Text>,
        win_points -> Integer,
        draw_points -> Integer,
        loss_points -> Integer,
        starts_at -> Nullable<Timestamptz>,
        pause_s -> Nullable<Integer>,
        setup_s -> Integer,
        status -> Text,
        round -> Integer,
        players -> Integer,
        version -> Integer,
        next_round_at -> Nullable<Timestamptz>,
        expires_at -> Timestamptz,
        description -> Nullable<Text>,
        manual -> Bool,
        venue -> Text,
        entrants -> Text,
        window_s -> Nullable<Integer>,
        arbiters -> Array<Uuid>,
        ending -> Nullable<Text>,
        seal_setups -> Bool,
    }
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = tournaments, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(super) struct Row {
    id: Uuid,
    #[diesel(skip_insertion, skip_update)]
    number: i64,
    organiser: Uuid,
    created_at: Timestamp,
    name: String,
    rounds: Option<i32>,
    cycles: Option<i32>,
    ruleset: String,
    clock: String,
    rated: bool,
    visibility: String,
    entry_code: Option<String>,
    win_points: i32,
    draw_points: i32,
    loss_points: i32,
    starts_at: Option<Timestamp>,
    pause_s: Option<i32>,
    setup_s: i32,
    status: String,
    round: i32,
    players: i32,
    version: i32,
    next_round_at: Option<Timestamp>,
    expires_at: Timestamp,
    description: Option<String>,
    manual: bool,
    venue: String,
    entrants: String,
    window_s: Option<i32>,
    arbiters: Vec<Uuid>,
    ending: Option<String>,
    seal_setups: bool,
}

impl Row {
    pub(super) fn of(tournament: &Tournament, now: Timestamp) -> Self {
        let settings = &tournament.settings;
        let (rounds, cycles) = match settings.system {
            System::Swiss { rounds } => (Some(rounds as i32), None),
            System::RoundRobin { cycles } => (None, Some(cycles as i32)),
            System::Manual { rounds } => (rounds.map(u32::cast_signed), None),
        };
        Self {
            id: tournament.id,
            number: tournament.number,
            organiser: tournament.organiser,
            created_at: tournament.created_at,
            name: settings.name.clone(),
            rounds,
            cycles,
            ruleset: settings.ruleset.name().to_owned(),
            clock: serde_json::json!(settings.clock).to_string(),
            rated: settings.rated,
            seal_setups: settings.seal_setups,
            visibility: settings.visibility.name().to_owned(),
            entry_code: settings.entry_code.clone(),
            win_points: settings.points.win as i32,
            draw_points: settings.points.draw as i32,
            loss_points: settings.points.loss as i32,
            starts_at: settings.starts_at,
            pause_s: settings.pause_s.map(u32::cast_signed),
            setup_s: settings.setup_s as i32,
            status: <&str>::from(tournament.status).to_owned(),
            round: tournament.round as i32,
            players: tournament.players as i32,
            version: tournament.version as i32,
            next_round_at: tournament.next_round_at,
            expires_at: match tournament.status {
                Status::Finished => now + KEPT_CALLED_OFF,
                _ => settings.starts_at.unwrap_or(now).max(now) + KEPT_OPEN,
            },
            description: settings.description.clone(),
            manual: matches!(settings.system, System::Manual { .. }),
            venue: <&str>::from(settings.venue).to_owned(),
            entrants: <&str>::from(settings.entrants).to_owned(),
            window_s: settings.window_s.map(u32::cast_signed),
            arbiters: tournament.arbiters.clone(),
            ending: tournament.ending.as_ref().map(|ending| serde_json::json!(ending).to_string()),
        }
    }

    pub(super) fn read(self) -> QueryResult<Tournament> {
        let settings = Settings {
            name: self.name,
            description: self.description,
            venue: parse(&self.venue)?,
            entrants: parse(&self.entrants)?,
            system: match self.rounds {
                rounds if self.manual => System::Manual { rounds: rounds.map(i32::cast_unsigned) },
                Some(rounds) => System::Swiss { rounds: rounds as u32 },
                None => System::RoundRobin { cycles: self.cycles.unwrap_or(1) as u32 },
            },
            ruleset: parse(&self.ruleset)?,
            clock: from_json(&self.clock)?,
            rated: self.rated,
            seal_setups: self.seal_setups,
            visibility: parse(&self.visibility)?,
            entry_code: self.entry_code,
            points: Points {
                win: self.win_points as u32,
                draw: self.draw_points as u32,
                loss: self.loss_points as u32,
            },
            starts_at: self.starts_at,
            pause_s: self.pause_s.map(i32::cast_unsigned),
            setup_s: self.setup_s as u32,
            window_s: self.window_s.map(i32::cast_unsigned),
        };
        Ok(Tournament {
            id: self.id,
            number: self.number,
            organiser: self.organiser,
            created_at: self.created_at,
            settings,
            arbiters: self.arbiters,
            status: parse(&self.status)?,
            ending: self.ending.as_deref().map(from_json).transpose()?,
            round: self.round as u32,
            players: self.players as u32,
            version: self.version as u32,
            next_round_at: self.next_round_at,
        })
    }
}
