//! Games with full armies, in which two scouts can go back and forth up to the move limit.

use std::sync::Arc;

use serde_json::{Value, json};
use stratego_engine::{BySide, Rank, Ruleset, Side, Squares};
use stratego_tests::{Client, Match, Server, at_once};

use crate::{
    socket::{Socket, frame},
    wire::{BROWSER, Request},
};

const ROUND: [&str; 4] =
    [r#""from":"j4","to":"j5""#, r#""from":"a7","to":"a6""#, r#""from":"j5","to":"j4""#, r#""from":"a6","to":"a7""#];
/// How many events precede the first move.
const OPENING_EVENTS: u16 = 6;
pub const TABLES_FOR_A_PAIR: usize = 20;

#[derive(Clone)]
pub struct Table {
    pub path: String,
    tokens: Arc<BySide<String>>,
    ply: u16,
}

impl Table {
    pub fn between(red: &Client, blue: &Client) -> Self {
        Self::timed(red, blue, &Value::Null)
    }

    fn timed(red: &Client, blue: &Client, clock: &Value) -> Self {
        let game = Match::seated(red, blue, json!({"rules": {"two_squares_limit": null}, "clock": clock}));
        let game = game.begin(army(Side::Red), army(Side::Blue));
        let tokens = game.players.map(|player| player.session["access_token"].as_str().unwrap().to_owned());
        Self { path: game.path, tokens: Arc::new(tokens), ply: 0 }
    }

    pub fn many(server: &Server, count: usize) -> Vec<Self> {
        let pairs = at_once(count.div_ceil(TABLES_FOR_A_PAIR), |_| {
            let (red, blue) = (server.guest(), server.guest());
            (0..count.min(TABLES_FOR_A_PAIR)).map(|_| Self::between(&red, &blue)).collect::<Vec<_>>()
        });
        pairs.concat()
    }

    /// Each between two guests of its own.
    pub fn apart(server: &Server, count: usize, clock: &Value) -> Vec<Self> {
        let share = |_| {
            (0..count.div_ceil(20)).map(|_| Self::timed(&server.guest(), &server.guest(), clock)).collect::<Vec<_>>()
        };
        at_once(20, share).into_iter().flatten().take(count).collect()
    }

    /// The same players, looking at another game.
    pub fn beside(&self, path: String) -> Self {
        Self { path, ..self.clone() }
    }

    pub fn next_move(&mut self) -> Request {
        self.next_move_with("")
    }

    pub fn next_brief_move(&mut self) -> Request {
        self.next_move_with("Prefer: return=minimal\r\n")
    }

    fn next_move_with(&mut self, header: &str) -> Request {
        let (side, body) = (self.turn(), format!("{{{}}}", self.advance()));
        Request::with_headers(
            "POST",
            &format!("{}/moves", self.path),
            &self.tokens[side],
            &[BROWSER, header].concat(),
            body,
        )
    }

    /// For the socket of the side that was to move.
    pub fn next_frame(&mut self) -> Request {
        let (id, fields) = (self.ply, self.advance());
        frame(&format!(r#"{{"type":"move","id":{id},"game":"{}",{fields}}}"#, self.id()))
    }

    fn advance(&mut self) -> String {
        self.ply += 1;
        format!(r#"{},"after_ply":{}"#, ROUND[usize::from((self.ply - 1) % 4)], self.ply - 1)
    }

    pub async fn socket(&self, server: &Server, viewer: Option<Side>) -> Socket {
        Socket::open(server, viewer.map(|side| &*self.tokens[side])).await
    }

    pub fn follow(&self) -> Request {
        frame(&format!(r#"{{"type":"follow","id":2,"topic":"game","game":"{}"}}"#, self.id()))
    }

    /// A side's long poll for the next move.
    pub fn poll(&self, side: Side) -> Request {
        let path = format!("{}?after={}&wait=20", self.path, self.ply + OPENING_EVENTS);
        Request::with_headers("GET", &path, &self.tokens[side], BROWSER, "")
    }

    fn id(&self) -> &str {
        self.path.trim_start_matches("games/")
    }

    pub fn turn(&self) -> Side {
        Side::to_move_after(self.ply)
    }

    /// A side's request for the stream, or with `None` a spectator's.
    pub fn stream(&self, viewer: Option<Side>) -> Request {
        let path = format!("{}/stream", self.path);
        viewer.map_or_else(
            || Request::anonymous(&format!("/api/v1/{path}"), ""),
            |side| Request::new("GET", &path, &self.tokens[side], ""),
        )
    }

    /// What only the latest move's change has in it.
    pub fn latest_change(&self) -> String {
        format!(r#""set":{{"version":{},"#, self.ply + OPENING_EVENTS)
    }

    /// What only the latest move's event has in it.
    pub fn latest_move(&self) -> String {
        format!(r#""ply":{},"#, self.ply)
    }

    pub fn view(&mut self) -> Request {
        Request::with_headers("GET", &self.path, &self.tokens[self.turn()], BROWSER, "")
    }

    /// By the side to move.
    pub fn request(&self, method: &str, path: &str, body: &str) -> Request {
        Request::new(method, path, &self.tokens[self.turn()], body)
    }
}

/// With the scouts in front.
fn army(side: Side) -> Value {
    let mut ranks: Vec<Rank> = Ruleset::Classic.rules().army.pieces().collect();
    ranks.sort_by_key(|&rank| rank == Rank::Scout);
    let squares = Squares::zone(Side::Red).into_iter().map(|square| square.seen_by(side).name());
    squares.zip(ranks).map(|(square, rank)| (square, rank.name())).collect()
}
