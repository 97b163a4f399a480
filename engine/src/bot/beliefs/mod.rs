//! The chances of each rank for each hidden piece, from what everybody has seen.

mod features;

pub(super) use features::{Features, INPUTS};

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Weights, by_rank::ByRank};
use crate::{Move, Observation, ObservedPiece, Rank, Setup, Side, Square, Squares};

/// Balancing stops when each rank's chances add up to its number within this, or after so many rounds.
const TOLERANCE: f32 = 0.02;
const MOST_ROUNDS: usize = 200;

/// What may be believed of one side's pieces by someone who does not own them.
#[derive(Clone, Debug, PartialEq)]
pub struct Beliefs {
    chances: [ByRank; 100],
    pub(super) hidden: Squares,
    /// How many of each rank the hidden pieces share.
    pub(super) unseen: ByRank,
    /// What balancing has multiplied each rank's chances by.
    scale: ByRank,
}

impl Beliefs {
    /// From how each piece of `side` was set up and has behaved. It uses only what both sides have been shown, so it
    /// is the same from either's observation.
    pub fn new(seen: &Observation, side: Side) -> Self {
        Self::inferred(Weights::built_in(), seen, side)
    }

    /// The chance that the piece of that side on a square has a rank; 0 if there is none.
    pub fn chance(&self, square: Square, rank: Rank) -> f32 {
        self.at(square)[rank]
    }

    /// From what is left and what each piece has been able to do, and nothing else.
    pub(super) fn counted(seen: &Observation, side: Side) -> Self {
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
        Self { chances, hidden, unseen, scale: ByRank([1.0; 12]) }.balanced()
    }

    /// The counted chances, each scaled by what the network makes of the piece.
    pub(super) fn inferred(weights: &Weights, seen: &Observation, side: Side) -> Self {
        let mut beliefs = Self::counted(seen, side);
        let features = Features::new(seen, side, &beliefs);
        for (square, piece) in seen.pieces(beliefs.hidden) {
            let factors = factors(weights, &features, (square, piece));
            beliefs.chances[square.index()] = (beliefs.at(square) * factors).normalised();
        }
        beliefs.balanced()
    }

    /// Takes note of one step by `side` to an empty square. Only that piece is judged anew, which is much quicker.
    pub(super) fn follow(&mut self, weights: &Weights, seen: &Observation, side: Side, mv: Move) {
        self.chances.swap(mv.from.index(), mv.to.index());
        if let Some(piece) = seen.piece(mv.to).filter(|_| self.hidden.contains(mv.from)) {
            self.hidden = (self.hidden - mv.from) | mv.to;
            let factors = factors(weights, &Features::new(seen, side, self), (mv.to, piece));
            self.chances[mv.to.index()] = (self.unseen * self.scale * possible_ranks(piece) * factors).normalised();
        }
    }

    /// Ranks for the hidden pieces, each drawn from those that are left; `None` if that leaves none for some piece.
    pub(super) fn sample(&self, rng: &mut dyn Rng) -> Option<Setup> {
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
    pub(super) fn at(&self, square: Square) -> ByRank {
        self.chances[square.index()]
    }

    /// Each rank's chances, added up over the hidden pieces.
    fn expected(&self) -> ByRank {
        self.hidden.into_iter().fold(ByRank::default(), |sum, square| sum + self.at(square))
    }

    /// Scales ranks and pieces in turn (Sinkhorn's method), until each piece has one rank and each rank its number.
    fn balanced(mut self) -> Self {
        let wanted = self.unseen.normalised() * self.hidden.len() as f32;
        for _ in 0..MOST_ROUNDS {
            let expected = self.expected();
            if (expected + wanted * -1.0).0.iter().all(|error| error.abs() < TOLERANCE) {
                break;
            }
            let correction = wanted * expected.map(|expected| 1.0 / expected.max(1e-9));
            self.scale = (self.scale * correction).normalised();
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

/// How much likelier than by counting the network finds each rank.
fn factors(weights: &Weights, features: &Features, (square, piece): (Square, &ObservedPiece)) -> ByRank {
    ByRank(weights.beliefs.run(&features.of(square, piece))).map(|logit| logit.clamp(-12.0, 12.0).exp())
}
