//! Format 1. Databases hold it for ever, so nothing here is renamed, reordered or given another meaning.
//!
//! A conversion from a public type names all its fields and variants, without `..` or `_`, so that a new one fails
//! to compile until it is stored.

mod names;
mod settings;
mod values;

use serde::{Deserialize, Serialize};

use crate::{Move, Ply, Timestamp};
use names::{Rank, Side, Square};
use settings::Settings;
use values::{Fight, GameResult, Map, Player, Rescue, TimeLeft};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Event {
    /// Stored logs call this event `created` or `created_v2`.
    #[serde(alias = "created_v2")]
    Created(Settings),
    Joined {
        side: Side,
        player: Player,
    },
    Ready {
        side: Side,
        setup: Map<Square, Rank>,
    },
    Started {
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        sealed: bool,
    },
    Moved {
        ply: u16,
        from: Square,
        to: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        fight: Option<Fight>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rescue: Option<Rescue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        clock: Option<TimeLeft>,
    },
    DrawOffered {
        side: Side,
    },
    DrawDeclined {
        side: Side,
    },
    ClockAdjusted {
        given_back_ms: i64,
        until: Timestamp,
        clock: TimeLeft,
    },
    Finished {
        result: GameResult,
        by: Option<Side>,
    },
    /// With braces, since serde lets a unit variant have any fields.
    Stopped {},
}

impl From<&crate::Event> for Event {
    fn from(event: &crate::Event) -> Self {
        use crate::Event::*;
        match *event {
            Created(settings) => Self::Created(settings.into()),
            Joined { side, ref player } => Self::Joined { side: side.into(), player: player.clone().into() },
            Ready { side, ref setup } => {
                let setup = Map(setup.pieces().map(|(square, rank)| (Square(square), rank.into())).collect());
                Self::Ready { side: side.into(), setup }
            }
            Started { sealed } => Self::Started { sealed },
            Moved { ply, played: Ply { mv: Move { from, to }, fight, rescue }, clock } => {
                let (fight, rescue, clock) = (fight.map(Into::into), rescue.map(Into::into), clock.map(Into::into));
                Self::Moved { ply, from: Square(from), to: Square(to), fight, rescue, clock }
            }
            DrawOffered { side } => Self::DrawOffered { side: side.into() },
            DrawDeclined { side } => Self::DrawDeclined { side: side.into() },
            ClockAdjusted { given_back_ms, until, clock } => {
                Self::ClockAdjusted { given_back_ms, until, clock: clock.into() }
            }
            Finished { result, by } => Self::Finished { result: result.into(), by: by.map(Into::into) },
            Stopped => Self::Stopped {},
        }
    }
}

impl From<Event> for crate::Event {
    fn from(event: Event) -> Self {
        use Event::*;
        match event {
            Created(settings) => Self::Created(settings.into()),
            Joined { side, player } => Self::Joined { side: side.into(), player: player.into() },
            Ready { side, setup: Map(pieces) } => {
                let setup = pieces.into_iter().map(|(Square(square), rank)| (square, rank.into())).collect();
                Self::Ready { side: side.into(), setup: Box::new(setup) }
            }
            Started { sealed } => Self::Started { sealed },
            Stopped {} => Self::Stopped,
            Moved { ply, from: Square(from), to: Square(to), fight, rescue, clock } => {
                let played =
                    Ply { mv: Move { from, to }, fight: fight.map(Into::into), rescue: rescue.map(Into::into) };
                Self::Moved { ply, played, clock: clock.map(Into::into) }
            }
            DrawOffered { side } => Self::DrawOffered { side: side.into() },
            DrawDeclined { side } => Self::DrawDeclined { side: side.into() },
            ClockAdjusted { given_back_ms, until, clock } => {
                Self::ClockAdjusted { given_back_ms, until, clock: clock.into() }
            }
            Finished { result, by } => Self::Finished { result: result.into(), by: by.map(Into::into) },
        }
    }
}
