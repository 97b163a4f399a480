//! A game between two clients.

use serde_json::{Value, json};
use stratego_engine::{BySide, Side};

use crate::{Client, Server};

/// Such as `games/6f1c…`.
pub fn path_of(game: &Value) -> String {
    format!("games/{}", game["id"].as_str().unwrap())
}

#[derive(Clone)]
pub struct Match {
    pub path: String,
    pub players: BySide<Client>,
}

impl Match {
    /// One creates a game with these settings, and the other joins it. They are red and blue unless it says otherwise.
    #[track_caller]
    pub fn seated(creator: &Client, joiner: &Client, settings: Value) -> Self {
        let game = creator.post("games", settings);
        joiner.post(&format!("{}/join", path_of(&game)), json!({}));
        Self::of(&game, creator, joiner)
    }

    /// The game that `viewer` was shown.
    pub fn of(game: &Value, viewer: &Client, opponent: &Client) -> Self {
        let (red, blue) = if game["you"] == "red" { (viewer, opponent) } else { (opponent, viewer) };
        Self { path: path_of(game), players: BySide { red: red.clone(), blue: blue.clone() } }
    }

    /// Both declare ready with these `pieces`.
    #[track_caller]
    pub fn begin(self, red: Value, blue: Value) -> Self {
        for (side, pieces) in [(Side::Red, red), (Side::Blue, blue)] {
            self.players[side].put(&self.at("setup"), json!({"pieces": pieces, "ready": true}));
        }
        self
    }

    /// Both declare ready with filled setups.
    #[track_caller]
    pub fn begin_filled(self) -> Self {
        for side in Side::BOTH {
            self.players[side].put(&self.at("setup"), json!({"fill": true, "ready": true}));
        }
        self
    }

    /// A game between two new guests in which [`shuttle`](Self::shuttle) can go on to the move limit.
    #[track_caller]
    pub fn endless(server: &Server, settings: Value) -> Self {
        Self::endless_between(&server.guest(), &server.guest(), settings)
    }

    #[track_caller]
    pub fn endless_between(red: &Client, blue: &Client, mut settings: Value) -> Self {
        settings["rules"] = json!({"army": {"flag": 1, "scout": 1}, "two_squares_limit": null});
        Self::seated(red, blue, settings)
            .begin(json!({"j1": "flag", "a1": "scout"}), json!({"j10": "flag", "b10": "scout"}))
    }

    /// The body of an endless game's move after `ply` plies.
    pub fn shuttle_move(ply: u16) -> Value {
        let (from, to) = [("a1", "a2"), ("b10", "b9"), ("a2", "a1"), ("b9", "b10")][usize::from(ply % 4)];
        json!({"from": from, "to": to, "after_ply": ply})
    }

    /// The same as a request on a socket.
    pub fn shuttle_request(&self, ply: u16) -> Value {
        let mut request = Self::shuttle_move(ply);
        (request["type"], request["game"]) = ("move".into(), self.id().into());
        request
    }

    /// The record of an endless game that is broken off after so many plies.
    pub fn shuttle_record(plies: u16) -> String {
        let record = json!({
            "rules": {"army": {"flag": 1, "scout": 1}, "two_squares_limit": null},
            "setups": {"red": {"j1": "flag", "a1": "scout"}, "blue": {"j10": "flag", "b10": "scout"}},
            "moves": (0..plies).map(Self::shuttle_move).collect::<Value>(),
        });
        record.to_string()
    }

    /// Plays an endless game's move after `ply` plies.
    #[track_caller]
    pub fn shuttle(&self, ply: u16) -> Value {
        self.players[Side::to_move_after(ply)].post(&self.at("moves"), Self::shuttle_move(ply))
    }

    /// Posts to one of the game's routes that take nothing, such as `resign`.
    #[track_caller]
    pub fn act(&self, side: Side, action: &str) -> Value {
        self.players[side].post(&self.at(action), json!({}))
    }

    #[track_caller]
    pub fn view(&self, side: Side) -> Value {
        self.players[side].get(&self.path)
    }

    pub fn id(&self) -> &str {
        self.path.trim_start_matches("games/")
    }

    /// The path of one of the game's routes.
    pub fn at(&self, route: &str) -> String {
        format!("{}/{route}", self.path)
    }
}
