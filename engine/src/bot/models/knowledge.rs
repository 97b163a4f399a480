//! What a side works out from its observation before it thinks.

use super::weights::Weights;
use crate::{
    BySide, Observation,
    bot::inputs::{beliefs::Beliefs, evaluation::Evaluation, material::Material},
};

pub(crate) struct Knowledge {
    pub(crate) material: Material,
    /// About each side's pieces.
    pub(crate) beliefs: BySide<Beliefs>,
}

impl Knowledge {
    pub(crate) fn new(weights: &Weights, seen: &Observation) -> Self {
        let beliefs = BySide::from_fn(|side| Beliefs::inferred(weights, seen, side));
        Self { material: Material::new(weights, seen), beliefs }
    }

    /// Of a player who only counts which ranks are left.
    pub(crate) fn counted(weights: &Weights, seen: &Observation) -> Self {
        Self { material: Material::new(weights, seen), beliefs: BySide::from_fn(|side| Beliefs::counted(seen, side)) }
    }

    pub(crate) fn evaluation<'a>(&'a self, seen: &'a Observation) -> Evaluation<'a> {
        Evaluation::new(seen, &self.material, &self.beliefs)
    }
}
