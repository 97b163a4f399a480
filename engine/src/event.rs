//! What a log is made of. The stored form of an event never changes its meaning.

use serde::{Deserialize, Serialize};

use crate::{Fight, GameResult, Player, Settings, Setup, Side, Square, TimeLeft, Timestamp};

/// Something that happened in a game, with its secrets. Events record outcomes, so replaying one decides nothing.
///
/// It does not implement `Serialize`, so that it cannot end up in an answer: viewers get a
/// [`SeenEvent`](crate::SeenEvent), and storage goes through [`encode`](Self::encode).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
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
    Started,
    /// A ply was played.
    Moved {
        /// Its number, from 1.
        ply: u16,
        /// Where the piece stood.
        from: Square,
        /// Where it went.
        to: Square,
        /// The fight, if there was one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fight: Option<Fight>,
        /// The clocks afterwards, if there are any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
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
    /// Always the last.
    Finished {
        /// How it ended.
        result: GameResult,
        /// The side that asked for this end, by resigning, agreeing or aborting.
        by: Option<Side>,
    },
}

/// A stored event that cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum UnreadableEvent {
    /// A later release wrote it.
    #[error("its format is {0}, and this release reads format {current}", current = Event::FORMAT)]
    Format(i16),
    /// It is damaged. The parser's message is left out, since it could quote a hidden rank.
    #[error("it is damaged near character {0}")]
    Damaged(usize),
}

impl Event {
    /// The version of the stored form, to be kept beside each event.
    pub const FORMAT: i16 = 1;

    /// The stored form: JSON, secrets and all.
    pub fn encode(&self) -> String {
        let mut json = Vec::with_capacity(128);
        Self::serialize(self, &mut serde_json::Serializer::new(&mut json)).expect("every key in an event is a string");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// Reads what [`encode`](Self::encode) wrote in this release or an earlier one.
    pub fn decode(format: i16, json: &str) -> Result<Self, UnreadableEvent> {
        if format != Self::FORMAT {
            return Err(UnreadableEvent::Format(format));
        }
        let mut reader = serde_json::Deserializer::from_str(json);
        Self::deserialize(&mut reader)
            .and_then(|event| reader.end().map(|()| event))
            .map_err(|error| UnreadableEvent::Damaged(error.column()))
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
