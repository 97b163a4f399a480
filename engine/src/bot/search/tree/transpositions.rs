//! What is already known of positions that can be reached in more than one way.

use super::Window;
use crate::Move;

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    depth: i8,
    best: Option<Move>,
    least: f32,
    most: f32,
}

pub(super) struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    /// Clearing a large table would take longer than a shallow search.
    pub(super) fn new(depth: i8) -> Self {
        Self(vec![Slot::default(); 1 << (2 * depth).min(15)])
    }

    /// A value that makes a search needless, and the move to try first.
    pub(super) fn probe(&self, key: u64, depth: i8, Window(alpha, beta): Window) -> (Option<f32>, Option<Move>) {
        let slot = &self.0[self.index(key)];
        let value = match slot {
            _ if slot.check != (key >> 32) as u32 => return (None, None),
            _ if slot.depth < depth => None,
            _ if slot.least >= beta || slot.least == slot.most => Some(slot.least),
            _ => Some(slot.most).filter(|&most| most <= alpha),
        };
        (value, slot.best)
    }

    pub(super) fn store(&mut self, key: u64, depth: i8, Window(alpha, beta): Window, value: f32, best: Option<Move>) {
        let least = if value > alpha { value } else { f32::NEG_INFINITY };
        let most = if value < beta { value } else { f32::INFINITY };
        let index = self.index(key);
        self.0[index] = Slot { check: (key >> 32) as u32, depth, best, least, most };
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
