//! What is already known of positions that can be reached in more than one way.

use super::Window;
use crate::Move;

const SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    depth: i8,
    best: Option<Move>,
    least: f32,
    most: f32,
}

pub(super) struct Table(Vec<Slot>);

impl Table {
    pub(super) fn new() -> Self {
        Self(vec![Slot::default(); SLOTS])
    }

    /// A value that makes a search needless, and the move to try first.
    pub(super) fn recall(&self, key: u64, depth: i8, Window(floor, ceiling): Window) -> (Option<f32>, Option<Move>) {
        let slot = &self.0[key as usize % SLOTS];
        let value = match slot {
            _ if slot.check != (key >> 32) as u32 => return (None, None),
            _ if slot.depth < depth => None,
            _ if slot.least >= ceiling || slot.least == slot.most => Some(slot.least),
            _ => Some(slot.most).filter(|&most| most <= floor),
        };
        (value, slot.best)
    }

    pub(super) fn note(&mut self, key: u64, depth: i8, Window(floor, ceiling): Window, value: f32, best: Option<Move>) {
        let least = if value > floor { value } else { f32::NEG_INFINITY };
        let most = if value < ceiling { value } else { f32::INFINITY };
        self.0[key as usize % SLOTS] = Slot { check: (key >> 32) as u32, depth, best, least, most };
    }
}
