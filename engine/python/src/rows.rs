//! The caller's arrays, handed out a few rows at a time so that each thread has its own.

use crate::{
    history::HISTORY_PLANES,
    planes::{PLANES, Plane, State},
};

/// How positions are written.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Form {
    Planes,
    History,
    Compact,
}

impl Form {
    pub fn planes(self) -> usize {
        if self == Self::History { PLANES + HISTORY_PLANES } else { PLANES }
    }
}

/// An array's rows that are still to be written.
pub struct Column<'a, T> {
    values: &'a mut [T],
    width: usize,
}

impl<'a, T> Column<'a, T> {
    pub fn new(values: &'a mut [T], width: usize) -> Self {
        Self { values, width }
    }

    pub fn take(&mut self, rows: usize) -> Self {
        let (values, rest) = std::mem::take(&mut self.values).split_at_mut(rows * self.width);
        self.values = rest;
        Self { values, width: self.width }
    }

    #[inline]
    pub fn row(&mut self) -> &'a mut [T] {
        self.take(1).values
    }

    /// Fills the next row with one value.
    #[inline]
    pub fn push(&mut self, value: T) {
        self.row()[0] = value;
    }
}

/// For each position: what the side knows, and what it may do.
pub enum Rows<'a> {
    Planes { planes: Column<'a, Plane>, masks: Column<'a, i8> },
    Compact { states: Column<'a, State>, legal: Column<'a, i16> },
}

impl Rows<'_> {
    pub fn take(&mut self, rows: usize) -> Self {
        match self {
            Self::Planes { planes, masks } => Self::Planes { planes: planes.take(rows), masks: masks.take(rows) },
            Self::Compact { states, legal } => Self::Compact { states: states.take(rows), legal: legal.take(rows) },
        }
    }

    pub fn has_history(&self) -> bool {
        matches!(self, Self::Planes { planes, .. } if planes.width > PLANES)
    }
}
