//! Whether the rounds that remain can be paired without a repeat. Players are named by their places.

use std::{collections::HashSet, iter};

/// A bit for each player.
pub type Set = u32;
/// The place of a stand-in, whom a player meets by having the bye.
pub const BYE: usize = 16;

/// The search can take exponential time. Past this many steps it gives up, and fewer rounds are looked ahead to.
const MOST_STEPS: u32 = 200_000;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set ^= 1 << first;
        Some(first)
    })
}

/// For each player, those whom they can still meet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Unmet([Set; BYE + 1]);

impl Unmet {
    pub fn among(players: usize) -> Self {
        let all: Set = ((1 << players) - 1) | 1 << BYE;
        Self(std::array::from_fn(|place| all & !(1 << place)))
    }

    pub fn of(&self, player: usize) -> Set {
        self.0[player]
    }

    pub fn meet(&mut self, a: usize, b: usize) {
        self.0[a] &= !(1 << b);
        self.0[b] &= !(1 << a);
    }

    /// Whether everybody has an opponent left for each of their `rounds`, and for one more if they are still `unpaired`.
    pub fn has_enough_for(&self, rounds: &[Set], unpaired: Set) -> bool {
        let anybody = rounds.iter().fold(unpaired, |all, round| all | round);
        members(anybody).all(|player| {
            let needed = rounds.iter().chain([&unpaired]).filter(|&&round| round >> player & 1 == 1).count();
            (self.of(player) & anybody).count_ones() as usize >= needed
        })
    }
}

#[derive(Default)]
pub struct Planner {
    steps: u32,
    /// Each with the number of rounds that could not be paired from it.
    dead_ends: HashSet<(Unmet, usize)>,
}

impl Planner {
    /// False once the search has taken too long.
    pub fn take_step(&mut self) -> bool {
        self.steps += 1;
        self.steps <= MOST_STEPS
    }

    /// `rounds` has those who are there in each, an even number.
    pub fn can_pair(&mut self, unmet: Unmet, rounds: &[Set]) -> bool {
        let Some((&present, later)) = rounds.split_first() else { return true };
        if self.dead_ends.contains(&(unmet, rounds.len())) {
            return false;
        }
        let can = unmet.has_enough_for(rounds, 0) && self.can_finish(unmet, present, later);
        if !can {
            self.dead_ends.insert((unmet, rounds.len()));
        }
        can
    }

    /// Pairs those who are `left` in a round, first whoever has the fewest choices, and then the `later` rounds.
    fn can_finish(&mut self, unmet: Unmet, left: Set, later: &[Set]) -> bool {
        let Some(first) = members(left).min_by_key(|&player| (unmet.of(player) & left).count_ones()) else {
            return self.can_pair(unmet, later);
        };
        members(unmet.of(first) & left).any(|partner| {
            let mut after = unmet;
            after.meet(first, partner);
            self.take_step() && self.can_finish(after, left ^ 1 << first ^ 1 << partner, later)
        })
    }
}
