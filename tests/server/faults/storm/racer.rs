//! Each table has a racer at each server. Both try to do everything, for both players, so they collide all the time.

use std::{ops::Range, sync::atomic::Ordering::SeqCst};

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use stratego_engine::Move;
use stratego_tests::{Client, Response};
use uuid::Uuid;

use super::clients::{Clients, key};
use crate::faults::history::{Answer, Attempt};

pub struct Racer<'a> {
    pub clients: &'a Clients,
    pub server: usize,
    pub rng: StdRng,
}

pub fn race(clients: &Clients, table: usize, server: usize, rng: StdRng) {
    let (mut racer, sessions) = (Racer { clients, server, rng }, clients.sessions.get().unwrap());
    for round in (0..).take_while(|_| !clients.is_last_round.load(SeqCst)) {
        // The first table plays against a bot.
        let players = [&sessions[table % 3], &sessions[(table + 1) % 3]];
        let players = &players[..if table == 0 { 1 } else { 2 }];
        let id = racer.begin(&key(table, round), players);
        racer.play(id, players, 5..60);
    }
    clients.racers_done.fetch_add(1, SeqCst);
}

impl Racer<'_> {
    pub fn send(&self, player: &Value, method: &str, path: &str, body: &Value) -> Response {
        self.clients
            .insist(self.server, |client| client.signed_in(player.clone()).try_send(method, path, body.to_string()))
    }

    /// Gives the id of what has been created.
    pub fn create(&self, player: &Value, path: &str, key: &str, settings: &Value) -> Uuid {
        let create = |client: Client| {
            client.signed_in(player.clone()).with("Idempotency-Key", key).try_send("POST", path, settings.to_string())
        };
        self.clients.insist(self.server, create).success()["id"].as_str().unwrap().parse().unwrap()
    }

    fn begin(&self, key: &str, players: &[&Value]) -> Uuid {
        let settings = match players {
            [_] => json!({"ruleset": "duel", "side": "random", "opponent": {"bot": "random"}}),
            _ => json!({"ruleset": "duel", "rated": true, "clock": {"initial_s": 3600, "increment_s": 1}}),
        };
        let id = self.create(players[0], "games", key, &settings);
        self.clients.history().games.entry(key.to_owned()).or_default().insert(id);
        for player in players {
            self.send(player, "POST", &format!("games/{id}/join"), &json!({})).success();
            self.send(player, "PUT", &format!("games/{id}/setup"), &json!({"fill": true, "ready": true})).success();
        }
        id
    }

    pub fn play(&mut self, id: Uuid, players: &[&Value], plies: Range<u64>) {
        let (path, length) = (format!("games/{id}"), self.rng.random_range(plies));
        for player in players.iter().cycle() {
            let view = self.send(player, "GET", &path, &Value::Null).success();
            if view["status"] == "finished" {
                return;
            }
            let is_tired = view["ply"].as_u64() >= Some(length) || self.clients.is_last_round.load(SeqCst);
            if self.rng.random_bool(if is_tired { 0.5 } else { 0.01 }) {
                let action = ["resign", "draw/offer", "draw/offer"].choose(&mut self.rng).unwrap();
                let answer = self.send(player, "POST", &format!("{path}/{action}"), &json!({}));
                assert!(matches!(answer.status, 200 | 409), "{}", answer.text);
            } else if view["turn"] == view["you"] {
                self.make_move(id, player, &view);
            }
        }
    }

    fn make_move(&mut self, game: Uuid, player: &Value, view: &Value) {
        let ply = view["ply"].as_u64().unwrap() as u16;
        let origins: Vec<_> = view["legal_moves"].as_object().unwrap().iter().collect();
        let (from, targets) = origins.choose(&mut self.rng).unwrap();
        let to = targets.as_array().unwrap().choose(&mut self.rng).unwrap().as_str().unwrap();
        let mv: Move = format!("{from}-{to}").parse().unwrap();
        let body = json!({"from": from, "to": to, "after_ply": ply});
        let is_on_socket = self.rng.random_bool(0.5);
        let answer = self.clients.insist(self.server, |client| {
            let client = client.signed_in(player.clone());
            let sent = if is_on_socket {
                move_on_socket(&client, game, body.clone())
            } else {
                client.try_send("POST", &format!("games/{game}/moves"), body.to_string())
            };
            let answer = match sent.as_ref().map(|answer| answer.status) {
                Ok(200) => Answer::Made,
                Ok(400..500) => Answer::Refused,
                _ => Answer::Unknown,
            };
            self.clients.history().attempts.push(Attempt { game, ply: ply + 1, mv, answer });
            sent
        });
        // The move was legal, so only a rival's move or the game's end can stand in its way.
        let is_late = ["stale_ply", "wrong_status"].iter().any(|code| answer.json()["code"] == *code);
        assert!(answer.status == 200 || is_late, "{}", answer.text);
        self.clients.tally().moves[self.server] += usize::from(answer.status == 200);
    }
}

/// The answer in the form that HTTP gives it.
fn move_on_socket(client: &Client, game: Uuid, mut request: Value) -> Result<Response, ureq::Error> {
    (request["type"], request["game"]) = ("move".into(), game.to_string().into());
    let answer = client.try_socket().ok().and_then(|mut socket| socket.try_ask(request));
    let mut answer = answer.ok_or(ureq::Error::ConnectionFailed)?;
    answer["id"] = game.to_string().into();
    let status = answer["status"].as_u64().map_or(200, |status| status as u16);
    Ok(Response { status, headers: Default::default(), text: answer.to_string(), bytes: Vec::new() })
}
