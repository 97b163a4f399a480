//! Moves that reach both players: on sockets, and by long polls.
//!
//! With `POLLED=path/to/stratego`, that program answers the long polls, without limits.

use stratego_tests::Launch;

use crate::{
    limited_server,
    pairs::{delivered_by_polls, delivered_on_sockets},
    tables::Table,
    throughput::GAMES,
    timings::median,
};

const ROUNDS: usize = 5;

pub fn measure() {
    let in_place =
        |program: String| Launch::on_new_database().under(&["sh", "-c", r#"shift; exec "$0" "$@""#, &program]);
    let servers =
        [limited_server(), std::env::var("POLLED").map_or_else(|_| limited_server(), |it| in_place(it).start())];
    let [ours, polled] = &mut servers.each_ref().map(|server| Table::many(server, GAMES));
    let rounds =
        [(); ROUNDS].map(|()| [delivered_on_sockets(&servers[0], ours), delivered_by_polls(&servers[1], polled)]);
    let [sockets, polls] = [0, 1].map(|column| median(rounds.map(|round| round[column])));
    println!("On sockets: {sockets:.0} a second; by long polls: {polls:.0}; {:.2} times", sockets / polls);
    println!("In each round: {:.2?} times", rounds.map(|[sockets, polls]| sockets / polls));
}
