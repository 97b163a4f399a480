//! Starting a late round of a large Swiss, beside other people's games.

use std::{
    thread,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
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

pub fn measure() {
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
