//! The `stratego` program. This library exists for the program and its tests, and promises no stable interface.
//!
//! Dependencies point one way: `cli` → `app` → the features → `live` and `http` → `platform`.

mod accounts;
mod app;
mod bots;
mod chat;
mod cli;
mod departures;
mod follow;
mod games;
mod http;
mod live;
mod lobby;
mod moderation;
mod platform;
mod push;
mod ratings;
mod records;
mod reports;
mod setups;
mod study;
mod tournaments;

pub use cli::main;
pub use platform::postgres::{PrivatePostgres, postgres_programs};

/// Under glibc's allocator the same work takes three times the memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
