//! Waiting and racing.

use std::{
    sync::Barrier,
    time::{Duration, Instant},
};

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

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

/// Does something for each item, all at the same moment.
pub fn together<Item: Sync, T: Send>(items: &[Item], act: impl Fn(&Item) -> T + Sync) -> Vec<T> {
    at_once(items.len(), |index| act(&items[index]))
}
