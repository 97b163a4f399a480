//! What a bot is, and the six that are built in.

mod bot;
mod endings;
mod level;

pub use bot::Bot;
pub use level::Level;
