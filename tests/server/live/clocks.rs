use std::time::Duration;

use serde_json::json;
use stratego_tests::{Match, Server};

#[test]
fn a_clock_runs_out_though_nobody_asks() {
    let server = Server::start();
    let game = Match::endless(&server, json!({"clock": {"initial_s": 600, "increment_s": 5}}));
    let stream = server.anonymous().stream(&game.at("stream"));
    game.shuttle(0);
    server.skip(Duration::from_secs(700));
    assert_eq!(stream.last().unwrap().data["result"], json!({"winner": "red", "reason": "timeout"}));
}
