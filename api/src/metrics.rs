//! What this process counts, for Prometheus. No label takes its value from a client, so all are bounded.

use std::{fmt, sync::LazyLock, time::Duration};

use prometheus_client::{
    encoding::{EncodeLabelSet, text},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
        info::Info,
    },
    registry::Registry,
};

const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0];

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    requests: Family::default(),
    durations: Family::new_with_constructor(|| Histogram::new(SECONDS)),
    internal_errors: Counter::default(),
    games_finished: Family::default(),
    changes_per_commit: Histogram::new(exponential_buckets(1.0, 2.0, 8)),
    database_up: Gauge::default(),
});

pub struct Metrics {
    requests: Family<Answered, Counter>,
    durations: Family<Route, Histogram>,
    pub internal_errors: Counter,
    pub games_finished: Family<[(&'static str, &'static str); 1], Counter>,
    pub changes_per_commit: Histogram,
    pub database_up: Gauge,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Route {
    pub method: &'static str,
    /// The pattern that was matched, such as `/api/v1/games/{id}`.
    pub route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    #[prometheus(flatten)]
    route: Route,
    status: u16,
}

/// A figure that is read when it is asked for: its name, its meaning and its value.
pub type Reading = (&'static str, &'static str, usize);

impl Metrics {
    pub fn count_request(&self, route: Route, status: u16, took: Option<Duration>) {
        if let Some(took) = took {
            self.durations.get_or_create(&route).observe(took.as_secs_f64());
        }
        self.requests.get_or_create(&Answered { route, status }).inc();
    }

    /// In the OpenMetrics text format.
    pub fn report(&self, readings: &[Reading]) -> Result<String, fmt::Error> {
        let mut all = Registry::with_prefix("stratego");
        all.register("build", "The release", Info::new([("version", env!("CARGO_PKG_VERSION"))]));
        all.register("http_requests", "Requests answered", self.requests.clone());
        all.register("http_request_duration_seconds", "Time until an answer begins", self.durations.clone());
        all.register("internal_errors", "Faults in the server or its data", self.internal_errors.clone());
        all.register("games_finished", "Games that this server ended or imported", self.games_finished.clone());
        all.register("changes_per_commit", "Changes to games that shared a commit", self.changes_per_commit.clone());
        all.register("database_up", "Whether the link to the database holds", self.database_up.clone());
        for &(name, meaning, value) in readings {
            all.register(name, meaning, ConstGauge::new(value as i64));
        }
        let mut report = String::new();
        text::encode(&mut report, &all).map(|()| report)
    }
}
