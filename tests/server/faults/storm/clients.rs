//! What the clients share: where the servers are, and what each client has been told.

use std::{
    cell::Cell,
    collections::HashMap,
    sync::{
        Mutex, MutexGuard, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use stratego_tests::{Client, PATIENCE, Response, Server};
use uuid::Uuid;

use crate::faults::history::History;

/// At each, one game after another is played.
pub const TABLES: usize = 4;
/// Bounds the load, and leaves the machine to the servers.
const PAUSE: Duration = Duration::from_millis(20);

/// For each server.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub moves: [usize; 2],
    pub failures: [usize; 2],
}

#[derive(Default)]
pub struct Clients {
    /// `None` while that server is dead.
    servers: [Mutex<Option<Client>>; 2],
    /// Fewer than the tables need, so that games that end together share a rating.
    pub sessions: OnceLock<[Value; 3]>,
    /// Those of the tournaments.
    pub entrants: OnceLock<[Value; 5]>,
    tally: Mutex<Tally>,
    history: Mutex<History>,
    /// The highest version of each game that anybody has been answered with.
    versions: Mutex<HashMap<String, u64>>,
    pub is_last_round: AtomicBool,
    pub racers_done: AtomicUsize,
    is_dismissed: AtomicBool,
}

impl Clients {
    pub fn register(&self, server: &Server) {
        self.sessions.set(["ada", "bob", "cyd"].map(|name| server.account(name).session)).unwrap();
        let [ada, bob, cyd] = self.sessions.get().unwrap().clone();
        self.entrants.set([ada, bob, cyd, server.account("dot").session, server.account("eve").session]).unwrap();
    }

    pub fn direct(&self, index: usize, server: Option<&Server>) {
        *self.servers[index].lock().unwrap() = server.map(Server::anonymous);
    }

    pub fn call_last_round(&self) {
        self.is_last_round.store(true, SeqCst);
    }

    pub fn dismiss(&self) {
        self.is_dismissed.store(true, SeqCst);
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap()
    }

    pub fn history(&self) -> MutexGuard<'_, History> {
        self.history.lock().unwrap()
    }

    /// Repeats a request about a game until it is answered, and never with an older game than anybody has seen.
    pub fn insist(&self, server: usize, send: impl Fn(Client) -> Result<Response, ureq::Error>) -> Response {
        loop {
            self.pause();
            let (client, known) = (self.servers[server].lock().unwrap().clone(), self.versions.lock().unwrap().clone());
            let Some(answer) = client.and_then(|client| send(client).ok()).filter(|answer| answer.status != 503) else {
                self.tally().failures[server] += 1;
                continue;
            };
            let game = answer.json();
            if let Some((id, version)) = game["id"].as_str().zip(game["version"].as_u64()) {
                assert!(Some(&version) >= known.get(id), "game {id} went back from {} to {version}", known[id]);
                let mut versions = self.versions.lock().unwrap();
                let highest = versions.entry(id.to_owned()).or_default();
                *highest = version.max(*highest);
            }
            return answer;
        }
    }

    /// Follows each game of a table from start to end, changing servers whenever its stream breaks.
    pub fn watch(&self, table: usize, mut server: usize) {
        for id in (0..).map_while(|round| self.game_of(&key(table, round))) {
            let (path, mut heard) = (format!("games/{id}/stream"), Vec::<Value>::new());
            while heard.last().is_none_or(|event| event["type"] != "finished") {
                self.pause();
                let last = heard.last().map_or_else(|| "0".to_owned(), |event| event["seq"].to_string());
                let client = self.servers[server].lock().unwrap().clone();
                let mut stream = client.and_then(|client| client.with("Last-Event-ID", last).try_stream(&path));
                let mut news_at = Instant::now();
                while let Some(Ok(Some(message))) = stream.as_mut().map(|stream| stream.try_next()) {
                    heard.push(message.data);
                    news_at = Instant::now();
                }
                assert!(news_at.elapsed() < PATIENCE, "the stream of game {id} fell silent");
                server = 1 - server;
            }
            self.history().streams.push((id, heard));
        }
    }

    /// The same on sockets. The changes must never go back, and must end in the game as a request gives it.
    pub fn follow(&self, table: usize, mut server: usize) {
        for id in (0..).map_while(|round| self.game_of(&key(table, round))).map(|id| id.to_string()) {
            let version = Cell::new(0);
            let is_over = |game: &Value| {
                let now = game["version"].as_u64().unwrap();
                assert!(version.replace(now) <= now, "game {id} went back to {now} on a socket");
                game["status"] == "finished"
            };
            let mut followed = loop {
                self.pause();
                server = 1 - server;
                let client = self.servers[server].lock().unwrap().clone();
                let Some(mut socket) = client.and_then(|client| client.try_socket().ok()) else { continue };
                let answer = socket.try_ask(json!({"type": "follow", "topic": "game", "game": id}));
                if let Some(game) = answer.filter(|it| it["type"] == "ok").and_then(|_| socket.game_when(&id, is_over))
                {
                    break game;
                }
            };
            let asked = self.insist(server, |client| client.try_send("GET", &format!("games/{id}"), "")).success();
            // The ratings may have changed in between.
            followed["players"] = asked["players"].clone();
            assert_eq!(followed, asked);
        }
    }

    /// `None` if the games have ended without one for this key.
    fn game_of(&self, key: &str) -> Option<Uuid> {
        loop {
            let is_over = self.racers_done.load(SeqCst) == 2 * TABLES;
            let game = self.history().games.get(key).and_then(|games| games.first().copied());
            if game.is_some() || is_over {
                return game;
            }
            self.pause();
        }
    }

    fn pause(&self) {
        if self.is_dismissed.load(SeqCst) {
            // The test has failed elsewhere, and has said why.
            std::panic::resume_unwind(Box::new(()));
        }
        sleep(PAUSE);
    }
}

/// The idempotency key of a table's game.
pub fn key(table: usize, round: usize) -> String {
    format!("table {table}, round {round}")
}
