//! How long a player waits for the master, which thinks less on a short clock and when many games wait.

use std::{thread::available_parallelism, time::Instant};

use serde_json::{Value, json};
use stratego_tests::{Client, at_once, path_of};

use crate::{limited_server, timings::Timings};

const GAMES: usize = 9;
const WAITING_FOR_A_CORE: usize = 16;

pub fn measure() {
    let server = limited_server();
    let blue = server.guest();
    for (case, clock) in [("Without a clock", Value::Null), ("With 2 s on its clock", json!({"initial_s": 2}))] {
        let waits = Timings((0..GAMES).flat_map(|_| first_moves(&blue, &clock, 1).0).collect());
        println!("{case}: the master moves after {:.0} ms", waits.median_ms());
    }
    let games = WAITING_FOR_A_CORE * available_parallelism().unwrap().get();
    let waits = first_moves(&blue, &Value::Null, games);
    println!("In {games} games at once: median {:.0} ms, p99 {:.0} ms", waits.median_ms(), waits.percentile_ms(99));
}

/// Starts games at the same moment, and times the bot's first move in each.
fn first_moves(blue: &Client, clock: &Value, games: usize) -> Timings {
    let settings = json!({"opponent": {"bot": "master"}, "side": "blue", "clock": clock});
    let paths: Vec<_> = (0..games).map(|_| path_of(&blue.post("games", settings.clone()))).collect();
    Timings(at_once(games, |index| {
        let (path, began) = (&paths[index], Instant::now());
        let started = blue.put(&format!("{path}/setup"), json!({"fill": true, "ready": true}));
        assert_eq!(blue.get(&format!("{path}?after={}", started["version"]))["ply"], 1);
        began.elapsed()
    }))
}
