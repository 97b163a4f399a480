//! The engine's tests, in the folders of its source. They use the public interface only.

// For `json!` of a whole view.
#![recursion_limit = "256"]

mod board;
mod bots;
mod game;
mod records;
mod rules;
mod setup;
mod support;
mod view;
