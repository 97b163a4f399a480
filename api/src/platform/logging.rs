//! The log, on standard error.

use std::{
    fmt,
    io::{self, IsTerminal},
};

use anyhow::anyhow;
use tracing::{Level, field::DisplayValue};
use tracing_subscriber::{
    EnvFilter,
    filter::{LevelFilter, filter_fn},
    prelude::*,
};

use crate::platform::config::LogFormat;

pub fn start(filter: &str, format: LogFormat) -> anyhow::Result<()> {
    let filter = read_filter(filter)
        .map_err(|error| anyhow!("STRATEGO_LOG cannot be read ({error}): write it like warn,stratego_api=debug."))?;
    // Below `info` libraries log what passes through them: the database driver would print every stored secret.
    let discreet = filter_fn(|line| *line.level() <= Level::INFO || line.target().starts_with("stratego"));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    Ok(tracing_subscriber::registry().with(lines).with(discreet).with(filter).try_init()?)
}

fn read_filter(text: &str) -> anyhow::Result<EnvFilter> {
    // `EnvFilter` would take a mistyped level for a module's name, and then log nothing.
    for level in text.split(',').filter(|part| !part.contains('=')) {
        level.trim().parse::<LevelFilter>()?;
    }
    Ok(EnvFilter::try_new(text)?)
}

/// Ties the lines about a request to each other, and to its answer.
#[derive(Clone, Copy)]
pub struct RequestId(u64);

tokio::task_local! {
    /// A span would do the same, but costs far more, and on every request.
    static CURRENT: RequestId;
}

impl RequestId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Makes this the current request while `work` runs.
    pub fn during<Work: Future>(self, work: Work) -> impl Future<Output = Work::Output> {
        CURRENT.scope(self, work)
    }

    /// The current request's id as a field for the log, or `None` outside a request.
    pub fn current() -> Option<DisplayValue<Self>> {
        CURRENT.try_with(|&id| tracing::field::display(id)).ok()
    }
}

impl fmt::Display for RequestId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}
