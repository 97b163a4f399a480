//! How long a client waits for its 503 while the database answers nothing.

use std::time::Instant;

use serde_json::json;
use stratego_tests::{Match, at_once};

use crate::{limited_server, timings::Timings};

const REQUESTS: usize = 240;

pub fn measure() {
    let server = limited_server();
    let game = Match::endless(&server, json!({}));
    let mut sql = server.database().connect();
    sql.batch_execute("BEGIN; LOCK games").unwrap();
    let requests = [("POST", game.at("moves")), ("GET", game.path.clone()), ("GET", "games".to_owned())];
    let waits = Timings(at_once(REQUESTS, |index| {
        let ((method, path), began) = (&requests[index % requests.len()], Instant::now());
        game.players.red.call(method, path, Match::shuttle_move(0)).refused(503, "unavailable");
        began.elapsed()
    }));
    println!("{REQUESTS} requests get 503: median {:.0} ms, p99 {:.0} ms", waits.median_ms(), waits.percentile_ms(99));
}
