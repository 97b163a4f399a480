//! A piece as one side has watched it.

use crate::{Rank, Square};

/// A piece, followed from the start.
#[derive(Clone, Copy, Debug)]
pub struct ObservedPiece {
    /// Where it was set up, or put when it was rescued.
    pub origin: Square,
    /// `None` for a piece of the opponent that has never shown itself.
    pub rank: Option<Rank>,
    /// Whether a fight, a move or its own rescue has ever given its rank away.
    pub exposed: bool,
    /// Whether it has ever moved or attacked.
    pub moved: bool,
    /// Whether it has gone two squares in a line under `captain_double_step`, as only a scout or a captain can.
    pub stepped_twice: bool,
    /// Whether it has rescued another piece.
    pub has_rescued: bool,
    /// What it did while it was hidden.
    pub behaviour: Behaviour,
}

impl ObservedPiece {
    pub(super) fn new(origin: Square, rank: Option<Rank>) -> Self {
        let (exposed, moved, stepped_twice, has_rescued, behaviour) = Default::default();
        Self { origin, rank, exposed, moved, stepped_twice, has_rescued, behaviour }
    }

    /// Whether it can have this rank, by all that it has shown and done.
    pub fn may_be(&self, rank: Rank) -> bool {
        self.rank.is_none_or(|known| known == rank)
            && (!self.moved || rank.moves())
            && (!self.stepped_twice || matches!(rank, Rank::Scout | Rank::Captain))
            && (!self.has_rescued || rank.rescues())
    }
    /// The rank, if both sides know it.
    pub fn public_rank(&self) -> Option<Rank> {
        self.rank.filter(|_| self.exposed)
    }
}

/// What everybody has seen a hidden piece do and leave undone. Counts stop at 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Behaviour {
    /// The strongest known enemy that it has moved next to, bombs aside.
    pub approached: Option<Rank>,
    /// The weakest known enemy next to it that it has not attacked, bombs aside.
    pub spared: Option<Rank>,
    /// How many moves it has made.
    pub moves: u8,
    /// How often it has moved next to a hidden enemy.
    pub hidden_approached: u8,
    /// How often it has had a hidden enemy next to it on its turn, and not attacked.
    pub hidden_spared: u8,
    /// For how many turns before its first move it had a square to go to.
    pub idle_turns: u8,
    /// The weakest known enemy next to it that it has moved away from, bombs aside.
    pub fled: Option<Rank>,
    /// The strongest known enemy next to it that it has stayed beside, bombs aside.
    pub faced: Option<Rank>,
    /// The strongest known enemy, at most three steps off, that it has moved towards.
    pub advanced_on: Option<Rank>,
    /// The weakest known enemy, two or three steps off, that it has moved away from.
    pub avoided: Option<Rank>,
    /// How often it has moved away from a hidden enemy next to it.
    pub hidden_fled: u8,
    /// How many of its moves led towards its own back row.
    pub retreats: u8,
    /// The ply of its first move; 0 before that.
    pub first_ply: u16,
    /// The ply of its latest move; 0 before the first.
    pub latest_ply: u16,
}

/// An enemy near a piece that moves: its public rank, and its distance before and after the move.
pub(super) type Encounter = (Option<Rank>, u8, u8);

impl Behaviour {
    /// Notes that the piece moved, with these enemies near it.
    pub(super) fn step(&mut self, ply: u16, retreats: bool, enemies: impl Iterator<Item = Encounter>) {
        (self.first_ply, self.latest_ply) = (if self.moves == 0 { ply } else { self.first_ply }, ply);
        count(&mut self.moves, true);
        count(&mut self.retreats, retreats);
        for (rank, before, after) in enemies.filter(|&(rank, ..)| rank.is_none_or(Rank::moves)) {
            let when = |happened: bool| rank.filter(|_| happened);
            self.approached = self.approached.max(when(after == 1));
            self.advanced_on = self.advanced_on.max(when(after < before && after <= 3));
            self.spared = weakest(self.spared, when(before == 1));
            self.fled = weakest(self.fled, when(before == 1 && after > 1));
            self.avoided = weakest(self.avoided, when(after > before && matches!(before, 2 | 3)));
            count(&mut self.hidden_approached, rank.is_none() && after == 1);
            count(&mut self.hidden_spared, rank.is_none() && before == 1);
            count(&mut self.hidden_fled, rank.is_none() && before == 1 && after > 1);
        }
    }

    /// Notes that the piece could have moved, but stayed beside enemies of these public ranks.
    pub(super) fn stand(&mut self, beside: impl Iterator<Item = Option<Rank>>) {
        count(&mut self.idle_turns, self.moves == 0);
        for rank in beside.filter(|rank| rank.is_none_or(Rank::moves)) {
            (self.spared, self.faced) = (weakest(self.spared, rank), self.faced.max(rank));
            count(&mut self.hidden_spared, rank.is_none());
        }
    }
}

fn count(times: &mut u8, happened: bool) {
    *times = times.saturating_add(happened.into());
}

fn weakest(one: Option<Rank>, other: Option<Rank>) -> Option<Rank> {
    one.into_iter().chain(other).min()
}
