//! The games of a `Batch`. That class is in `batch.py`, and owns the arrays.

use std::collections::BTreeMap;

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::{
    exceptions::PyIndexError,
    prelude::*,
    types::{PyDict, PyType},
};
use serde::{Deserialize, Serialize};

use super::{
    IllegalAction,
    arrays::{Arrays, form},
    classes::PyGame,
    convert::{self, Object, Pickled, invalid, parse},
    terms::PyTerms,
};
use crate::{
    action::{ACTIONS, most_legal},
    batch::{Answers, Batch},
    game::Game,
    rows::Form,
};

/// Running out of memory would end the process.
const MOST_GAMES: i64 = 100_000;

#[pyclass(name = "Games", module = "stratego_engine._native")]
#[derive(Clone, Serialize, Deserialize)]
pub struct PyBatch {
    batch: Batch,
    form: Form,
}

impl PyBatch {
    fn answer<T: Send>(&mut self, arrays: &Arrays, work: impl FnOnce(&mut Batch, Answers) -> T + Send) -> PyResult<T> {
        let terms = &self.batch.terms;
        let mut positions = arrays.positions(self.form, most_legal(&terms.rules, terms.has_placing()))?;
        let (mut sides, mut rewards) = (arrays.get("sides", &[])?, arrays.get("rewards", &[])?);
        let mut dones = arrays.get("dones", &[])?;
        let answers = Answers {
            rows: positions.rows()?,
            sides: sides.column()?,
            rewards: rewards.column()?,
            dones: dones.column()?,
        };
        Ok(arrays.named.py().detach(|| work(&mut self.batch, answers)))
    }

    /// A new array, with a row of this shape from each game.
    fn gather<'py, T: Element>(
        &mut self,
        py: Python<'py>,
        row: &[usize],
        work: impl Fn(&mut Game, &mut [T]) + Send + Sync,
    ) -> PyResult<Object<'py>> {
        let arrays = Arrays::new(py, self.__len__());
        let mut array = arrays.get("", row)?;
        let column = array.column()?;
        py.detach(|| self.batch.fill(column, work));
        arrays.named.as_any().get_item("")
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        py: Python,
        terms: &PyTerms,
        n: i64,
        seed: Option<&Object>,
        threads: Option<i64>,
        history: bool,
        compact: bool,
    ) -> PyResult<Self> {
        let (n, seed) = (convert::count(n, "n", MOST_GAMES)?, convert::seed(py, seed)?);
        let (form, threads) = (form(history, compact)?, convert::threads(threads)?);
        Ok(Self { batch: py.detach(|| Batch::new(terms.0.clone(), n, seed, threads)), form })
    }

    fn __len__(&self) -> usize {
        self.batch.games().len()
    }

    /// New arrays by their names, before the first step.
    fn arrays<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let arrays = Arrays::new(py, self.__len__());
        self.answer(&arrays, Batch::write).map(|()| arrays.named)
    }

    /// Takes the `actions`, and writes into the `arrays`.
    fn step(&mut self, arrays: Bound<PyDict>, actions: &Bound<PyArray1<i64>>) -> PyResult<()> {
        let (n, actions) = (self.__len__(), actions.to_vec()?);
        if actions.len() != n {
            return Err(invalid(format_args!("There must be {n} actions.")));
        }
        let stepped = self.answer(&Arrays::given(arrays, n), |batch, answers| batch.step(&actions, answers))?;
        stepped.map_err(|(game, cause)| IllegalAction::new_err(format!("In game {game}: {cause}")))
    }

    fn bot_actions<'py>(&mut self, py: Python<'py>, level: &str) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let level = parse(level)?;
        let actions = py.detach(|| self.batch.ask(level));
        Ok(PyArray1::from_iter(py, actions.into_iter().map(|action| action.map_or(-1, |index| index as i64))))
    }

    fn true_ranks<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.gather(py, &[10, 10], |game, row| row.copy_from_slice(&game.true_ranks(game.turn)))
    }

    fn beliefs<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.gather(py, &[12, 10, 10], |game, row| row.copy_from_slice(game.beliefs(game.turn).as_flattened()))
    }

    fn policies<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.gather(py, &[ACTIONS], |game, row| row.copy_from_slice(&game.policy()))
    }

    fn values<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.gather(py, &[], |game, row| row[0] = game.value(game.turn))
    }

    fn true_values<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.gather(py, &[], |game, row| row[0] = game.true_value(game.turn))
    }

    fn determinize(&mut self, py: Python, ranks: Option<&Object>, seed: Option<&Object>) -> PyResult<Self> {
        let ranks = ranks.map(|ranks| convert::ranks(ranks, &[self.__len__(), 10, 10])).transpose()?;
        let seed = convert::guessing_seed(py, seed)?;
        let worlds = py.detach(|| self.batch.determinize(ranks.as_deref(), seed));
        let batch = worlds.map_err(|(game, cause)| invalid(format_args!("In game {game}: {cause}")))?;
        Ok(Self { batch, form: self.form })
    }

    fn game(&self, index: i64) -> PyResult<PyGame> {
        let game = usize::try_from(index).ok().and_then(|index| self.batch.games().nth(index));
        let missing = || PyIndexError::new_err(format!("The games are 0 to {}, not {index}.", self.__len__() - 1));
        game.map(PyGame::copy_of).ok_or_else(missing)
    }

    fn ended(&self) -> BTreeMap<usize, PyGame> {
        self.batch.ended().map(|(index, game)| (index, PyGame::copy_of(game))).collect()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Pickled<'py>> {
        convert::pickled(this, &*this.try_borrow()?)
    }

    #[classmethod]
    fn _unpickle(_: &Bound<PyType>, state: &[u8]) -> PyResult<Self> {
        convert::unpickled(state)
    }
}
