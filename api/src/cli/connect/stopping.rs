//! The two ways to stop.

use std::io;

use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use super::report;

#[derive(Clone)]
pub(super) struct Stopping {
    /// No new game is taken. It follows from `at_once` too.
    pub(super) after_games: CancellationToken,
    pub(super) at_once: CancellationToken,
}

impl Stopping {
    /// The first Ctrl-C stops after the games under way. A second one, or SIGTERM, stops at once.
    pub(super) fn on_signals() -> io::Result<Self> {
        let (mut interrupts, mut terminations) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        let at_once = CancellationToken::new();
        let stopping = Self { after_games: at_once.child_token(), at_once };
        let Self { after_games, at_once } = stopping.clone();
        tokio::spawn(async move {
            let twice = async {
                interrupts.recv().await;
                report("Finishing the games under way. Press Ctrl-C again to stop at once.");
                after_games.cancel();
                interrupts.recv().await;
            };
            tokio::select! {
                () = twice => {}
                _ = terminations.recv() => {}
            }
            at_once.cancel();
        });
        Ok(stopping)
    }
}
