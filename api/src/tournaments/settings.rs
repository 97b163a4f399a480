//! What the organiser chooses.

use serde::{Deserialize, Serialize};
use stratego_engine::{Ruleset, TimeControl, Timestamp, UserKind, Visibility};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

pub const MOST_ROUNDS: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub name: String,
    pub description: Option<String>,
    pub system: System,
    pub venue: Venue,
    pub entrants: Entrants,
    pub ruleset: Ruleset,
    /// Never `None` online.
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub seal_setups: bool,
    /// Never private.
    pub visibility: Visibility,
    pub entry_code: Option<String>,
    pub points: Points,
    pub starts_at: Option<Timestamp>,
    pub pause_s: Option<u32>,
    pub setup_s: u32,
    pub window_s: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Swiss { rounds: u32 },
    RoundRobin { cycles: u32 },
    Manual { rounds: Option<u32> },
}

/// `online`: the server makes the games. `table`: they are played on real boards, and arbiters enter the results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Venue {
    #[default]
    Online,
    Table,
}

/// Which accounts may join.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Entrants {
    #[default]
    Anyone,
    People,
    Bots,
}

/// What a game is worth. A bye or a forfeit's winner gets `win`, and whoever forfeits gets 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"win\": 2, \"draw\": 1, \"loss\": 0}")]
pub struct Points {
    /// More than `loss`.
    #[schema(minimum = 1, maximum = 100)]
    pub win: u32,
    /// From `loss` to `win`.
    #[schema(maximum = 100)]
    pub draw: u32,
    /// For a game that was played and lost.
    #[schema(maximum = 99)]
    pub loss: u32,
}

impl Settings {
    /// When round 1 starts by itself.
    pub fn first_round_at(&self) -> Option<Timestamp> {
        self.starts_at.filter(|_| !matches!(self.system, System::Manual { .. }))
    }

    /// Whether a round's games are made when it is paired.
    pub fn seats_at_once(&self) -> bool {
        self.venue == Venue::Online && self.window_s.is_none()
    }
}

impl System {
    pub fn most_players(self) -> u32 {
        match self {
            Self::Swiss { .. } | Self::Manual { .. } => 2000,
            Self::RoundRobin { .. } => 30,
        }
    }

    /// A round robin's tables are fixed by its number of players.
    pub fn takes_latecomers(self) -> bool {
        !matches!(self, Self::RoundRobin { .. })
    }

    pub fn differs_only_in_rounds(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Swiss { .. }, Self::Swiss { .. }) | (Self::Manual { .. }, Self::Manual { .. })
            )
    }

    /// How many rounds are planned.
    pub fn rounds(self, players: u32) -> u32 {
        match self {
            Self::Swiss { rounds } => rounds,
            Self::RoundRobin { cycles } => cycles * rounds_to_meet_all(players),
            Self::Manual { rounds } => rounds.unwrap_or(MOST_ROUNDS),
        }
    }
}

/// With an odd number, everybody sits one out.
pub fn rounds_to_meet_all(players: u32) -> u32 {
    if players < 2 { 0 } else { players.next_multiple_of(2) - 1 }
}

impl Entrants {
    pub fn admit(self, kind: UserKind) -> bool {
        self == Self::Anyone || (self == Self::Bots) == (kind == UserKind::Bot)
    }
}
