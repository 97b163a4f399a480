//! The `stratego` program. This library exists for the program and its tests, and promises no stable interface.

mod accounts;
mod app;
mod cli;
mod config;
mod db;
mod deadline;
mod error;
mod games;
mod jobs;
mod limits;
mod live;
mod logging;
mod metrics;
mod postgres;
mod ratings;
mod routes;
mod services;
mod turns;

pub use cli::main;
pub use postgres::{PrivatePostgres, postgres_programs};

/// Under glibc's allocator the same work takes three times the memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
