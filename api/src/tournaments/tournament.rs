//! A tournament apart from its players and rounds.

use serde::{Deserialize, Serialize};
use stratego_engine::Timestamp;
use strum::{EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    TournamentError, TournamentResult,
    settings::{Settings, System},
};
use crate::{accounts::Member, platform::db::Connection};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: Uuid,
    /// Its place in lists.
    pub number: i64,
    pub organiser: Uuid,
    pub created_at: Timestamp,
    pub settings: Settings,
    pub status: Status,
    /// The latest round that has been paired; 0 before the first.
    pub round: u32,
    /// How many players the standings list. From round 1 on, that includes those who withdraw.
    pub players: u32,
    pub version: u32,
    /// When the next round starts by itself. While the tournament is open, this is `starts_at`.
    pub next_round_at: Option<Timestamp>,
}

/// A tournament is `open` until its first round is paired.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Open,
    Running,
    Finished,
}

/// Where a player stands with a tournament. Whoever was `removed` cannot come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = TournamentEntry)]
pub enum Entry {
    Playing,
    Withdrawn,
    Removed,
}

impl Tournament {
    /// The database gives it its `number`.
    pub fn new(id: Uuid, organiser: Uuid, settings: Settings, now: Timestamp) -> Self {
        Self {
            id,
            number: 0,
            organiser,
            created_at: now,
            status: Status::Open,
            round: 0,
            players: 0,
            version: 1,
            next_round_at: settings.starts_at,
            settings,
        }
    }

    /// Whether players may join: while the tournament is open, and in a Swiss until half its rounds are paired.
    pub fn takes_entries(&self) -> bool {
        match (self.status, self.settings.system) {
            (Status::Running, System::Swiss { rounds }) => 2 * self.round < rounds,
            (status, _) => status == Status::Open,
        }
    }

    pub fn is_full(&self) -> bool {
        self.players >= self.settings.system.most_players()
    }

    /// Whether a round is left that would not start by itself.
    pub fn needs_organiser(&self) -> bool {
        let Settings { starts_at, pause_s, .. } = self.settings;
        match self.status {
            Status::Open => starts_at.is_none() || pause_s.is_none(),
            Status::Running => pause_s.is_none() && self.round < self.last_round(),
            Status::Finished => false,
        }
    }
    /// How many rounds are planned. In a round robin of an odd number, everybody sits one out.
    pub fn last_round(&self) -> u32 {
        match self.settings.system {
            System::Swiss { rounds } => rounds,
            System::RoundRobin { .. } if self.players < 2 => 0,
            System::RoundRobin { cycles } => cycles * (self.players.next_multiple_of(2) - 1),
        }
    }

    pub fn check_organiser(&self, member: &Member) -> TournamentResult<()> {
        if member.may_act_for(self.organiser) { Ok(()) } else { Err(TournamentError::NotTheOrganiser) }
    }

    /// Logs `action`, such as `end_tournament`, if an administrator does it in the organiser's place. Call it in the
    /// action's transaction.
    pub async fn note_action(
        &self,
        transaction: &mut Connection,
        member: &Member,
        action: &'static str,
    ) -> TournamentResult<()> {
        Ok(member.note_acting_for(transaction, self.organiser, action, &format!("Tournament {}", self.id)).await?)
    }
}
