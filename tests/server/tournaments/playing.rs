//! Playing a tournament's rounds.

use serde_json::{Value, json};
use stratego_engine::{BySide, Side};
use stratego_tests::{Client, Match, Response, Server, eventually};

use super::support::Cup;
use crate::community::support::run;

/// Of a board or a round's bye.
pub fn name(user: &Value) -> &str {
    user["username"].as_str().unwrap()
}

pub fn boards(round: &Value) -> &[Value] {
    round["boards"].as_array().unwrap()
}

#[track_caller]
pub fn assert_sound(server: &Server) {
    let (status, report) = run(server, &["check"]);
    assert_eq!(status, 0, "{report}");
}

impl Cup {
    /// The same with tokens that outlast any skip of time.
    pub fn lasting(self) -> Self {
        let lasting = |client: &Client| {
            let mut lasting = client.lasting();
            lasting.session = client.session.clone();
            lasting
        };
        Self { organiser: lasting(&self.organiser), players: self.players.iter().map(lasting).collect(), ..self }
    }

    pub fn start(&self, round: u32) -> Response {
        self.organiser.call("POST", &self.at("rounds"), json!({"round": round}))
    }

    pub fn take_back(&self, round: u32) -> Response {
        self.organiser.send("DELETE", &self.at(&format!("rounds/{round}")), "")
    }

    pub fn rule(&self, round: u32, board: u32, result: &str) -> Response {
        let ruling = json!({"result": result, "reason": "Played at the table."});
        self.organiser.call("PUT", &self.at(&format!("rounds/{round}/boards/{board}")), ruling)
    }

    /// Waits until it has been paired.
    #[track_caller]
    pub fn paired(&self, round: u32) -> Value {
        let answer = || Some(self.organiser.send("GET", &self.at(&format!("rounds/{round}")), ""));
        eventually("the round is paired", || answer().filter(|it| it.status != 404)).success()
    }

    /// Waits until every board has a result.
    #[track_caller]
    pub fn decided(&self, round: u32) -> Value {
        let is_decided = |round: &Value| boards(round).iter().all(|board| !board["result"].is_null());
        eventually("the round is decided", || Some(self.paired(round)).filter(is_decided))
    }

    pub fn game_at(&self, board: &Value) -> Match {
        let player = |side: Side| self.players.iter().find(|it| *it.user() == board[side.name()]).unwrap().clone();
        Match { path: format!("games/{}", board["game"].as_str().unwrap()), players: BySide::from_fn(player) }
    }

    /// Blue resigns on every board that is undecided.
    #[track_caller]
    pub fn let_red_win(&self, round: &Value) {
        for board in boards(round).iter().filter(|board| board["result"].is_null()) {
            self.game_at(board).begin_filled().act(Side::Blue, "resign");
        }
    }
}
