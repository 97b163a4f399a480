//! The arithmetic.

use super::inputs::Inputs;

/// `N` inputs, hidden layers of `A` and `B` rectified units, and `M` outputs.
pub(crate) struct Network<const N: usize, const A: usize, const B: usize, const M: usize>(
    pub(super) Layer<N, A>,
    pub(super) Layer<A, B>,
    pub(super) Layer<B, M>,
);

pub(crate) struct Layer<const N: usize, const M: usize> {
    /// A row for each input.
    pub(super) weights: Box<[Sums<M>; N]>,
    pub(super) biases: Sums<M>,
}

/// A number for each unit of a layer. Aligned, or each wide load would span two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Sums<const M: usize>(pub(super) [f32; M]);

/// Runs `work` compiled for this processor's vectors. That holds only for what is inlined into it.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl<const N: usize, const A: usize, const B: usize, const M: usize> Network<N, A, B, M> {
    pub(crate) fn run(&self, inputs: &Inputs<N>) -> [f32; M] {
        self.finish(&self.0.biases, inputs)
    }

    /// Takes in the first inputs, once for all runs that share them.
    pub(crate) fn begin<const K: usize>(&self, first: &Inputs<K>) -> Sums<A> {
        self.0.begin(first)
    }

    /// Takes in the last inputs, and gives the outputs.
    pub(crate) fn finish<const K: usize>(&self, begun: &Sums<A>, last: &Inputs<K>) -> [f32; M] {
        vectorised(
            #[inline(always)]
            || self.finish_portably(begun, last),
        )
    }

    #[inline(always)]
    fn finish_portably<const K: usize>(&self, begun: &Sums<A>, last: &Inputs<K>) -> [f32; M] {
        let first = add_inputs(begun.0, &self.0.weights[N - K..], last.active());
        self.2.after(&self.1.after(&first))
    }
}

impl<const N: usize, const M: usize> Layer<N, M> {
    fn begin<const K: usize>(&self, first: &Inputs<K>) -> Sums<M> {
        Sums(vectorised(
            #[inline(always)]
            || add_inputs(self.biases.0, &self.weights[..K], first.active()),
        ))
    }

    /// Adds the rectified units for these inputs to `pool`.
    pub(crate) fn pool(&self, inputs: &Inputs<N>, pool: &mut [f32; M]) {
        vectorised(
            #[inline(always)]
            || {
                let units = add_inputs(self.biases.0, &*self.weights, inputs.active());
                pool.iter_mut().zip(&units).for_each(|(sum, &unit)| *sum += if unit > 0.0 { unit } else { 0.0 });
            },
        );
    }

    /// The sums for the units of the layer before, of which most are not above 0 and so do not count.
    #[inline(always)]
    fn after(&self, units: &[f32; N]) -> [f32; M] {
        let mut sums = self.biases.0;
        for (units, rows) in units.chunks(64).zip(self.weights.chunks(64)) {
            let mut active = units.iter().enumerate().fold(0, |bits, (bit, &unit)| bits | u64::from(unit > 0.0) << bit);
            while active != 0 {
                let index = active.trailing_zeros() as usize;
                add_row(&mut sums, units[index], &rows[index]);
                active &= active - 1;
            }
        }
        sums
    }
}

#[inline(always)]
fn add_inputs<const M: usize>(mut sums: [f32; M], rows: &[Sums<M>], inputs: &[(u32, f32)]) -> [f32; M] {
    for &(index, input) in inputs {
        add_row(&mut sums, input, &rows[index as usize]);
    }
    sums
}

#[inline(always)]
fn add_row<const M: usize>(sums: &mut [f32; M], factor: f32, row: &Sums<M>) {
    for (sum, weight) in sums.iter_mut().zip(&row.0) {
        *sum += factor * weight;
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    fn random<const N: usize, const M: usize>(rng: &mut StdRng) -> Layer<N, M> {
        let mut row = |_| Sums([(); M].map(|()| rng.random_range(-1.0..1.0)));
        Layer { biases: row(0), weights: Box::new(std::array::from_fn(row)) }
    }

    #[test]
    fn neither_vector_instructions_nor_shared_inputs_change_a_bit() {
        let rng = &mut StdRng::seed_from_u64(1);
        let network: Network<100, 128, 32, 12> = Network(random(rng), random(rng), random(rng));
        for _ in 0..50 {
            let numbers = [(); 100].map(|()| if rng.random() { 0.0 } else { rng.random_range(-2.0..2.0) });
            let outputs = network.finish_portably(&network.0.biases, &numbers.into());
            assert!(outputs.iter().all(|output| output.is_normal()), "{outputs:?}");
            let begun = network.begin::<30>(&(*numbers.first_chunk().unwrap()).into());
            assert_eq!(network.finish::<70>(&begun, &(*numbers.last_chunk().unwrap()).into()), outputs);
        }
    }
}
