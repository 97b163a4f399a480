//! A number for each rank.

use std::ops::{Add, Index, IndexMut, Mul};

use crate::{Rank, bot::network::vectorised};

/// Mostly the chances that a piece has each rank; also what a fight with each is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ByRank(pub(crate) [f32; 12]);

impl ByRank {
    #[inline]
    pub(crate) fn from_fn(mut value: impl FnMut(Rank) -> f32) -> Self {
        let mut values = Self::default();
        for (slot, &rank) in values.0.iter_mut().zip(Rank::ALL) {
            *slot = value(rank);
        }
        values
    }

    /// 1 for the ranks that pass the test, 0 for the others.
    pub(crate) fn those(test: impl Fn(Rank) -> bool) -> Self {
        Self::from_fn(|rank| f32::from(test(rank)))
    }

    pub(crate) fn certain(rank: Rank) -> Self {
        Self::those(|other| other == rank)
    }

    #[inline]
    pub(crate) fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.zip(self, |value, _| change(value))
    }

    /// A loop, since the compiler makes poor vector code of `array::map` and `array::from_fn`.
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for index in 0..12 {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }

    /// The greater for each rank. `f32::max` is slower, for the sake of numbers that cannot occur.
    #[inline]
    pub(crate) fn max(self, other: Self) -> Self {
        self.zip(other, |one, other| if other > one { other } else { one })
    }

    /// In four lanes, which the compiler can add at once.
    #[inline]
    pub(crate) fn sum(self) -> f32 {
        let lane = |lane: usize| self.0[lane] + self.0[lane + 4] + self.0[lane + 8];
        (lane(0) + lane(2)) + (lane(1) + lane(3))
    }

    /// The mean of `values` under these chances.
    #[inline]
    pub(crate) fn expect(self, values: Self) -> f32 {
        (self * values).sum()
    }

    /// The same for several tables of numbers at once.
    pub(crate) fn mean<const K: usize>(self, tables: &[[Self; K]; 12]) -> [Self; K] {
        vectorised(
            #[inline(always)]
            || {
                let mut sums = [Self::default(); K];
                for (tables, chance) in tables.iter().zip(self.0) {
                    for (sum, table) in sums.iter_mut().zip(tables) {
                        sum.0.iter_mut().zip(&table.0).for_each(|(sum, value)| *sum += chance * value);
                    }
                }
                sums
            },
        )
    }

    /// Scaled to add up to 1, unless all are 0.
    #[inline]
    pub(crate) fn normalised(self) -> Self {
        self * (1.0 / self.sum().max(1e-20))
    }

    /// The chances once the piece is known to move.
    #[inline]
    pub(crate) fn moving(mut self) -> Self {
        (self[Rank::Flag], self[Rank::Bomb]) = (0.0, 0.0);
        self.normalised()
    }

    pub(crate) fn chance_to_move(self) -> f32 {
        1.0 - self[Rank::Flag] - self[Rank::Bomb]
    }

    /// The rank that is beyond doubt.
    pub(crate) fn known_rank(self) -> Option<Rank> {
        Rank::ALL.iter().copied().find(|&rank| self[rank] > 0.995)
    }
}

impl Index<Rank> for ByRank {
    type Output = f32;

    #[inline]
    fn index(&self, rank: Rank) -> &f32 {
        &self.0[rank as usize]
    }
}

impl IndexMut<Rank> for ByRank {
    #[inline]
    fn index_mut(&mut self, rank: Rank) -> &mut f32 {
        &mut self.0[rank as usize]
    }
}

impl Add for ByRank {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl Mul for ByRank {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.zip(other, Mul::mul)
    }
}

impl Mul<f32> for ByRank {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|value| value * factor)
    }
}
