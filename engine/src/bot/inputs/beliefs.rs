//! The chances of each rank for each hidden piece, from what everybody has seen.

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::by_rank::ByRank;
use crate::{Move, Observation, ObservedPiece, Rank, Setup, Side, Square, Squares};

/// Balancing stops when each rank's chances add up to its number within this, or after so many rounds.
const TOLERANCE: f32 = 0.02;
const MOST_ROUNDS: usize = 200;

/// What may be believed of one side's pieces by someone who does not own them.
#[derive(Clone, Debug, PartialEq)]
pub struct Beliefs {
    chances: [ByRank; 100],
    pub(crate) hidden: Squares,
    /// How many of each rank the hidden pieces share.
    pub(crate) unseen: ByRank,
    /// The chances of a piece of which nothing is known, as balancing has left them.
    base: ByRank,
    /// For each square of the side's zone: the logits that the setup as a whole gives the piece that began there.
    pub(crate) by_origin: [ByRank; 40],
}

impl Beliefs {
    /// The chance that the piece of that side on a square has a rank; 0 if there is none.
    pub fn chance(&self, square: Square, rank: Rank) -> f32 {
        self.at(square)[rank]
    }

    /// From what is left and what each piece has been able to do, and nothing else.
    pub(crate) fn counted(seen: &Observation, side: Side) -> Self {
        Self::possible(seen, side).balanced()
    }

    /// The same, before balancing.
    pub(crate) fn possible(seen: &Observation, side: Side) -> Self {
        let (mut chances, mut hidden) = ([ByRank::default(); 100], Squares::EMPTY);
        let army = seen.army(side);
        let mut unseen = ByRank::from_fn(|rank| army[rank].into());
        for (square, piece) in seen.pieces(seen.squares(side)) {
            if let Some(rank) = piece.public_rank() {
                unseen[rank] = (unseen[rank] - 1.0).max(0.0);
                chances[square.index()] = ByRank::certain(rank);
            } else {
                hidden |= square;
            }
        }
        let unmoved = seen.pieces(hidden).filter(|(_, piece)| !piece.moved).count();
        // In a `free` game there may be more ranks than pieces, and then the count proves nothing.
        let is_whole = hidden.len() as f32 >= unseen.sum();
        let all_unmoved_are_fixed = is_whole && unmoved as f32 <= unseen[Rank::Bomb] + unseen[Rank::Flag];
        for (square, piece) in seen.pieces(hidden) {
            let is_fixed = all_unmoved_are_fixed && !piece.moved;
            let possible = possible_ranks(piece) * ByRank::those(|rank| !is_fixed || !rank.moves());
            chances[square.index()] = (unseen * possible).normalised();
        }
        Self { chances, hidden, unseen, base: unseen, by_origin: [ByRank::default(); 40] }
    }

    /// Makes each rank of a hidden piece so much likelier.
    pub(crate) fn weigh(&mut self, square: Square, factors: ByRank) {
        self.chances[square.index()] = (self.at(square) * factors).normalised();
    }

    /// The same, in place of what was believed of it. Nothing is balanced anew.
    pub(crate) fn replace(&mut self, square: Square, piece: &ObservedPiece, factors: ByRank) {
        self.chances[square.index()] = (self.base * possible_ranks(piece) * factors).normalised();
    }

    /// Takes note of a step to an empty square.
    pub(crate) fn step(&mut self, mv: Move) {
        self.chances.swap(mv.from.index(), mv.to.index());
        if self.hidden.contains(mv.from) {
            self.hidden = (self.hidden - mv.from) | mv.to;
        }
    }

    /// Takes note of ranks that have been shown. The pieces that stay hidden must not have moved meanwhile.
    pub(crate) fn recount(&mut self, seen: &Observation, side: Side) {
        let mut next = Self { by_origin: self.by_origin, ..Self::possible(seen, side) };
        let per_piece = self.unseen.map(|count| 1.0 / count.max(1.0));
        next.base = next.unseen * self.base * per_piece;
        for square in next.hidden {
            // The least chance leaves a rank to a piece that was taken for the one that has just shown itself.
            next.weigh(square, self.at(square).map(|chance| chance.max(1e-6)) * per_piece);
        }
        *self = next.balanced();
    }

    /// Ranks for the hidden pieces, each drawn from those that are left; `None` if that leaves none for some piece.
    pub fn sample(&self, rng: &mut dyn Rng) -> Option<Setup> {
        let mut squares: Vec<_> = self.hidden.into_iter().collect();
        squares.shuffle(rng);
        // Those that have moved go first, or they might be left with bombs.
        squares.sort_by_key(|&square| self.at(square)[Rank::Bomb] + self.at(square)[Rank::Flag] > 0.0);
        let (mut left, mut expected) = (self.unseen, self.expected());
        let draw = |square: Square| {
            // A rank grows likelier as the pieces that might have had it are given others.
            let chances = self.at(square) * left * expected.map(|expected| 1.0 / expected.max(1e-6));
            let rank = *Rank::ALL.choose_weighted(rng, |&rank| chances[rank]).ok()?;
            left[rank] -= 1.0;
            expected = expected + self.at(square) * -1.0;
            Some((square, rank))
        };
        squares.into_iter().map(draw).collect()
    }

    #[inline]
    pub(crate) fn at(&self, square: Square) -> ByRank {
        self.chances[square.index()]
    }

    /// Each rank's chances, added up over the hidden pieces.
    fn expected(&self) -> ByRank {
        self.hidden.into_iter().fold(ByRank::default(), |sum, square| sum + self.at(square))
    }

    /// Scales ranks and pieces in turn (Sinkhorn's method), until each piece has one rank and each rank its number.
    pub(crate) fn balanced(mut self) -> Self {
        let wanted = self.unseen.normalised() * self.hidden.len() as f32;
        for _ in 0..MOST_ROUNDS {
            let expected = self.expected();
            if (expected + wanted * -1.0).0.iter().all(|error| error.abs() < TOLERANCE) {
                break;
            }
            let correction = wanted * expected.map(|expected| 1.0 / expected.max(1e-9));
            self.base = (self.base * correction).normalised();
            for square in self.hidden {
                self.chances[square.index()] = (self.at(square) * correction).normalised();
            }
        }
        self
    }
}

/// As the other side sees a piece, even if it is the observer's own.
fn possible_ranks(piece: &ObservedPiece) -> ByRank {
    let mut public = *piece;
    public.rank = None;
    ByRank::those(|rank| public.may_be(rank))
}
