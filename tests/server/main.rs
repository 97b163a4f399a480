//! Black-box tests of the server. They are one program, so that they share one PostgreSQL and one link step.

mod apps;
mod bots;
mod community;
mod core;
mod faults;
mod live;
mod neighbours;
mod operations;
mod public;
mod records;
mod socket;
mod study;
mod tournaments;
mod web;
