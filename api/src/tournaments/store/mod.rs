//! The SQL of tournaments.

pub mod audit;
pub mod boards;
pub mod due;
pub mod lists;
pub mod log;
pub mod players;
pub mod rounds;
mod row;
pub mod tournaments;

use diesel::{QueryResult, result::Error};
use serde::de::DeserializeOwned;

fn from_json<T: DeserializeOwned>(column: &str) -> QueryResult<T> {
    serde_json::from_str(column).map_err(|error| Error::DeserializationError(error.into()))
}
