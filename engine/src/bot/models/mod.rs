//! What the networks make of their inputs: beliefs, material, the value of a position, the policy and setups.

mod beliefs;
mod knowledge;
mod material;
pub(super) mod policy;
pub(super) mod setup;
pub(super) mod value;
mod weights;

pub(super) use knowledge::Knowledge;
pub(super) use material::{best_rescue, lead};
pub(super) use weights::Judge;
pub use weights::Weights;
