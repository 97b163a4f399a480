//! How long players wait for the strongest bot when all of them move at the same moment.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use stratego_tests::{Client, at_once, path_of};

use crate::{
    crowd::run,
    limited_server,
    timings::Timings,
    wire::{Request, Wire},
};

const PLAYERS: usize = 50;
const GAMES_EACH: usize = 20;
/// Too few for the bot to lose all its pieces on the bombs.
pub const TURNS: u32 = 20;
/// The events before the first move.
const FIRST_VERSION: u32 = 6;

pub fn measure() {
    let server = limited_server();
    let games = at_once(PLAYERS, |_| {
        let red = server.guest();
        (0..GAMES_EACH).map(|_| Siege::by_the_bot(&red)).collect::<Vec<_>>()
    });
    let games: Vec<_> = games.into_iter().flatten().collect();
    let mut wires = run(join_all(games.iter().map(|_| Wire::to(&server))));
    let mut waits = Timings::default();
    for turn in 0..TURNS {
        waits.0.extend(run(join_all(games.iter().zip(&mut wires).map(|(game, wire)| game.wait(wire, turn)))));
    }
    let longest = waits.0.iter().max().unwrap().as_millis();
    let (count, median, p99) = (games.len(), waits.median_ms(), waits.percentile_ms(99));
    println!("In {count} games at once, {TURNS} times: median {median:.0} ms, p99 {p99:.0} ms, longest {longest} ms");
}

/// A game with 39 pieces a side but no miners, in which red can go back and forth behind its bombs.
pub struct Siege {
    path: String,
    token: String,
}

impl Siege {
    pub fn by_the_bot(red: &Client) -> Self {
        let army = json!({"flag": 1, "bomb": 4, "scout": 10, "sergeant": 10, "captain": 7, "major": 7});
        let settings = json!({"opponent": {"bot": "master"}, "rules": {"army": army, "two_squares_limit": null}});
        let path = path_of(&red.post("games", settings));
        let rows = ["2222222222", "4444444444", "BBB6666666", "F7.B777777"];
        red.put(&format!("{path}/setup"), json!({"rows": rows, "ready": true}));
        Self { path, token: red.session["access_token"].as_str().unwrap().to_owned() }
    }

    /// From the answer to red's move until red has the bot's.
    pub async fn wait(&self, wire: &mut Wire, turn: u32) -> Duration {
        let mv = if turn.is_multiple_of(2) { r#"{"from":"b1","to":"c1"}"# } else { r#"{"from":"c1","to":"b1"}"# };
        wire.ask(&Request::new("POST", &format!("{}/moves", self.path), &self.token, mv)).await;
        let (began, version) = (Instant::now(), FIRST_VERSION + 2 * turn + 1);
        wire.ask(&Request::new("GET", &format!("{}?after={version}&wait=30", self.path), &self.token, "")).await;
        assert!(wire.has_received(r#""turn":"red""#), "the bot has not moved");
        began.elapsed()
    }
}
