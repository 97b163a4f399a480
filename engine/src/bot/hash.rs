//! Scrambling a number, quickly and in the same way on every machine.

#[inline]
pub(super) fn hash(number: u64) -> u64 {
    let product = u128::from(number ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    let folded = (product >> 64) as u64 ^ product as u64;
    folded.wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
}
