//! Chance, and numbers that look like it.

use rand::{Rng, RngExt};

/// Scrambles a number, quickly and in the same way on every machine.
#[inline]
pub(crate) fn hash(number: u64) -> u64 {
    let product = u128::from(number ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    let folded = (product >> 64) as u64 ^ product as u64;
    folded.wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
}

/// With this added to each logit, the greatest is a draw from their softmax.
pub(crate) fn gumbel(rng: &mut dyn Rng) -> f32 {
    gumbel_of(rng.random_range(1e-7_f32..1.0))
}

/// The same, from a number that is drawn evenly between 0 and 1.
pub(crate) fn gumbel_of(uniform: f32) -> f32 {
    -(-uniform.ln()).ln()
}
