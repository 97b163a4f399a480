//! `Game` and `Record`, each of which can give the other. Their methods have a file each.

use pyo3::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use stratego_engine::Record;

use crate::game::Game;

/// One game, played an action at a time. It knows every rank, but gives them away only in `true_ranks`, `true_value`
/// and `record`, and to whoever observes both sides.
#[pyclass(name = "Game", module = "stratego_engine")]
#[derive(Clone, Serialize, Deserialize)]
pub struct PyGame {
    pub game: Game,
    /// For the bots.
    pub rng: Xoshiro256PlusPlus,
}

impl PyGame {
    pub fn copy_of(game: &Game) -> Self {
        Self { game: game.clone(), rng: Xoshiro256PlusPlus::seed_from_u64(game.position.ply().into()) }
    }
}

/// A whole game, with every move checked. `data` is a file in any format that the server imports.
#[pyclass(name = "Record", module = "stratego_engine", frozen)]
pub struct PyRecord {
    pub record: Record,
    /// The file that it came from.
    #[pyo3(get)]
    pub source: Option<String>,
}
