//! What tests and benchmarks need to drive the real server on real PostgreSQL.

mod client;
mod database;
mod matches;
mod server;
mod stream;

use std::time::{Duration, Instant};

pub use client::{Client, PASSWORD, Response};
pub use database::{Database, scratch_folder};
pub use matches::Match;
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
