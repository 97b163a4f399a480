//! Tournaments.

mod arbiters;
mod check;
mod departures;
mod entries;
mod example_bots;
mod manual;
pub mod playing;
mod results;
mod rounds;
mod settings;
mod showing;
mod standings;
pub mod support;
mod tables;
mod taking_back;
mod windows;
