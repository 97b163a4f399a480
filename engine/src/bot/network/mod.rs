//! Small feed-forward networks, run with the widest vector instructions that the processor has.
//!
//! Each output adds its terms in one fixed order and never fuses a multiplication with an addition, so every processor
//! gives the same bits.

mod inputs;
mod weights;

pub(super) use inputs::{Inputs, log_count};
#[cfg(feature = "training")]
pub use weights::InvalidWeights;
pub use weights::Weights;

/// `N` inputs, hidden layers of `A` and `B` rectified units, and `M` outputs.
pub(super) struct Network<const N: usize, const A: usize, const B: usize, const M: usize>(
    Layer<N, A>,
    Layer<A, B>,
    Layer<B, M>,
);

struct Layer<const N: usize, const M: usize> {
    /// A row for each input.
    weights: Box<[[f32; M]; N]>,
    biases: [f32; M],
}

impl<const N: usize, const A: usize, const B: usize, const M: usize> Network<N, A, B, M> {
    pub(super) fn run(&self, inputs: &Inputs<N>) -> [f32; M] {
        self.run_vectorised(inputs.values())
    }

    pub(super) fn run_vectorised(&self, inputs: &[f32; N]) -> [f32; M] {
        dispatch(self, inputs)
    }

    /// Uses only the instructions of the function that it is compiled into.
    #[inline(always)]
    pub(super) fn run_portable(&self, inputs: &[f32; N]) -> [f32; M] {
        let first = self.0.apply(inputs, |input| input != 0.0);
        let second = self.1.apply(&first, |unit| unit > 0.0);
        self.2.apply(&second, |unit| unit > 0.0)
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn dispatch<const N: usize, const A: usize, const B: usize, const M: usize>(
    network: &Network<N, A, B, M>,
    inputs: &[f32; N],
) -> [f32; M] {
    network.run_portable(inputs)
}

impl<const N: usize, const M: usize> Layer<N, M> {
    /// Most inputs do not count. They are sorted out first, without a branch that would be mispredicted.
    #[inline(always)]
    fn apply(&self, inputs: &[f32; N], counts: impl Fn(f32) -> bool) -> [f32; M] {
        const { assert!(N <= 256) };
        let (mut active, mut len) = ([0_u8; 256], 0);
        for (index, &input) in inputs.iter().enumerate() {
            active[len % 256] = index as u8;
            len += usize::from(counts(input));
        }
        let mut sums = self.biases;
        for &index in &active[..len] {
            let (input, row) = (inputs[usize::from(index)], &self.weights[usize::from(index)]);
            for unit in 0..M {
                sums[unit] += input * row[unit];
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    fn assert_same_bits<const N: usize, const A: usize, const B: usize, const M: usize>(network: &Network<N, A, B, M>) {
        let rng = &mut StdRng::seed_from_u64(1);
        for _ in 0..50 {
            let inputs = [(); N].map(|()| if rng.random() { 0.0 } else { rng.random_range(-2.0..2.0) });
            let outputs = network.run_portable(&inputs);
            assert!(outputs.iter().all(|output| output.is_normal()), "{outputs:?}");
            assert_eq!(network.run_vectorised(&inputs).map(f32::to_bits), outputs.map(f32::to_bits));
        }
    }

    #[test]
    fn vector_instructions_change_no_bit() {
        let Weights { beliefs, material, human_position, position, human_policy, policy, human_setup, setup, .. } =
            Weights::built_in();
        assert_same_bits(beliefs);
        assert_same_bits(material);
        assert_same_bits(human_position);
        assert_same_bits(position);
        assert_same_bits(human_policy);
        assert_same_bits(policy);
        assert_same_bits(human_setup);
        assert_same_bits(setup);
    }
}
