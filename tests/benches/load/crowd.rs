//! Ways to send many requests, all from one thread.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use stratego_tests::Server;
use tokio::time::sleep_until;

use crate::{
    tables::Table,
    timings::Timings,
    wire::{Request, Wire},
};

pub const CONNECTIONS: usize = 64;
pub const ROUND: Duration = Duration::from_secs(3);

pub fn run<T>(work: impl Future<Output = T>) -> T {
    thread_local!(static RUNTIME: tokio::runtime::Runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap());
    RUNTIME.with(|runtime| runtime.block_on(work))
}

/// Answers a second, when each connection asks again as soon as it has its answer.
pub fn flat_out(server: &Server, tables: &mut [Table], ask: fn(&mut Table) -> Request) -> f64 {
    paced(server, tables, ask, f64::INFINITY).0.len() as f64 / ROUND.as_secs_f64()
}

/// Asks on a schedule. A request that is held up by the one before it counts from when it was due.
pub fn paced(server: &Server, tables: &mut [Table], ask: fn(&mut Table) -> Request, a_second: f64) -> Timings {
    let wires = run(join_all((0..CONNECTIONS).map(|_| Wire::to(server))));
    let (began, gap) = (Instant::now(), Duration::from_secs_f64(1.0 / a_second));
    let connections = shares(tables).zip(wires).zip(0..).map(async |((tables, mut wire), place)| {
        let mut timings = Vec::new();
        for turn in (0..).take_while(|_| began.elapsed() < ROUND) {
            let mut due = began + gap * (turn * CONNECTIONS as u32 + place);
            if due > Instant::now() {
                sleep_until(due.into()).await;
                due = Instant::now();
            }
            wire.ask(&ask(&mut tables[turn as usize % tables.len()])).await;
            timings.push(due.elapsed());
        }
        timings
    });
    Timings(run(join_all(connections)).concat())
}

/// Asks so many times at each table.
pub fn visit(server: &Server, tables: &mut [Table], ask: fn(&mut Table) -> Request, times: usize) {
    run(join_all(shares(tables).map(async |tables| {
        let mut wire = Wire::to(server).await;
        for table in tables {
            for _ in 0..times {
                wire.ask(&ask(table)).await;
            }
        }
    })));
}

/// With nothing else going on.
pub fn one_by_one(server: &Server, requests: impl IntoIterator<Item = Request>) -> Timings {
    run(async {
        let (mut wire, mut timings) = (Wire::to(server).await, Timings::default());
        for request in requests {
            let began = Instant::now();
            wire.ask(&request).await;
            timings.0.push(began.elapsed());
        }
        timings
    })
}

/// Each connection has tables of its own, so that no move comes out of turn.
fn shares(mut tables: &mut [Table]) -> impl Iterator<Item = &mut [Table]> {
    (1..=CONNECTIONS).rev().filter_map(move |left| tables.split_off_mut(..tables.len() / left))
}
