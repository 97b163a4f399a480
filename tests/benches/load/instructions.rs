//! The server's own instructions for a request, which a busy machine does not change. It needs Valgrind.

use nix::sys::signal::Signal;
use stratego_tests::Launch;

use crate::{crowd::visit, limited_server, tables::Table, wire::Request, with_limits};

const GAMES: usize = 320;
/// The difference between two runs leaves out starting, and loading the games.
const VISITS: [usize; 2] = [4, 24];
const COUNTER: [&str; 4] = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"];

pub fn measure() {
    let mut server = limited_server();
    let tables = &mut Table::many(&server, GAMES);
    server.stop(Signal::SIGTERM);
    let mut report = |what, ask: fn(&mut Table) -> Request| {
        let [few, many] = VISITS.map(|visits| {
            let mut counted = with_limits(Launch::on(server.database())).under(&COUNTER).start();
            visit(&counted, tables, ask, visits);
            counted.stop(Signal::SIGTERM);
            let log = counted.log();
            let total = log.split("refs:").nth(1).and_then(|rest| rest.split_whitespace().next());
            total.unwrap_or_else(|| panic!("no count in {log}")).replace(',', "").parse::<usize>().unwrap()
        });
        println!("{what}: {} instructions", (many - few) / (GAMES * (VISITS[1] - VISITS[0])));
    };
    report("A move", Table::next_move);
    report("With return=minimal", Table::next_brief_move);
    report("A view", Table::view);
}
