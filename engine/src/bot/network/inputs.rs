//! The numbers that a network is given.

use std::sync::LazyLock;

/// Filled from the front, to exactly `N`. Most are 0, so only the others are kept, each with its index.
#[derive(Clone)]
pub(crate) struct Inputs<const N: usize> {
    active: [(u32, f32); N],
    count: usize,
    len: usize,
}

impl<const N: usize> Inputs<N> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self { active: [(0, 0.0); N], count: 0, len: 0 }
    }

    #[inline]
    pub(crate) fn numbers<const K: usize>(&mut self, numbers: [f32; K]) {
        let (free, mut kept) = (&mut self.active[self.count..][..K], 0);
        for (index, number) in numbers.into_iter().enumerate() {
            // A 0 is overwritten by the next number, since a branch would be mispredicted.
            free[kept] = ((self.len + index) as u32, number);
            kept += usize::from(number != 0.0);
        }
        (self.count, self.len) = (self.count + kept, self.len + K);
    }

    #[inline]
    pub(crate) fn flags<const K: usize>(&mut self, flags: [bool; K]) {
        self.numbers(flags.map(f32::from));
    }

    /// `size` inputs, each of which counts how often its index is among `indexes`.
    #[inline]
    pub(crate) fn tally(&mut self, size: usize, indexes: impl IntoIterator<Item = usize>) {
        for index in indexes {
            self.active[self.count] = ((self.len + index) as u32, 1.0);
            self.count += 1;
        }
        self.len += size;
    }

    #[inline]
    pub(crate) fn active(&self) -> &[(u32, f32)] {
        assert_eq!(self.len, N, "the network is given another number of inputs than it has");
        &self.active[..self.count]
    }

    #[cfg(feature = "training")]
    pub(crate) fn values(&self) -> [f32; N] {
        let mut values = [0.0; N];
        self.active().iter().for_each(|&(index, value)| values[index as usize] += value);
        values
    }
}

impl<const N: usize> From<[f32; N]> for Inputs<N> {
    #[inline]
    fn from(numbers: [f32; N]) -> Self {
        let mut inputs = Self::new();
        inputs.numbers(numbers);
        inputs
    }
}

/// A count as an input: 0 for none, about 1 for twenty, and no more after a thousand.
#[inline]
pub(crate) fn log_count(count: impl Into<usize>) -> f32 {
    static TABLE: LazyLock<[f32; 1024]> = LazyLock::new(|| std::array::from_fn(|count| (count as f32).ln_1p() / 3.0));
    TABLE[count.into().min(1023)]
}
