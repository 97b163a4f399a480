//! A player as the pairing sees them, and what speaks against two of them meeting.

use std::ops::Add;

use super::sides::Sides;
use crate::tournaments::system::{CrossTable, Outcome, Player, Standing};

pub type Pair<'a> = [&'a Contender; 2];

pub struct Contender {
    pub player: Player,
    /// In the standings, among those who are playing.
    pub place: usize,
    pub points: u32,
    pub sides: Sides,
    pub bye_claim: ByeClaim,
    /// Forfeited boards included.
    pub met: Vec<Player>,
}

/// The best claim is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ByeClaim {
    Full,
    /// The player has had the points of a win without a game.
    HadFreeWin,
    HadByes(usize),
}

/// What is wrong with a pair or a pairing, the gravest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Pairs who have met before.
    pub repeats: i64,
    /// Players who get a side that the rule forbids.
    pub breaches: i64,
    squared_differences: i64,
    unevenness: i64,
}

impl Contender {
    pub fn of(standing: &Standing, place: usize, table: &CrossTable, is_last_round: bool) -> Self {
        let Standing { player, points, ref games, .. } = *standing;
        let bye_claim = match games.iter().filter(|game| game.outcome == Outcome::Bye).count() {
            0 if games.iter().any(|game| game.is_free_win(table.points)) => ByeClaim::HadFreeWin,
            0 => ByeClaim::Full,
            byes => ByeClaim::HadByes(byes),
        };
        let met = games.iter().filter_map(|game| game.opponent).collect();
        Self { player, place, points, sides: Sides::of(games, is_last_round), bye_claim, met }
    }
}

impl Cost {
    pub fn of([a, b]: Pair) -> Self {
        let (breaches, unevenness) = a.sides.cost_as_red(b.sides).min(b.sides.cost_as_red(a.sides));
        Self {
            repeats: a.met.contains(&b.player).into(),
            breaches,
            squared_differences: i64::from(a.points.abs_diff(b.points)).pow(2),
            // Every pairing adds the same to this. It makes the cost of a pair that could not be better 0.
            unevenness: unevenness + a.sides.balance.abs() + b.sides.balance.abs(),
        }
    }

    /// The least that a pair can cost whose points differ by so much.
    pub fn at_best(difference: u32) -> Self {
        Self { squared_differences: i64::from(difference).pow(2), ..Self::default() }
    }

    pub fn of_all(pairs: &[Pair]) -> Self {
        pairs.iter().copied().map(Self::of).fold(Self::default(), Add::add)
    }

    /// One number in the same order, also in sums: each part has room for all that a thousand pairs can add up to.
    pub fn weight(self) -> i128 {
        let parts = [(self.repeats, 80), (self.breaches, 64), (self.squared_differences, 24), (self.unevenness, 0)];
        parts.into_iter().map(|(part, shift)| i128::from(part) << shift).sum()
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            repeats: self.repeats + other.repeats,
            breaches: self.breaches + other.breaches,
            squared_differences: self.squared_differences + other.squared_differences,
            unevenness: self.unevenness + other.unevenness,
        }
    }
}
