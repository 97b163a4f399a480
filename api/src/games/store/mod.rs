//! The SQL of games.

pub mod activity;
pub mod append;
pub mod audit;
pub mod counts;
pub mod creation;
pub mod deletion;
pub mod drafts;
pub mod due;
pub mod finished;
pub mod imports;
pub mod keys;
pub mod lists;
pub mod log;
pub mod long_outages;
pub mod pairs;
pub mod positions;
pub mod projection;
pub mod reports;
pub mod rulings;
mod schema;
pub mod sealing;
pub mod seat_ratings;
pub mod seeks;
pub mod setups;
pub mod stalls;
