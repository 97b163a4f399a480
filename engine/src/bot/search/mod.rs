//! Choosing a move: the policy proposes, a tree search checks the tactics, and rollouts decide among the best.

mod bandit;
mod choice;
pub(super) mod noise;
pub(super) mod playout;
pub(super) mod priors;
pub(super) mod rescue;
pub(super) mod rollout;
mod style;
pub(super) mod tree;

pub use choice::{Player, move_chances};
pub use style::Style;

/// Asked now and then by a search, with the number of positions visited so far: may it go on? The caller answers by
/// that number for a choice that can be repeated, or by a clock.
pub type MayThink<'a> = &'a mut dyn FnMut(u64) -> bool;
