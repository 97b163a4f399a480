//! The chances of each rank for each hidden piece, from what everybody has seen.

mod features;

pub(super) use features::{Features, INPUTS};

use super::{Weights, by_rank::ByRank};
use crate::{Observation, Rank, Side, Square, Squares};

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
            // As the other side sees it, even if it is the observer's own.
            let mut public = *piece;
            public.rank = None;
            let possible = |rank: Rank| public.may_be(rank) && (piece.moved || !rank.moves() || !all_unmoved_are_fixed);
            chances[square.index()] = (unseen * ByRank::those(possible)).normalised();
        }
        Self { chances, hidden, unseen }.balanced()
    }

    /// The counted chances, each scaled by what the network makes of the piece.
    pub(super) fn inferred(weights: &Weights, seen: &Observation, side: Side) -> Self {
        Self::with_insight(weights, seen, side, 1.0)
    }

    /// Between the counted chances, at 0, and the inferred ones, at 1.
    pub(super) fn with_insight(weights: &Weights, seen: &Observation, side: Side, insight: f32) -> Self {
        let mut beliefs = Self::counted(seen, side);
        if insight == 0.0 {
            return beliefs;
        }
        let features = Features::new(seen, side, &beliefs);
        for (square, piece) in seen.pieces(beliefs.hidden) {
            let logits = ByRank(weights.beliefs.run(&features.of(square, piece)));
            let factors = logits.map(|logit| (insight * logit.clamp(-12.0, 12.0)).exp());
            beliefs.chances[square.index()] = (beliefs.at(square) * factors).normalised();
        }
        beliefs.balanced()
    }

    #[inline]
    pub(super) fn at(&self, square: Square) -> ByRank {
        self.chances[square.index()]
    }

    /// Scales ranks and pieces in turn (Sinkhorn's method), until each piece has one rank and each rank its number.
    fn balanced(mut self) -> Self {
        let wanted = self.unseen.normalised() * self.hidden.len() as f32;
        for _ in 0..MOST_ROUNDS {
            let expected = self.hidden.into_iter().fold(ByRank::default(), |sum, square| sum + self.at(square));
            if (expected + wanted * -1.0).0.iter().all(|error| error.abs() < TOLERANCE) {
                break;
            }
            let correction = wanted * expected.map(|expected| 1.0 / expected.max(1e-9));
            for square in self.hidden {
                self.chances[square.index()] = (self.at(square) * correction).normalised();
            }
        }
        self
    }
}
