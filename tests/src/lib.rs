//! What tests and benchmarks need to drive the real server on real PostgreSQL.

mod client;
mod database;
mod matches;
mod page;
mod server;
mod stream;

use std::{
    sync::Barrier,
    time::{Duration, Instant},
};

pub use client::{Client, PASSWORD, Response};
pub use database::{Database, postgres_programs, scratch_folder};
pub use matches::Match;
pub use page::Page;
pub use server::{Launch, Server, program};
pub use stream::{Message, Stream};

/// How long anything may take before a test gives up. It bounds a failure; no test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// Asks until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Runs `work` for each number below `count`, all at the same moment.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let racers: Vec<_> = (0..count).map(|index| scope.spawn(move || work((start.wait(), index).1))).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    })
}
