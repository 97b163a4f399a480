//! What idle streams cost, each following a game of its own.

use stratego_tests::Server;

use crate::{
    archive::copies,
    crowd::{flat_out, run, visit},
    kilobytes, limited_server,
    tables::Table,
    throughput::GAMES,
    timings::median,
    wire::Wire,
};

const STREAMS: usize = 10_000;
const ROUNDS: usize = 3;

pub fn measure() {
    let server = limited_server();
    let playing = &mut Table::many(&server, GAMES);
    let mut watched = copies(&server, &playing[0], STREAMS);
    visit(&server, &mut watched, Table::view, 1);

    let mut moves = || [(); ROUNDS].map(|()| flat_out(&server, playing, Table::next_move));
    let (earlier, memory) = (moves(), kilobytes(&server));
    let streams = follow(&server, &watched);
    let with = median([moves(), moves()].concat());
    println!("Memory: {:.1} KB a stream", (kilobytes(&server) - memory) / STREAMS as f64);
    drop(streams);
    let without = median([earlier, moves()].concat());
    println!("Moves: {with:.0} a second beside {STREAMS} streams, {without:.0} without, {:.2} times", without / with);
}

fn follow(server: &Server, tables: &[Table]) -> Vec<Wire> {
    tables.iter().map(|table| run(Wire::following(server, &table.stream(Some(table.turn()))))).collect()
}
