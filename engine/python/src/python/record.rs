//! `Record`, and the positions in one.

use std::{collections::VecDeque, vec};

use pyo3::{prelude::*, types::PyBytes};
use stratego_engine::{Record, RecordedMove};

use super::{
    InvalidRecord,
    classes::{PyGame, PyRecord},
    convert::{Object, invalid, to_python},
};
use crate::game::Game;

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (data, source = None))]
    fn new(py: Python, data: &[u8], source: Option<String>) -> PyResult<Self> {
        match (py.detach(|| Record::read(data)), source) {
            (Ok(record), source) => Ok(Self { record, source }),
            (Err(cause), Some(source)) => Err(InvalidRecord::new_err(format!("{source}: {cause}"))),
            (Err(cause), None) => Err(InvalidRecord::new_err(cause.to_string())),
        }
    }

    /// The name of its rules.
    #[getter]
    fn ruleset(&self) -> &'static str {
        self.record.ruleset().name()
    }

    /// Every option.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, self.record.rules())
    }

    /// Each side's name.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, self.record.players())
    }

    /// For each side, its squares and their ranks.
    #[getter]
    fn setups<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, self.record.setups())
    }

    /// The number of plies.
    #[getter]
    fn plies(&self) -> usize {
        self.record.moves().len()
    }

    /// In a game for practice, how many plies are copied from another game; otherwise `None`.
    #[getter(from_ply)]
    fn copied_plies(&self) -> Option<u16> {
        self.record.from_ply()
    }

    /// `winner` and `reason`.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, &self.record.result())
    }

    /// Each position after the setups, as a `Game` of its own, with the action that was taken in it.
    fn positions(&self) -> Positions {
        let moves = Vec::from(self.record.moves()).into_iter();
        Positions { game: Game::start_of(&self.record), moves, ahead: VecDeque::new() }
    }

    /// The record in the server's own format.
    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.record.to_json()).map_err(invalid)
    }

    /// Writes `to_json` to a file.
    fn save(&self, path: &Object) -> PyResult<()> {
        // Python's errors name the file.
        let file = path.py().import("pathlib")?.call_method1("Path", (path,))?;
        file.call_method1("write_text", (self.to_json()? + "\n", "utf-8")).map(drop)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyBytes>, Option<&str>)> {
        Ok((PyBytes::new(py, self.to_json()?.as_bytes()), self.source.as_deref()))
    }
}

#[pyclass(module = "stratego_engine._native")]
pub struct Positions {
    game: Game,
    moves: vec::IntoIter<RecordedMove>,
    /// What is left of the latest ply, which has two actions if it may rescue.
    ahead: VecDeque<(PyGame, usize)>,
}

#[pymethods]
impl Positions {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self) -> Option<(PyGame, usize)> {
        if self.ahead.is_empty() {
            let played = self.moves.next()?;
            self.game.replay(played.mv, played.rescue, |game, action| {
                self.ahead.extend(action.index(game.turn).map(|index| (PyGame::copy_of(game), index)));
            });
        }
        self.ahead.pop_front()
    }
}
