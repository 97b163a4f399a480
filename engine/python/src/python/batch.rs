//! The games of a `Batch`. That class is in `batch.py`, and owns the arrays.

use numpy::{Element, PyArray1, PyArray3, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::{
    exceptions::{PyIndexError, PyOSError},
    prelude::*,
};

use super::{
    IllegalAction,
    classes::PyGame,
    convert::{self, Object, invalid, parse},
};
use crate::{
    action::ACTIONS,
    batch::{Batch, Row, Settings},
    planes::PLANES,
};

/// Running out of memory would end the process.
const MOST_GAMES: i64 = 100_000;
const MOST_THREADS: i64 = 1_024;

#[pyclass(name = "Games", module = "stratego_engine._native")]
pub struct PyBatch(Batch);

#[pymethods]
impl PyBatch {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are those of `Batch`")]
    fn new(
        py: Python,
        n: i64,
        ruleset: &str,
        seed: Option<&Object>,
        rules: Option<&Object>,
        setups: Option<&Object>,
        opponent: Option<&str>,
        positions: u64,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        let (ruleset, rules) = convert::rules(ruleset, rules)?;
        let (sources, opponent) = (convert::sources(setups, &rules)?, opponent.map(parse).transpose()?);
        let settings = Settings { ruleset, rules, sources, opponent, positions };
        let (n, seed) = (count(n, "n", MOST_GAMES)?, convert::seed(py, seed)?);
        let threads = threads.map_or(Ok(0), |threads| count(threads, "threads", MOST_THREADS))?;
        let batch = py.detach(|| Batch::new(settings, n, seed, threads));
        batch.map(Self).map_err(|error| PyOSError::new_err(format!("The threads could not start: {error}")))
    }

    /// Takes the `actions`, if there are any, and writes the five arrays of `batch`.
    fn step(&mut self, batch: &Object, actions: Option<&Bound<PyArray1<i64>>>) -> PyResult<()> {
        let n = self.0.games().len();
        let actions = actions.map(|actions| actions.to_vec()).transpose()?;
        if actions.as_ref().is_some_and(|actions| actions.len() != n) {
            return Err(invalid(format_args!("There must be {n} actions.")));
        }
        let mut planes = array::<u8>(batch, "observations", &[n, PLANES, 10, 10])?;
        let mut masks = array(batch, "masks", &[n, ACTIONS])?;
        let (mut rewards, mut dones) = (array(batch, "rewards", &[n])?, array(batch, "dones", &[n])?);
        let mut sides = array(batch, "sides", &[n])?;
        let planes = planes.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0.iter_mut();
        let outcomes = rewards.as_slice_mut()?.iter_mut().zip(dones.as_slice_mut()?).zip(sides.as_slice_mut()?);
        let rows = planes.zip(masks.as_slice_mut()?.as_chunks_mut().0).zip(outcomes);
        let rows = rows.map(|((planes, mask), ((reward, done), side))| Row { planes, mask, reward, done, side });
        let stepped = batch.py().detach(|| match actions {
            Some(actions) => self.0.step(&actions, rows),
            None => {
                self.0.write(rows);
                Ok(())
            }
        });
        stepped.map_err(|(game, cause)| IllegalAction::new_err(format!("In game {game}: {cause}")))
    }

    fn bot_actions<'py>(&mut self, py: Python<'py>, level: &str) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let level = parse(level)?;
        let actions = py.detach(|| self.0.ask(level));
        Ok(PyArray1::from_iter(py, actions.into_iter().map(|action| action.map_or(-1, |index| index as i64))))
    }

    fn true_ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let ranks: Vec<_> = py.detach(|| self.0.games().map(|game| game.true_ranks(game.turn)).collect());
        PyArray1::from_slice(py, ranks.as_flattened()).reshape([ranks.len(), 10, 10])
    }

    fn game(&self, index: i64) -> PyResult<PyGame> {
        let game = usize::try_from(index).ok().and_then(|index| self.0.games().nth(index));
        let missing =
            || PyIndexError::new_err(format!("The games are 0 to {}, not {index}.", self.0.games().len() - 1));
        game.map(PyGame::copy_of).ok_or_else(missing)
    }
}

fn count(given: i64, name: &str, most: i64) -> PyResult<usize> {
    let count = usize::try_from(given).ok().filter(|_| (1..=most).contains(&given));
    count.ok_or_else(|| invalid(format_args!("`{name}` is 1 to {most}, not {given}.")))
}

/// The caller may have put another array there, so it is checked each time.
fn array<'py, T: Element>(batch: &Object<'py>, name: &str, shape: &[usize]) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    let array = batch.getattr(name)?.cast_into::<PyArrayDyn<T>>().ok();
    let array = array.filter(|array| array.shape() == shape && array.is_c_contiguous());
    array.and_then(|array| array.try_readwrite().ok()).ok_or_else(|| {
        let dtype = T::get_dtype(batch.py());
        invalid(format_args!("`{name}` must be a writable C-contiguous {dtype} array of its own, of shape {shape:?}."))
    })
}
