//! The socket: its requests, its topics and its limits.

mod games;
mod limits;
mod moves;
mod tokens;
mod topics;
