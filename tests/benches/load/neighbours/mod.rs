//! What one address can do to other people's games and to the server's memory, with limits on.
//!
//! `CASE=text` runs only the cases whose names contain that.

mod cases;
mod nuisance;
mod scene;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use stratego_tests::Server;

use crate::{
    crowd::{ROUND, run},
    limited_server,
    tables::Table,
    timings::Timings,
    wire::Wire,
};
use scene::Scene;

pub const GAMES: usize = 8;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);
/// Each case is prepared from 127.0.0.1, which has no limits.
const PLAYERS_ADDRESS: [u8; 4] = [127, 0, 0, 3];

pub fn measure() {
    assert_every_route_is_flooded();
    let wanted = std::env::var("CASE").unwrap_or_default();
    for (name, prepare) in cases::ALL.iter().filter(|(name, _)| name.contains(&wanted)) {
        let server = limited_server();
        let (tables, scene) = (&mut Table::many(&server, GAMES), Scene::new(&server));
        let nuisance = prepare(&scene);
        scene.let_jobs_catch_up();
        let usual = moves_for(&server, tables, ROUND / 2).median_ms();
        let (beside, answers) = thread::scope(|scope| {
            let nuisance = scope.spawn(|| nuisance.afflict(&server));
            (moves(&server, tables), nuisance.join().unwrap())
        });
        let (median, slow, peak) = (beside.median_ms(), beside.percentile_ms(99), peak_megabytes(&server));
        println!(
            "{name}: a move takes {:.2} times the usual {usual:.2} ms (p99 {slow:.1} ms); at most {peak:.0} MB; answers {answers:?}",
            median / usual
        );
    }
}

/// A case's name begins with the routes that it floods.
fn assert_every_route_is_flooded() {
    let document = limited_server().anonymous().get("/openapi.json");
    let flooded: Vec<&str> = cases::ALL.iter().flat_map(|(name, _)| name.split(", ")).collect();
    for (template, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let route = format!("{} {}", method.to_uppercase(), template.trim_start_matches("/api/v1"));
            assert!(flooded.contains(&&*route), "no case floods {route}");
        }
    }
}

/// One move after another for a round, with a pause after each. A refusal ends the benchmark.
pub fn moves(server: &Server, tables: &mut [Table]) -> Timings {
    moves_for(server, tables, ROUND)
}

fn moves_for(server: &Server, tables: &mut [Table], span: Duration) -> Timings {
    let (began, mut wire, mut timings) = (Instant::now(), run(Wire::from(PLAYERS_ADDRESS, server)), Timings::default());
    for turn in (0..).take_while(|_| began.elapsed() < span) {
        let (request, asked) = (tables[turn % GAMES].next_move(), Instant::now());
        run(wire.ask(&request));
        timings.0.push(asked.elapsed());
        thread::sleep(BETWEEN_MOVES);
    }
    timings
}

/// The most memory that was ever resident. Only Linux tells this.
pub fn peak_megabytes(server: &Server) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).expect("this benchmark needs Linux");
    let kilobytes = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
    kilobytes.unwrap().parse::<f64>().unwrap() / 1000.0
}
