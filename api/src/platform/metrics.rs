//! What this process counts, for Prometheus. No label takes its value from a client, so all are bounded.

use std::{
    fmt,
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use prometheus_client::{
    encoding::{EncodeMetric, MetricEncoder, text},
    metrics::{MetricType, counter::Counter, gauge::Gauge, info::Info},
    registry::{Metric, Registry},
};
use tokio::time::{Instant, timeout};

use super::{ServerResult, db::Db};

/// How long counts from the database stand, so that a flood of reports costs it little.
const COUNTS_STAND_FOR: Duration = Duration::from_secs(1);
const WAIT_FOR_COUNTS: Duration = Duration::from_millis(250);

pub(super) static INTERNAL_ERRORS: LazyLock<Counter> = LazyLock::new(Counter::default);

static REGISTRY: LazyLock<Mutex<Registry>> = LazyLock::new(|| {
    let mut registry = Registry::with_prefix("stratego");
    registry.register("build", "The release", Info::new([("version", env!("CARGO_PKG_VERSION"))]));
    registry.register("internal_errors", "Faults in the server or its data", INTERNAL_ERRORS.clone());
    Mutex::new(registry)
});

/// Adds a metric to the report, and gives it back to be counted with.
pub fn register<M: Metric + Clone>(name: &str, help: &str, metric: M) -> M {
    REGISTRY.lock().register(name, help, metric.clone());
    metric
}

/// Adds a gauge that is read when the report is made.
pub fn register_gauge(name: &str, help: &str, read: impl Fn() -> usize + Send + Sync + 'static) {
    REGISTRY.lock().register(name, help, CallbackGauge(Box::new(read)));
}

/// In the OpenMetrics text format.
pub fn report() -> Result<String, fmt::Error> {
    let mut report = String::new();
    text::encode(&mut report, &REGISTRY.lock()).map(|()| report)
}

type Count = Box<dyn Fn(Db) -> BoxFuture<'static, ServerResult<i64>> + Send + Sync>;

/// Gauges of what the database holds. They keep their last values while it does not answer.
pub struct Census {
    db: Db,
    gauges: Vec<(Gauge, Count)>,
    due_at: Mutex<Instant>,
}

impl Census {
    pub fn new(db: Db) -> Self {
        Self { db, gauges: Vec::new(), due_at: Mutex::new(Instant::now()) }
    }

    pub fn with<Counting>(mut self, name: &str, help: &str, count: fn(Db) -> Counting) -> Self
    where
        Counting: Future<Output = ServerResult<i64>> + Send + 'static,
    {
        self.gauges.push((register(name, help, Gauge::default()), Box::new(move |db| count(db).boxed())));
        self
    }

    /// Counts anew if that is due. A slow count goes on in the background, for the next report.
    pub async fn update(self: Arc<Self>) {
        match (self.due_at.lock(), Instant::now()) {
            (mut due_at, now) if *due_at <= now => *due_at = now + COUNTS_STAND_FOR,
            _ => return,
        }
        let counting = tokio::spawn(async move {
            for (gauge, count) in &self.gauges {
                let Ok(counted) = count(self.db.clone()).await else { return };
                gauge.set(counted);
            }
        });
        drop(timeout(WAIT_FOR_COUNTS, counting).await);
    }
}

struct CallbackGauge(Box<dyn Fn() -> usize + Send + Sync>);

impl EncodeMetric for CallbackGauge {
    fn encode(&self, mut encoder: MetricEncoder) -> fmt::Result {
        encoder.encode_gauge(&(self.0() as i64))
    }

    fn metric_type(&self) -> MetricType {
        MetricType::Gauge
    }
}

impl fmt::Debug for CallbackGauge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0().fmt(out)
    }
}
