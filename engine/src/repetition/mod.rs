//! The two rules against endless repetition. Both look at squares only, so a refusal tells nothing secret.

mod chase;
mod two_squares;

pub(crate) use chase::Chases;
pub(crate) use two_squares::Shuttle;
