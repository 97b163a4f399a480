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
use crate::accounts::Member;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: Uuid,
    /// Its place in lists.
    pub number: i64,
    pub organiser: Uuid,
    pub arbiters: Vec<Uuid>,
    pub created_at: Timestamp,
    pub settings: Settings,
    pub status: Status,
    /// `None` in a finished one only if release 0.2.0 finished it.
    pub ending: Option<Ending>,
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

/// Why a tournament is finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentEnding)]
pub struct Ending {
    /// What has ended it.
    pub cause: EndCause,
    /// An arbiter's own words, if any were given.
    pub reason: Option<String>,
}

/// `completed`: all its rounds were played. `arbiter`: one ended it. `too_few_players` and `no_pairing`: the next round
/// was not possible. `no_arbiter`: nobody is left who could run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EndCause {
    Completed,
    Arbiter,
    TooFewPlayers,
    NoPairing,
    NoArbiter,
}

impl Tournament {
    /// The database gives it its `number`.
    pub fn new(id: Uuid, organiser: Uuid, settings: Settings, now: Timestamp) -> Self {
        Self {
            id,
            number: 0,
            organiser,
            arbiters: Vec::new(),
            created_at: now,
            status: Status::Open,
            ending: None,
            round: 0,
            players: 0,
            version: 1,
            next_round_at: settings.first_round_at(),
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

    /// Whether it could reach its end without an arbiter. A round that waits for one makes that impossible.
    pub fn runs_by_itself(&self, is_round_under_way: bool) -> bool {
        let has_next = is_round_under_way || self.next_round_at.is_some();
        let goes_on =
            self.settings.pause_s.is_some() || self.status == Status::Running && self.round >= self.last_round();
        self.settings.seats_at_once() && has_next && goes_on
    }

    pub fn last_round(&self) -> u32 {
        self.settings.system.rounds(self.players)
    }

    pub fn finish(&mut self, cause: EndCause, reason: Option<String>) {
        (self.status, self.next_round_at, self.ending) = (Status::Finished, None, Some(Ending { cause, reason }));
    }

    pub fn check_unfinished(&self) -> TournamentResult<()> {
        if self.status == Status::Finished { Err(TournamentError::Over) } else { Ok(()) }
    }

    /// The organiser counts as one.
    pub fn has_arbiter(&self, account: Uuid) -> bool {
        account == self.organiser || self.arbiters.contains(&account)
    }

    pub fn check_arbiter(&self, member: &Member) -> TournamentResult<()> {
        let may = self.has_arbiter(member.id) || member.may_act_for(self.organiser);
        if may { Ok(()) } else { Err(TournamentError::NotAnArbiter) }
    }
}
