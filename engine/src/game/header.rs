//! Everything about a game that is no secret.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};
use uuid::Uuid;

use super::clock::after;
use crate::{BySide, Clock, GameResult, Origin, Player, Reason, Refusal, Settings, Side, Timestamp, names::impl_names};

/// A game that has not begun after this long is aborted.
const UNBEGUN_MS: i64 = 7 * 24 * 60 * 60 * 1000;

/// `waiting`: a seat is empty. `setup`: both sit, and not both are ready. Then `playing`, then `finished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// A seat is empty.
    Waiting,
    /// Both sit, and not both are ready.
    Setup,
    /// Moves are being made.
    Playing,
    /// There is a result.
    Finished,
}

impl_names!(Status, "status");

/// Who called a game off: the player of a side, or the `invited`, who declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AbortedBy {
    /// The player in the red seat.
    Red,
    /// The player in the blue seat.
    Blue,
    /// The account for which the empty seat was kept.
    Invited,
}

impl_names!(AbortedBy, "party to a game");

/// The part of a game's state that anyone who may see the game may know. A store can keep it for lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The game's id.
    pub id: Uuid,
    /// When it was created.
    pub created_at: Timestamp,
    /// What was fixed when the game was created.
    pub settings: Settings,
    /// The number of events in its log.
    pub version: u32,
    /// How far it has come.
    pub status: Status,
    /// Who sits where.
    pub players: BySide<Option<Player>>,
    /// Who has finished setting up.
    pub ready: BySide<bool>,
    /// Whether its end shows hidden ranks to its two players alone. It is fixed when play starts.
    pub sealed: bool,
    /// The number of plies played.
    pub ply: u16,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Side>,
    /// The clocks, if there is a time control.
    pub clock: Option<Clock>,
    /// In play without a clock: from when the side that waits may claim the win.
    pub claimable_at: Option<Timestamp>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// Who aborted it, unless time or an arbiter did.
    pub aborted_by: Option<AbortedBy>,
    /// When it ended.
    pub finished_at: Option<Timestamp>,
}

impl Header {
    /// The header after a log's first event.
    pub fn new(id: Uuid, created_at: Timestamp, settings: Settings) -> Self {
        Self {
            id,
            created_at,
            settings,
            version: 1,
            status: Status::Waiting,
            players: BySide::default(),
            ready: BySide::default(),
            sealed: false,
            ply: 0,
            draw_offer: None,
            clock: settings.clock.map(|control| Clock { left: control.at_start(), deadline: None }),
            claimable_at: None,
            result: None,
            aborted_by: None,
            finished_at: None,
        }
    }

    /// The side to move, while the game is being played.
    pub fn turn(&self) -> Option<Side> {
        (self.status == Status::Playing).then(|| Side::to_move_after(self.ply))
    }

    /// The account in a seat.
    pub fn account(&self, side: Side) -> Option<Uuid> {
        self.players[side].as_ref()?.account()
    }

    /// The seat of an account.
    pub fn side_of(&self, account: Uuid) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.account(side) == Some(account))
    }

    /// The first seat that nobody has taken.
    pub fn empty_seat(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].is_none())
    }

    /// The account for which the empty seat is kept.
    pub fn invited(&self) -> Option<Uuid> {
        self.empty_seat().and(self.settings.invited)
    }

    /// The accounts whose game this is: its players, the invited, or the importer.
    pub fn participants(&self) -> impl Iterator<Item = Uuid> + use<> {
        let importer = if let Origin::Import(account) = self.settings.origin { Some(account) } else { None };
        [self.account(Side::Red), self.account(Side::Blue), self.invited(), importer].into_iter().flatten()
    }

    /// Whether it was called off before play began, or stopped.
    pub fn is_aborted(&self) -> bool {
        self.result.is_some_and(|result| result.reason == Reason::Aborted)
    }

    /// Whether it was aborted by this side, or by time while this side was not ready.
    pub fn is_forfeited_by(&self, side: Side) -> bool {
        let own = BySide { red: AbortedBy::Red, blue: AbortedBy::Blue }[side];
        self.is_aborted() && self.aborted_by.map_or(!self.ready[side], |by| by == own)
    }

    /// Whether it was played to an end.
    pub fn is_played_out(&self) -> bool {
        self.status == Status::Finished && !self.is_aborted()
    }

    /// Whether one side, or with `None` a spectator, is shown every rank.
    pub fn shows_all_ranks_to(&self, viewer: Option<Side>) -> bool {
        self.is_played_out() && (viewer.is_some() || !self.sealed)
    }

    /// When the game ends unless somebody acts.
    pub fn deadline(&self) -> Option<Timestamp> {
        let by_clock = self.clock.and_then(|clock| clock.deadline);
        match self.status {
            // In a tournament an abort is a forfeit, so only the clock's deadline applies, which outages extend.
            Status::Setup if by_clock.is_some() && self.settings.tournament().is_some() => by_clock,
            Status::Waiting | Status::Setup => by_clock.into_iter().chain([after(self.created_at, UNBEGUN_MS)]).min(),
            Status::Playing | Status::Finished => by_clock,
        }
    }

    /// When the present turn began, as the clock counts it: time that was given back makes that later.
    pub fn turn_began_at(&self) -> Option<Timestamp> {
        let side = self.turn()?;
        match self.clock.zip(self.settings.clock) {
            Some((clock, control)) => Some(after(clock.deadline?, -control.turn_ms(clock.left.of(side)))),
            None => Some(after(self.claimable_at?, -self.settings.origin.wait_to_claim_ms())),
        }
    }

    /// Whether the deadline has come.
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Whether a side may still change its draft.
    pub fn check_setting_up(&self, side: Side) -> Result<(), Refusal> {
        match self.status {
            Status::Finished => Err(self.wrong_status("Setting up")),
            _ if self.ready[side] => Err(Refusal::AlreadyReady),
            _ if self.settings.practice().is_some() => {
                Err(Refusal::WrongStatus { action: "Setting up", state: "is for practice, with copied setups" })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn wrong_status(&self, action: &'static str) -> Refusal {
        let state = match self.status {
            Status::Waiting => "is waiting for a second player",
            Status::Setup => "has not begun, since not both are ready",
            Status::Playing => "is being played",
            Status::Finished if self.is_aborted() => "was aborted",
            Status::Finished => "is finished",
        };
        Refusal::WrongStatus { action, state }
    }
}
