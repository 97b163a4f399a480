//! What a server asks of its database while no clock runs and nobody watches.

use std::{thread::sleep, time::Duration};

use serde_json::json;
use stratego_tests::Match;

use crate::limited_server;

const SPAN: Duration = Duration::from_secs(60);
/// A connection may keep its counts to itself for this long.
const REPORTING_DELAY: Duration = Duration::from_secs(12);

pub fn measure() {
    let server = limited_server();
    Match::endless(&server, json!({})).shuttle(0);
    let mut sql = server.database().connect();
    let count = "SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = current_database()";
    let [before, after] = [REPORTING_DELAY, SPAN].map(|wait| {
        sleep(wait);
        sql.query_one(count, &[]).unwrap().get::<_, i64>(0)
    });
    println!("An idle server: {:.2} transactions a second", (after - before) as f64 / SPAN.as_secs_f64());
}
