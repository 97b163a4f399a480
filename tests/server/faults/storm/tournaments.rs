//! One Swiss after another, every second one with check-ins. A racer at each server tries to do everything, also to rule
//! on games in play, and both race the servers to start rounds. A tournament at tables has its round taken back.

use std::sync::atomic::Ordering::SeqCst;

use rand::RngExt;
use serde_json::{Value, json};
use uuid::Uuid;

use super::racer::Racer;

/// With five players a third round can always be paired.
const ROUNDS: u32 = 3;

impl Racer<'_> {
    pub fn hold_tournaments(mut self) {
        let (clients, entrants) = (self.clients, self.clients.entrants.get().unwrap());
        let mut settings = json!({
            "name": "Storm cup", "system": "swiss", "rounds": ROUNDS, "ruleset": "duel", "rated": true,
            "clock": {"initial_s": 3600}, "pause_s": 0, "setup_s": 3600,
        });
        for number in (0..).take_while(|_| !clients.is_last_round.load(SeqCst)) {
            let key = format!("cup {number}");
            settings["window_s"] = json!((number % 2 == 0).then_some(3600));
            self.shuffle_a_table(&format!("table {number}"));
            let path = format!("tournaments/{}", self.create(&entrants[0], "tournaments", &key, &settings));
            for entrant in entrants {
                self.send(entrant, "POST", &format!("{path}/join"), &json!({})).success();
            }
            for round in 1..=ROUNDS {
                let boards = self.start_round(&path, round)["boards"].take();
                assert_eq!(boards.as_array().unwrap().len(), 2);
                for board in boards.as_array().unwrap() {
                    self.play_board(&path, round, format!("{key}, round {round}, board {}", board["board"]), board);
                }
            }
            while self.send(&entrants[0], "GET", &path, &Value::Null).success()["status"] != "finished" {}
        }
    }

    /// It is refused until the results of the round before have been taken.
    fn start_round(&self, path: &str, round: u32) -> Value {
        let organiser = &self.clients.entrants.get().unwrap()[0];
        loop {
            let answer = self.send(organiser, "POST", &format!("{path}/rounds"), &json!({"round": round}));
            if answer.status != 409 {
                return answer.success();
            }
        }
    }

    /// Whatever the rival does meanwhile, each request is done or refused, and the check finds the tournament sound.
    fn shuffle_a_table(&self, key: &str) {
        let organiser = &self.clients.entrants.get().unwrap()[0];
        let settings = json!({"name": "Storm table", "system": "swiss", "rounds": 2, "venue": "table"});
        let path = format!("tournaments/{}", self.create(organiser, "tournaments", key, &settings));
        let entries = ["a", "b", "c"].map(|name| ("POST", "players", json!({"name": name})));
        let start = ("POST", "rounds", json!({"round": 1}));
        let rest = [
            start.clone(),
            ("DELETE", "rounds/1", Value::Null),
            ("PATCH", "players/c", json!({"byes": {"1": 1}})),
            start,
            ("PUT", "rounds/1/boards/1", json!({"result": "draw"})),
            ("POST", "end", json!({})),
        ];
        for (method, route, body) in entries.into_iter().chain(rest) {
            let answer = self.send(organiser, method, &format!("{path}/{route}"), &body);
            assert!(matches!(answer.status, 200..300 | 404 | 409), "{}", answer.text);
        }
    }

    fn play_board(&mut self, path: &str, round: u32, key: String, board: &Value) {
        let entrants = self.clients.entrants.get().unwrap();
        let players = ["red", "blue"].map(|side| entrants.iter().find(|it| it["user"] == board[side]).unwrap());
        let (round, number) = (format!("{path}/rounds/{round}"), board["board"].as_u64().unwrap() as usize);
        for player in players.iter().filter(|_| board["game"].is_null()) {
            // The rival may have finished this board, and this is then a check-in for the next round.
            let answer = self.send(player, "POST", &format!("{path}/check-in"), &json!({}));
            assert!(matches!(answer.status, 200 | 409), "{}", answer.text);
        }
        let seated = self.send(players[0], "GET", &round, &Value::Null).success();
        let id: Uuid = seated["boards"][number - 1]["game"].as_str().unwrap().parse().unwrap();
        self.clients.history().games.entry(key).or_default().insert(id);
        for player in players {
            self.send(player, "PUT", &format!("games/{id}/setup"), &json!({"fill": true, "ready": true})).success();
        }
        if !players.contains(&&entrants[0]) && self.rng.random_bool(0.2) {
            let ruling = json!({"result": "draw", "reason": "Storm"});
            self.send(&entrants[0], "PUT", &format!("{round}/boards/{number}"), &ruling).success();
        }
        self.play(id, &players, 0..3);
    }
}
