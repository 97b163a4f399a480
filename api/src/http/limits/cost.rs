//! What a route says about itself, as `x-cost` in the OpenAPI document.

use serde::{Deserialize, Serialize};

use super::Allowance;
use crate::platform::lanes::Lane;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cost {
    pub lane: Lane,
    /// The allowances that the route charges. The document adds those that follow from its method and security.
    pub charges: Vec<Allowance>,
}

impl Cost {
    /// For routes that a player needs during a game. Callers who are not playing are moved to the general lane.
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
