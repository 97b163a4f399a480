//! What clients were told, and whether the database bears it out.

mod ratings;
mod stored;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use stratego_engine::{Event, Move, Side, UserKind};
use uuid::Uuid;

pub use stored::{Stored, StoredGame};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Made,
    Refused,
    /// A 503 or a broken connection, after which the move may or may not be in the log.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub game: Uuid,
    pub ply: u16,
    pub mv: Move,
    pub answer: Answer,
}

#[derive(Clone, Default)]
pub struct History {
    /// The games that each idempotency key, or each board of a tournament, was answered with.
    pub games: BTreeMap<String, BTreeSet<Uuid>>,
    pub attempts: Vec<Attempt>,
    /// All that a spectator was sent of a game, over however many connections.
    pub streams: Vec<(Uuid, Vec<Value>)>,
}

impl History {
    /// Every way in which the database disagrees with itself or with the clients, who must all have finished.
    pub fn violations(&self, stored: &Stored) -> Vec<String> {
        let mut found = stored.violations();
        let created: BTreeSet<_> = self.games.values().flatten().collect();
        if created.len() != self.games.len() || !created.into_iter().eq(stored.games.keys()) {
            found.push(format!("{} keys are not one to one with {} games", self.games.len(), stored.games.len()));
        }
        for &id in stored.games.keys() {
            found.extend(self.move_violations(id, stored).into_iter().map(|what| format!("game {id}: {what}")));
        }
        for (id, heard) in &self.streams {
            let Some((game, log)) = stored.games.get(id).and_then(|game| Some((game.replay(*id).ok()?, &game.log)))
            else {
                continue;
            };
            let logged =
                log.iter().map(|(seq, entry)| json!(game.seen(*seq, entry, None, |id| stored.users[&id].clone())));
            if !logged.map(timeless).eq(heard.iter().cloned().map(timeless)) {
                found.push(format!("game {id}: a stream differs from the log: {}", json!(heard)));
            }
        }
        found
    }

    fn move_violations(&self, id: Uuid, stored: &Stored) -> Vec<String> {
        let (game, mut found) = (&stored.games[&id], Vec::new());
        let logged: Vec<(u16, Move)> = (game.log.iter())
            .filter_map(|(_, entry)| match entry.event {
                Event::Moved { ply, played, .. } => Some((ply, played.mv)),
                _ => None,
            })
            .collect();
        let attempts = || self.attempts.iter().filter(|attempt| attempt.game == id);
        for Attempt { ply, mv, answer, .. } in attempts() {
            match (answer, logged.iter().filter(|&&made| made == (*ply, *mv)).count()) {
                (Answer::Made, 1) | (Answer::Refused, 0) | (Answer::Unknown, 0 | 1) => {}
                (_, times) => found.push(format!("{answer:?} move {mv} at ply {ply} is in the log {times} times")),
            }
        }
        let is_bot = |side: Side| {
            let account = serde_json::from_value(game.row[side.name()].clone());
            account.is_ok_and(|account| stored.users[&account].kind == UserKind::Builtin)
        };
        for &(ply, mv) in logged.iter().filter(|(ply, _)| !is_bot(Side::of_ply(*ply))) {
            if !attempts().any(|attempt| (attempt.ply, attempt.mv) == (ply, mv)) {
                found.push(format!("nobody sent move {mv} at ply {ply}"));
            }
        }
        found
    }
}

/// An event without the ranks of a setup, which are sent only once the game is finished.
fn timeless(mut event: Value) -> Value {
    let pieces = event.get_mut("pieces").and_then(Value::as_array_mut);
    pieces.into_iter().flatten().for_each(|piece| drop(piece["rank"].take()));
    event
}
