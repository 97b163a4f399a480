//! Reading hidden ranks from how pieces were set up and have behaved.

use super::weights::Weights;
use crate::{
    Observation, ObservedPiece, Ply, Side, Square, Squares,
    bot::inputs::{beliefs::Beliefs, by_rank::ByRank, hidden_piece::Features},
};

impl Beliefs {
    /// From how each piece of `side` was set up and has behaved. It uses only what both sides have been shown, so it
    /// is the same from either's observation.
    pub fn new(seen: &Observation, side: Side) -> Self {
        Self::inferred(Weights::built_in(), seen, side)
    }

    /// The counted chances, each scaled by what the networks make of the piece.
    pub(crate) fn inferred(weights: &Weights, seen: &Observation, side: Side) -> Self {
        let mut beliefs = Self::possible(seen, side);
        let features = Features::new(seen, side, &beliefs);
        let logits = weights.setup_beliefs.run(&features.setup());
        beliefs.by_origin = std::array::from_fn(|origin| ByRank(logits.as_chunks().0[origin]));
        beliefs.judge(weights, &features, beliefs.hidden, |beliefs, square, _, factors| beliefs.weigh(square, factors));
        beliefs.balanced()
    }

    /// Takes note of a ply that `seen` has just observed. Only the pieces that it says most about are judged anew.
    pub(crate) fn follow(&mut self, weights: &Weights, seen: &Observation, side: Side, ply: Ply) {
        let has_moved = side == Side::of_ply(seen.ply());
        let shows_rank = has_moved && self.hidden.contains(ply.mv.from) && seen.rules().rank_shown_by(ply.mv).is_some();
        if ply.fight.is_none() && has_moved {
            self.step(ply.mv);
        }
        if ply.fight.is_some() || has_moved && ply.rescue.is_some() || shows_rank {
            return self.recount(seen, side);
        }
        // To stay beside an enemy that has just come up says as much as to move.
        let challenged = seen.two_squares(side.opponent()).last().map_or(Squares::EMPTY, |mv| mv.to.neighbours());
        let telling = self.hidden & (challenged | ply.mv.to);
        if has_moved && !telling.is_empty() {
            self.judge(weights, &Features::new(seen, side, self), telling, Self::replace);
        }
    }

    /// Calls `take` with how much likelier than by counting each rank is, for each of these pieces.
    fn judge(
        &mut self,
        weights: &Weights,
        features: &Features,
        squares: Squares,
        take: impl Fn(&mut Self, Square, &ObservedPiece, ByRank),
    ) {
        let begun = weights.beliefs.begin(&features.common);
        for (square, piece) in features.seen.pieces(squares) {
            let by_origin = self.by_origin.get(piece.origin.seen_by(features.side).index()).copied();
            let logits =
                ByRank(weights.beliefs.finish(&begun, &features.of(square, piece))) + by_origin.unwrap_or_default();
            take(self, square, piece, logits.map(|logit| logit.clamp(-12.0, 12.0).exp()));
        }
    }
}
