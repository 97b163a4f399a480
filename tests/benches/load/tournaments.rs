//! Starting a late round of a large Swiss, beside other people's games, and pairing fields of several sizes.

use std::{
    thread,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;
use stratego_tests::Client;

use crate::{
    crowd::run,
    limited_server,
    neighbours::{GAMES, moves},
    swiss::Swiss,
    tables::Table,
    vacuum_and_checkpoint,
    wire::{Request, Wire},
};

const PLAYERS: usize = 1000;
const ROUND: usize = 7;
/// Hardly any two results add up to the same, so there are as many score groups as there can be.
const ODD_POINTS: [u32; 3] = [100, 37, 1];
const RESULTS: [&str; 6] = ["red", "red", "blue", "blue", "draw", "red_forfeits"];

pub fn measure() {
    late_round();
    pairing_alone();
}

fn late_round() {
    let server = limited_server();
    let mut swiss = Swiss::open(&server, PLAYERS, ROUND);
    for _ in 1..ROUND {
        swiss.start_round();
        swiss.enter_results();
    }
    vacuum_and_checkpoint(server.database());
    let tables = &mut Table::many(&server, GAMES);
    let usual = moves(&server, tables);

    let follow = |player: &Client| run(Wire::following(&server, &Request::new("GET", "me/stream", player.token(), "")));
    let mut streams: Vec<_> = swiss.players.iter().map(follow).collect();
    let (beside, (stored, arrived)) = thread::scope(|scope| {
        let moving = scope.spawn(|| moves(&server, tables));
        thread::sleep(Duration::from_millis(200));
        let began = Instant::now();
        let starting = scope.spawn(move || {
            swiss.start_round();
            began.elapsed()
        });
        run(join_all(streams.iter_mut().map(|stream| stream.wait_for("\"tournament\":"))));
        let arrived = began.elapsed();
        (moving.join().unwrap(), (starting.join().unwrap(), arrived))
    });
    println!(
        "Round {ROUND} of {PLAYERS} players: paired and stored in {stored:.2?}, with every player after {arrived:.2?}"
    );
    for (when, timings) in [("before", usual), ("meanwhile", beside)] {
        let (median, slowest) = (timings.median_ms(), timings.0.iter().max().unwrap());
        println!("Other games' moves {when}: median {median:.2} ms, slowest {slowest:.1?}");
    }
}

fn pairing_alone() {
    let (server, mut random) = (limited_server(), Xoshiro256PlusPlus::seed_from_u64(1));
    for players in [16, 200, 2000] {
        let ([win, draw, loss], organiser) = (ODD_POINTS, server.account(&format!("organiser-{players}")));
        let points = json!({"win": win, "draw": draw, "loss": loss});
        let settings = json!({"name": "Open", "system": "swiss", "rounds": 15, "venue": "table", "points": points});
        let path = format!("tournaments/{}", organiser.post("tournaments", settings)["id"].as_str().unwrap());
        (0..players)
            .for_each(|name| drop(organiser.post(&format!("{path}/players"), json!({"name": name.to_string()}))));
        let mut times = Vec::new();
        for round in 1..=15 {
            let began = Instant::now();
            let started = organiser.post(&format!("{path}/rounds"), json!({"round": round}));
            times.push(began.elapsed());
            for board in 1..=started["boards"].as_array().unwrap().len() {
                organiser.put(
                    &format!("{path}/rounds/{round}/boards/{board}"),
                    json!({"result": RESULTS.choose(&mut random)}),
                );
            }
        }
        let slowest = times.iter().max().unwrap();
        println!(
            "{players} players at tables: round {ROUND} in {:.1?}, the slowest of 15 in {slowest:.1?}",
            times[ROUND - 1]
        );
    }
}
