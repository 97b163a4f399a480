//! The server under load. `cargo bench --bench load -- NAME…` runs some of the measurements only.

mod archive;
mod bots;
mod busy_bots;
mod crowd;
mod delivery;
mod evening;
mod floors;
mod growth;
mod idle;
mod instructions;
mod long_games;
mod neighbours;
mod pairs;
mod socket;
mod spectators;
mod streams;
mod stuck_database;
mod study;
mod swiss;
mod tables;
mod throughput;
mod timings;
mod tournaments;
mod upgrade;
mod wire;

use std::process::Command;

use stratego_tests::{Database, Launch, Server, allow_many_sockets};

const MEASUREMENTS: [(&str, fn()); 17] = [
    ("idle", idle::measure),
    ("throughput", throughput::measure),
    ("delivery", delivery::measure),
    ("long_games", long_games::measure),
    ("floors", floors::measure),
    ("growth", growth::measure),
    ("streams", streams::measure),
    ("spectators", spectators::measure),
    ("evening", evening::measure),
    ("neighbours", neighbours::measure),
    ("study", study::measure),
    ("tournaments", tournaments::measure),
    ("bots", bots::measure),
    ("busy_bots", busy_bots::measure),
    ("stuck_database", stuck_database::measure),
    ("upgrade", upgrade::measure),
    ("instructions", instructions::measure),
];

fn main() {
    allow_many_sockets();
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, measure) in MEASUREMENTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| name.contains(wanted)) {
            println!("== {name}");
            measure();
        }
    }
}

/// With limits on, and the benchmark's own address trusted.
fn limited_server() -> Server {
    with_limits(Launch::on_new_database()).start()
}

fn with_limits(launch: Launch) -> Launch {
    launch.set("STRATEGO_RATE_LIMIT", "on").set("STRATEGO_TRUSTED_NETWORKS", "127.0.0.1")
}

/// The server's resident memory, without PostgreSQL's.
fn kilobytes(server: &Server) -> f64 {
    let output = Command::new("ps").args(["-o", "rss=", "-p", &server.pid().to_string()]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}

/// After a bulk of writes, or PostgreSQL would do them during the next measurement.
fn vacuum_and_checkpoint(database: &Database) {
    for statement in ["VACUUM ANALYZE", "CHECKPOINT"] {
        database.connect().batch_execute(statement).unwrap();
    }
}
