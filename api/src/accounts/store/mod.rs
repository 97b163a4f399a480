//! The SQL of accounts.

pub mod admin;
pub mod blocks;
pub mod credentials;
pub mod deletion;
pub mod departures;
pub mod expired;
pub mod program_tokens;
pub mod revocations;
mod schema;
pub mod sessions;
pub mod users;
