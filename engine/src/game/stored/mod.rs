//! Events as they are stored, a module a format number.
//!
//! A format has types of its own, so that a change to a public type cannot change a stored byte. They refuse whatever
//! they do not know, so that no server plays a game by rules that it has ignored.

mod format1;

use super::Event;

/// A stored event that cannot be read.
#[derive(Debug, thiserror::Error)]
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
        serde_json::to_string(&format1::Event::from(self)).expect("every key in an event is a string")
    }

    /// Reads what [`encode`](Self::encode) wrote in this release or an earlier one. It refuses a field that it does
    /// not know, at any depth.
    pub fn decode(format: i16, json: &str) -> Result<Self, UnreadableEvent> {
        match format {
            1 => serde_json::from_str::<format1::Event>(json).map(Self::from),
            _ => return Err(UnreadableEvent::Format(format)),
        }
        .map_err(|error| UnreadableEvent::Damaged(error.column()))
    }
}
