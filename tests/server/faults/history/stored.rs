//! The database at one moment, and whether its rows are what its logs give.

use std::collections::BTreeMap;

use postgres::IsolationLevel;
use serde_json::{Value, json};
use stratego_engine::{BadEvent, Entry, Event, Game, Header, Side, Timestamp, User};
use uuid::Uuid;

use super::ratings;

#[derive(Clone)]
pub struct StoredGame {
    /// Its row of `games`, with `participants` as user → status.
    pub row: Value,
    pub log: Vec<(u32, Entry)>,
}

#[derive(Clone)]
pub struct Stored {
    pub games: BTreeMap<Uuid, StoredGame>,
    pub users: BTreeMap<Uuid, User>,
    pub ratings: Vec<Value>,
}

impl Stored {
    pub fn read(sql: &mut postgres::Client) -> Self {
        let mut snapshot = sql.build_transaction().isolation_level(IsolationLevel::RepeatableRead).start().unwrap();
        let mut rows = |query: &str| -> Vec<Value> {
            let rows = snapshot.query(&format!("SELECT to_json(line)::text FROM ({query}) AS line"), &[]).unwrap();
            rows.iter().map(|row| row.get::<_, &str>(0).parse().unwrap()).collect()
        };
        let games = rows(
            "SELECT *, (SELECT json_object_agg(user_id, status) FROM participants WHERE game_id = id) AS participants
             FROM games",
        );
        let mut games: BTreeMap<_, _> =
            games.into_iter().map(|row| (field(&row, "id"), StoredGame { row, log: Vec::new() })).collect();
        for line in rows("SELECT game_id, seq, format, at, event::text FROM events ORDER BY seq") {
            let event = Event::decode(field(&line, "format"), line["event"].as_str().unwrap()).unwrap();
            let game = games.get_mut(&field(&line, "game_id")).expect("an event has no game");
            game.log.push((field(&line, "seq"), Entry { at: field(&line, "at"), event }));
        }
        let user = |row: &Value| User::new(field(row, "id"), field(row, "username"), field(row, "kind"));
        let users =
            rows("SELECT id, username, kind FROM users").iter().map(|row| (field(row, "id"), user(row))).collect();
        Self { games, users, ratings: rows("SELECT * FROM ratings") }
    }

    /// These must be none at any moment, whatever is under way.
    pub fn violations(&self) -> Vec<String> {
        let (mut found, mut settled) = (Vec::new(), BTreeMap::new());
        for (&id, game) in &self.games {
            if !game.log.iter().map(|(seq, _)| *seq).eq(1..=game.log.len() as u32) {
                found.push(format!("game {id}: its sequence numbers have a gap"));
            }
            match game.replay(id) {
                Ok(replayed) => {
                    found.extend(game.row_violations(replayed.header()).map(|what| format!("game {id}: {what}")));
                    settled.extend(game.row["position"].as_i64().map(|position| (position, replayed.header().clone())));
                }
                Err(bad) => found.push(format!("game {id}: its log does not replay: {bad}")),
            }
        }
        found.extend(ratings::violations(settled.values(), &self.ratings));
        found
    }
}

impl StoredGame {
    pub fn replay(&self, id: Uuid) -> Result<Game, BadEvent> {
        Game::from_log(id, &self.log.iter().map(|(_, entry)| entry.clone()).collect::<Vec<_>>())
    }

    fn row_violations(&self, header: &Header) -> impl Iterator<Item = String> {
        let (clock, result) = (header.clock, header.result);
        let participants: BTreeMap<_, _> = header.participants().map(|user| (user, header.status)).collect();
        let columns = [
            ("version", json!(header.version)),
            ("status", json!(header.status)),
            ("red", json!(header.account(Side::Red))),
            ("blue", json!(header.account(Side::Blue))),
            ("red_ready", json!(header.ready.red)),
            ("blue_ready", json!(header.ready.blue)),
            ("ply", json!(header.ply)),
            ("draw_offer", json!(header.draw_offer)),
            ("red_ms", json!(clock.map(|clock| clock.left.red_ms))),
            ("blue_ms", json!(clock.map(|clock| clock.left.blue_ms))),
            ("deadline", json!(clock.and_then(|clock| clock.deadline))),
            ("winner", json!(result.and_then(|result| result.winner))),
            ("reason", json!(result.map(|result| result.reason))),
            ("finished_at", json!(header.finished_at)),
            ("participants", json!(participants)),
        ];
        columns.into_iter().filter_map(|(column, logged)| {
            // PostgreSQL spells times differently.
            let time = serde_json::from_value::<Timestamp>(self.row[column].clone());
            let stored = time.map_or_else(|_| self.row[column].clone(), |time| json!(time));
            (stored != logged).then(|| format!("its row has {column} {stored}, and its log {logged}"))
        })
    }
}

pub(super) fn field<T: serde::de::DeserializeOwned>(row: &Value, column: &str) -> T {
    serde_json::from_value(row[column].clone()).unwrap()
}
