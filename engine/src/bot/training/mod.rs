//! Turns games into examples for the networks, with the same inputs that the bots use in play.

mod advantages;
mod calibration;
mod examples;
mod measure;
mod options;
mod planted;
mod records;
mod self_play;

pub use calibration::{Findings, Losses};
pub use examples::Examples;
pub use measure::Measures;
pub use planted::Verdicts;
pub use records::is_held_out;
pub use self_play::League;

pub use super::{
    models::Weights,
    network::InvalidWeights,
    search::{Player, Style},
};
