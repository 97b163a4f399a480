use serde_json::{Value, json};
use stratego_tests::{Client, Response, Server};

/// A Swiss of three rounds of barrage, except where `changes` says otherwise.
pub fn settings(changes: Value) -> Value {
    let mut settings = json!({"name": "Club evening", "ruleset": "barrage", "clock": {"initial_s": 6000}});
    if changes["system"] != "round_robin" {
        (settings["system"], settings["rounds"]) = (json!("swiss"), json!(3));
    }
    settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    settings
}

pub struct Cup {
    /// Such as `tournaments/6f1c…`.
    pub path: String,
    pub organiser: Client,
    /// In the order of joining.
    pub players: Vec<Client>,
}

impl Cup {
    /// Made by a new account `organiser`, and joined by the new accounts `player1`, `player2` and so on.
    #[track_caller]
    pub fn open(server: &Server, players: usize, changes: Value) -> Self {
        let mut cup = Self::of(&server.account("organiser"), changes);
        cup.players = (1..=players).map(|number| server.account(&format!("player{number}"))).collect();
        for player in &cup.players {
            cup.join(player).success();
        }
        cup
    }

    /// One that nobody has joined.
    #[track_caller]
    pub fn of(organiser: &Client, changes: Value) -> Self {
        let created = organiser.post("tournaments", settings(changes));
        let path = format!("tournaments/{}", created["id"].as_str().unwrap());
        Self { path, organiser: organiser.clone(), players: Vec::new() }
    }

    pub fn id(&self) -> &str {
        self.path.trim_start_matches("tournaments/")
    }

    /// The path of one of its routes.
    pub fn at(&self, route: &str) -> String {
        format!("{}/{route}", self.path)
    }

    /// As the organiser sees it.
    #[track_caller]
    pub fn view(&self) -> Value {
        self.organiser.get(&self.path)
    }

    pub fn change(&self, changes: Value) -> Response {
        self.organiser.call("PATCH", &self.path, changes)
    }

    pub fn join(&self, player: &Client) -> Response {
        player.call("POST", &self.at("join"), json!({}))
    }

    pub fn withdraw(&self, player: &Client) -> Response {
        player.call("POST", &self.at("withdraw"), json!({}))
    }

    pub fn change_player(&self, name: &str, changes: Value) -> Response {
        self.organiser.call("PATCH", &self.at(&format!("players/{name}")), changes)
    }

    /// One field of each row of the standings, such as `/player/username`.
    #[track_caller]
    pub fn standings(&self, pointer: &str) -> Value {
        self.organiser.all(&self.at("standings")).iter().map(|row| row.pointer(pointer).unwrap().clone()).collect()
    }

    pub fn remove(&self, username: &str) -> Response {
        self.organiser.send("DELETE", &self.at(&format!("players/{username}")), "")
    }
}
