//! A Swiss tournament whose organiser enters all results.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;
use stratego_tests::{Client, Server, at_once};

/// Draws, and 6 points for a win, make for many score groups, which is the hard case.
const RESULTS: [&str; 9] = ["red", "red", "red", "red", "blue", "blue", "blue", "blue", "draw"];

pub struct Swiss {
    pub path: String,
    pub players: Vec<Client>,
    pub organiser: Client,
    round: usize,
    random: Xoshiro256PlusPlus,
}

impl Swiss {
    pub fn open(server: &Server, players: usize, rounds: usize) -> Self {
        let settings = json!({
            "name": "Open", "system": "swiss", "rounds": rounds, "clock": {"initial_s": 1800},
            "points": {"win": 6, "draw": 3, "loss": 1},
        });
        let organiser = server.account("organiser");
        let path = format!("tournaments/{}", organiser.post("tournaments", settings)["id"].as_str().unwrap());
        let halves = at_once(2, |half| {
            (0..players / 2).map(|number| server.account(&format!("player-{half}-{number}"))).collect::<Vec<_>>()
        });
        let players = halves.concat();
        for player in &players {
            player.post(&format!("{path}/join"), json!({}));
        }
        Self { path, players, organiser, round: 0, random: Xoshiro256PlusPlus::seed_from_u64(1) }
    }

    pub fn start_round(&mut self) {
        self.round += 1;
        self.organiser.post(&format!("{}/rounds", self.path), json!({"round": self.round}));
    }

    pub fn enter_results(&mut self) {
        for board in 1..=self.players.len() / 2 {
            let result = json!({"result": RESULTS.choose(&mut self.random), "reason": "Played at the table"});
            self.organiser.put(&format!("{}/rounds/{}/boards/{board}", self.path, self.round), result);
        }
    }
}
