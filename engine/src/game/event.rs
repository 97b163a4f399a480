//! What a log is made of.

use crate::{GameResult, Player, Ply, Settings, Setup, Side, TimeLeft, Timestamp};

/// Something that happened in a game, with its secrets. Events record outcomes, so replaying one decides nothing.
///
/// It does not implement `Serialize`, so that it cannot end up in an answer: viewers get a
/// [`SeenEvent`](crate::SeenEvent), and storage goes through [`encode`](Self::encode).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Always the first.
    Created(Settings),
    /// A player took a seat.
    Joined {
        /// The seat.
        side: Side,
        /// Who took it.
        player: Player,
    },
    /// A side finished setting up.
    Ready {
        /// Which side.
        side: Side,
        /// Its pieces.
        setup: Box<Setup>,
    },
    /// Both are ready, and red is to move.
    Started {
        /// Whether the end shows hidden ranks to the two players alone.
        sealed: bool,
    },
    /// A ply was played.
    Moved {
        /// Its number, from 1.
        ply: u16,
        /// The move, with its fight and its rescue.
        played: Ply,
        /// The clocks afterwards, if there are any.
        clock: Option<TimeLeft>,
    },
    /// A side offered a draw.
    DrawOffered {
        /// Which side.
        side: Side,
    },
    /// A side declined the other's offer.
    DrawDeclined {
        /// The side that declined.
        side: Side,
    },
    /// Time during which no move could be taken was given back.
    ClockAdjusted {
        /// By how much the deadline moved.
        given_back_ms: i64,
        /// When the outage ended; no time before that is given back again.
        until: Timestamp,
        /// The clocks afterwards.
        clock: TimeLeft,
    },
    /// The game ended. It is the last event of every finished game that was not `Stopped`.
    Finished {
        /// How it ended.
        result: GameResult,
        /// The side that asked for this end, by resigning, agreeing, aborting or claiming.
        by: Option<Side>,
    },
    /// An arbiter ended the game, before play or during it. It counts as aborted, so hidden ranks stay hidden.
    Stopped,
}

impl Event {
    /// If this is a ply: its number, what was played, and the clocks afterwards.
    pub fn played(&self) -> Option<(u16, Ply, Option<TimeLeft>)> {
        if let Self::Moved { ply, played, clock } = *self { Some((ply, played, clock)) } else { None }
    }

    /// This event as a line of the log.
    pub fn at(self, at: Timestamp) -> Entry {
        Entry { at: Some(at), event: self }
    }
}

/// A line of a log. Its sequence number is its place, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// When it happened; `None` only for an imported move whose record has no times.
    pub at: Option<Timestamp>,
    /// What happened.
    pub event: Event,
}
