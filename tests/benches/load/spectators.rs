//! How long a move takes to reach the last of many spectators, and to reach a lone one.

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use tokio::time::sleep;

use crate::{crowd::run, limited_server, tables::Table, timings::Timings, wire::Wire};

const CROWDS: [usize; 2] = [1, 1000];
const MOVES: usize = 400;

pub fn measure() {
    let server = limited_server();
    let mut games = CROWDS.map(|crowd| {
        let table = Table::between(&server.guest(), &server.guest());
        let streams: Vec<_> = (0..crowd).map(|_| run(Wire::following(&server, &table.stream(None)))).collect();
        (table, streams, Timings::default())
    });
    let mut wire = run(Wire::to(&server));
    for _ in 0..MOVES {
        for (table, streams, timings) in &mut games {
            let (request, event) = (table.next_move(), table.latest_move());
            // The spectators are waiting before the clock starts.
            let hearing = async {
                join_all(streams.iter_mut().map(|stream| stream.wait_for(&event))).await;
                Instant::now()
            };
            let moving = async {
                sleep(Duration::from_millis(5)).await;
                let began = Instant::now();
                wire.ask(&request).await;
                began
            };
            let (heard, began) = run(join(hearing, moving));
            timings.0.push(heard - began);
        }
    }
    let [lone, last] = games.map(|(.., timings)| timings.median_ms());
    println!("A lone spectator hears after {lone:.2} ms, the last of {} after {last:.2} ms", CROWDS[1]);
    println!("That is {:.1} times as long", last / lone);
}
