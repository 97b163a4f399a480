//! Beliefs, analysis, practice, the explorer, archives, and what is sent on the wire.

mod analysis;
mod archives;
mod beliefs;
mod explanations;
mod explorer;
mod importing;
mod labels;
mod manual;
mod practice;
mod replacing;
pub mod support;
mod wire;
