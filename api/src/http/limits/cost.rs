//! What a route says about itself, as `x-cost` in the OpenAPI document.

use serde::{Deserialize, Serialize};

use super::Allowance;
use crate::platform::lanes::Lane;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cost {
    pub lane: Lane,
    /// What it is charged besides its time. The document adds the allowances that follow from the route's shape.
    pub charges: Vec<Allowance>,
}

impl Cost {
    /// For what a player needs. Any other caller is moved to the general lane.
    pub fn play(charges: &[Allowance]) -> Self {
        Self { lane: Lane::Play, charges: charges.to_vec() }
    }

    pub fn general(charges: &[Allowance]) -> Self {
        Self { lane: Lane::General, charges: charges.to_vec() }
    }

    pub fn declared(&self) -> u64 {
        self.charges.iter().fold(0, |bits, allowance| bits | allowance.bit())
    }
}
