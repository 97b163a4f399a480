//! A game between bots that goes on quickly, since what both sides believe is kept up instead of worked out anew.

use rand::Rng;

use super::rescue;
use crate::{
    BySide, Move, Observation, Ply, Position, Side,
    bot::{inputs::beliefs::Beliefs, models::Weights},
};

#[derive(Clone)]
pub(crate) struct Playout {
    pub(crate) position: Position,
    pub(crate) seen: BySide<Observation>,
    /// About each side's pieces.
    pub(crate) beliefs: BySide<Beliefs>,
}

impl Playout {
    /// Makes a move with its best rescue; `None` if it is illegal.
    pub(crate) fn play(&mut self, weights: &Weights, mv: Move, rng: &mut dyn Rng) -> Option<Ply> {
        let rescue = rescue::best(weights, &self.seen[self.position.turn()], mv, rng);
        let ply = self.position.play_rescuing(mv, rescue).ok()?;
        for side in Side::BOTH {
            self.seen[side].observe(ply);
            self.beliefs[side].follow(weights, &self.seen[side], side, ply);
        }
        Some(ply)
    }
}
