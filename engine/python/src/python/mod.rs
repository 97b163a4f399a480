//! The module `stratego_engine._native`. Its types are in `_native.pyi`.

mod arrays;
mod batch;
mod classes;
mod convert;
mod game;
mod reader;
mod record;
mod samples;
mod seat;
mod terms;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::{create_exception, exceptions::PyValueError, prelude::*, types::PyTuple};
use stratego_engine::{Rank, Ruleset, bot::Tally};

use crate::{
    action::{ACTIONS, Action, MOVES, PASS},
    history,
    planes::{CELL_PLANES, cell_table, number_names, plane_names},
};
use convert::parse;

/// Of the planes and the actions together.
const ENCODING_VERSION: u32 = 1;

create_exception!(stratego_engine, IllegalAction, PyValueError, "An action that the mask does not allow.");
create_exception!(stratego_engine, InvalidRecord, PyValueError, "A file that is no record of a game.");

/// The action of `side` that is written `e4-e5`, `scout@a2` or `pass`.
#[pyfunction]
fn action_index(name: &str, side: &str) -> PyResult<usize> {
    let (action, side) = (parse::<Action>(name)?, parse(side)?);
    action.index(side).ok_or_else(|| PyValueError::new_err(format!("No rules allow {side} {action}.")))
}

/// An action of `side`, written `e4-e5`, `scout@a2` or `pass`; `None` for a number that stands for none.
#[pyfunction]
fn action_name(action: i64, side: &str) -> PyResult<Option<String>> {
    let side = parse(side)?;
    Ok(usize::try_from(action).ok().and_then(|index| Action::from_index(index, side)).map(|it| it.to_string()))
}

/// The share of the points, and the bounds of its 95% confidence interval.
#[pyfunction]
fn score(wins: u32, draws: u32, losses: u32) -> PyResult<(f64, f64, f64)> {
    let score = Tally { wins, draws, losses, ..Tally::default() }.score();
    score
        .map(|it| (it.mean, it.least, it.most))
        .ok_or_else(|| PyValueError::new_err("There is no score without a game."))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("ENCODING_VERSION", ENCODING_VERSION)?;
    module.add("ACTIONS", ACTIONS)?;
    module.add("MOVES", MOVES)?;
    module.add("PASS", PASS)?;
    module.add("PLANES", PyTuple::new(py, plane_names())?)?;
    module.add("HISTORY_PLANES", PyTuple::new(py, history::names())?)?;
    let cells = cell_table();
    let cells = PyArray1::from_slice(py, cells.as_flattened()).reshape([cells.len(), CELL_PLANES])?;
    cells.readwrite().make_nonwriteable();
    module.add("CELLS", cells)?;
    module.add("NUMBERS", PyTuple::new(py, number_names())?)?;
    module.add("RANKS", PyTuple::new(py, Rank::ALL.iter().map(|rank| rank.name()))?)?;
    module.add("RULESETS", PyTuple::new(py, Ruleset::PLAYABLE.iter().map(|ruleset| ruleset.name()))?)?;
    module.add("IllegalAction", py.get_type::<IllegalAction>())?;
    module.add("InvalidRecord", py.get_type::<InvalidRecord>())?;
    module.add_function(wrap_pyfunction!(action_index, module)?)?;
    module.add_function(wrap_pyfunction!(action_name, module)?)?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    module.add_function(wrap_pyfunction!(samples::samples, module)?)?;
    module.add_class::<terms::PyTerms>()?;
    module.add_class::<batch::PyBatch>()?;
    module.add_class::<classes::PyGame>()?;
    module.add_class::<classes::PyRecord>()?;
    module.add_class::<reader::Reader>()?;
    module.add_class::<record::Positions>()?;
    module.add_class::<seat::PySeat>()
}
