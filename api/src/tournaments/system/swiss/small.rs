//! Pairing a small field, which could pair itself into a dead end. Pairings are tried, the best first, until one leaves
//! a way to pair the rounds that remain.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use super::{
    contender::{ByeClaim, Contender, Cost, Pair},
    schedule::{BYE, Planner, Set, Unmet, members},
};
use crate::tournaments::system::{Board, Player};

pub const LARGEST: usize = BYE;

pub struct Search<'a> {
    all: &'a [Contender],
    unmet: Unmet,
    /// Who is there in each of the later rounds.
    later: Vec<Set>,
    /// How many of them are looked ahead to.
    horizon: usize,
    planner: Planner,
    /// The least cost at which each set of players can be paired in this round.
    least: HashMap<Set, Option<Cost>>,
}

impl<'a> Search<'a> {
    /// `all` who are playing are in the order of their places. `later` has those who are there in each later round.
    pub fn new(all: &'a [Contender], chosen: &[Board], later: impl Iterator<Item = Vec<Player>>) -> Self {
        let place_of = |player| all.iter().position(|contender| contender.player == player);
        let mut unmet = Unmet::among(all.len());
        for contender in all {
            contender.met.iter().filter_map(|&other| place_of(other)).for_each(|at| unmet.meet(contender.place, at));
            if let ByeClaim::HadByes(_) = contender.bye_claim {
                unmet.meet(contender.place, BYE);
            }
        }
        for (red, blue) in chosen.iter().filter_map(|board| place_of(board.red).zip(place_of(board.blue))) {
            unmet.meet(red, blue);
        }
        let later = later.map(|present| {
            let present: Set = present.into_iter().filter_map(place_of).map(|place| 1 << place).sum();
            present | (present.count_ones() % 2) << BYE
        });
        Self { all, unmet, later: later.collect(), horizon: 0, planner: Planner::default(), least: HashMap::new() }
    }

    /// What `attempt` finds while looking ahead as many rounds as can still be paired.
    pub fn looking_ahead<T>(&mut self, attempt: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        (0..=self.later.len()).rev().find_map(|horizon| {
            (self.horizon, self.planner) = (horizon, Planner::default());
            attempt(self)
        })
    }

    /// The best pairing of an even `field` after which the later rounds can be paired.
    pub fn best(&mut self, field: &[&'a Contender], bye: Option<&Contender>) -> Option<Vec<Pair<'a>>> {
        let mut unmet = self.unmet;
        bye.into_iter().for_each(|contender| unmet.meet(contender.place, BYE));
        let field: Set = field.iter().map(|contender| 1 << contender.place).sum();
        // Each entry is a part of a pairing, with the least cost of a whole one that begins so. Of equals the longest is
        // first, and then the one whose partners stand highest.
        let mut open = BinaryHeap::from([Reverse((self.least(field)?, field.count_ones(), Vec::new(), field))]);
        while let Some(Reverse((_, _, places, left))) = open.pop().filter(|_| self.planner.take_step()) {
            let pairs: Vec<Pair> = places.iter().map(|pair: &[usize; 2]| pair.map(|at| &self.all[at])).collect();
            let mut after = unmet;
            places.iter().for_each(|&[a, b]| after.meet(a, b));
            if !after.has_enough_for(&self.later[..self.horizon], left) {
                continue;
            }
            if left == 0 && self.planner.can_pair(after, &self.later[..self.horizon]) {
                return Some(pairs);
            }
            for (pair, left) in self.first_pairs(left) {
                let Some(rest) = self.least(left) else { continue };
                let cost = Cost::of_all(&pairs) + self.cost(pair) + rest;
                open.push(Reverse((cost, left.count_ones(), [&places[..], &[pair]].concat(), left)));
            }
        }
        None
    }

    /// Each pair that the highest of these players can be in, with those who are then left.
    fn first_pairs(&self, players: Set) -> Vec<([usize; 2], Set)> {
        let Some(first) = members(players).next() else { return Vec::new() };
        let partners = members(self.unmet.of(first) & players);
        partners.map(|partner| ([first, partner], players ^ 1 << first ^ 1 << partner)).collect()
    }

    fn cost(&self, pair: [usize; 2]) -> Cost {
        Cost::of(pair.map(|place| &self.all[place]))
    }

    fn least(&mut self, players: Set) -> Option<Cost> {
        if players == 0 {
            return Some(Cost::default());
        }
        if let Some(&known) = self.least.get(&players) {
            return known;
        }
        let costs = self.first_pairs(players).into_iter();
        let least = costs.filter_map(|(pair, left)| Some(self.least(left)? + self.cost(pair))).min();
        self.least.insert(players, least);
        least
    }
}
