//! The built-in bots: as opponents in the server, as agents, and in the arena.

mod agent;
mod arena;
mod connect;
mod connect_faults;
mod connect_places;
mod draws;
mod endings;
mod forfeits;
mod manual;
mod online;
mod scripts;
mod seating;
mod support;
mod turns;

const LEVELS: [&str; 6] = ["random", "beginner", "novice", "amateur", "expert", "master"];
