//! Small feed-forward networks, run with the widest vector instructions that the processor has.
//!
//! Each output adds its terms in one fixed order and never fuses a multiplication with an addition, so every processor
//! gives the same bits.

mod file;
mod inputs;
mod layers;

pub use file::InvalidWeights;
pub(crate) use inputs::{Inputs, log_count};
pub(crate) use layers::{Layer, Network, vectorised};
