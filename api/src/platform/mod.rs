//! What any server needs. It knows no game.

pub mod allowed_hosts;
pub mod config;
pub mod db;
pub mod deadline;
mod error;
pub mod https;
pub mod jobs;
mod keyed_mutex;
pub mod lanes;
pub mod logging;
pub mod metrics;
pub mod postgres;

use std::{io, num::NonZero};

use aws_lc_rs::digest;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

pub use error::{ServerError, ServerResult, catch_panic};
pub use keyed_mutex::{KeyedGuard, KeyedMutex};

pub fn sha256(bytes: &[u8]) -> Vec<u8> {
    digest::digest(&digest::SHA256, bytes).as_ref().to_vec()
}

/// How many threads one kind of heavy work may take, so that moves always find a core.
pub fn half_the_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2)
}

/// Cancels `closing` on SIGTERM or Ctrl-C.
pub fn cancel_on_signal(closing: &CancellationToken) -> io::Result<()> {
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let (mut signals, closing) = (signal(kind)?, closing.clone());
        tokio::spawn(async move {
            signals.recv().await;
            closing.cancel();
        });
    }
    Ok(())
}
