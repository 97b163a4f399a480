//! `Game`.

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::{
    prelude::*,
    types::{PyDict, PyType},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use stratego_engine::{BySide, Side};

use super::{
    classes::{PyGame, PyRecord},
    convert::{self, Object, Pickled, invalid, parse, to_python},
    terms::PyTerms,
};
use crate::seat::IllegalAction;

impl PyGame {
    fn side_or_turn(&self, side: Option<&str>) -> PyResult<Side> {
        side.map_or(Ok(self.game.turn), parse)
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (ruleset = "classic", rules = None, *, setups = None, seed = None))]
    fn new(
        py: Python,
        ruleset: &str,
        rules: Option<&Object>,
        setups: Option<&Object>,
        seed: Option<&Object>,
    ) -> PyResult<Self> {
        PyTerms::new(ruleset, rules, setups, None, 0)?.start(py, seed, Side::Red.name())
    }

    /// Every option in force.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, self.game.rules())
    }

    /// The side that acts next. In a finished game, the one that would.
    #[getter]
    fn turn(&self) -> &'static str {
        self.game.turn.name()
    }

    /// The number of plies played.
    #[getter]
    fn ply(&self) -> u16 {
        self.game.position.ply()
    }

    /// `winner` and `reason`; `None` while the game goes on.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.game.result.map(|result| to_python(py, &result)).transpose()
    }

    /// Takes an action for the side whose turn it is. An illegal one raises `IllegalAction`, and changes nothing.
    fn step(&mut self, action: i64) -> PyResult<()> {
        self.game.play(self.game.check(action)?);
        Ok(())
    }

    /// The planes and the action mask of a side, by default the one whose turn it is.
    #[pyo3(signature = (side = None, *, history = false))]
    fn observe<'py>(&mut self, py: Python<'py>, side: Option<&str>, history: bool) -> PyResult<Bound<'py, PyDict>> {
        let side = self.side_or_turn(side)?;
        convert::observation(py, history, |rows| self.game.write(side, rows))
    }

    /// The rank of every piece, hidden or not, as that side sits: an index into `RANKS`, or -1.
    #[pyo3(signature = (side = None))]
    fn true_ranks<'py>(&self, py: Python<'py>, side: Option<&str>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        PyArray1::from_slice(py, &self.game.true_ranks(self.side_or_turn(side)?)).reshape([10, 10])
    }

    /// A copy in which the pieces hidden from that side have the given `ranks`, or else ranks drawn from the beliefs.
    #[pyo3(signature = (side = None, *, ranks = None, seed = None))]
    fn determinize(
        &mut self,
        py: Python,
        side: Option<&str>,
        ranks: Option<&Object>,
        seed: Option<&Object>,
    ) -> PyResult<Self> {
        let (side, ranks) = (self.side_or_turn(side)?, ranks.map(|it| convert::ranks(it, &[10, 10])).transpose()?);
        let seed = convert::guessing_seed(py, seed)?.unwrap_or_else(|| self.rng.random());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let world = self.game.determinize(side, ranks.as_ref().and_then(|ranks| ranks.first()), &mut rng);
        Ok(Self { game: world.map_err(invalid)?, rng })
    }

    /// For each rank and square as that side sits: the chance that the opponent has such a piece there.
    #[pyo3(signature = (side = None))]
    fn beliefs<'py>(&mut self, py: Python<'py>, side: Option<&str>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        PyArray1::from_slice(py, self.game.beliefs(self.side_or_turn(side)?).as_flattened()).reshape([12, 10, 10])
    }

    /// The reward that the side can expect by what it knows, from -1 to 1.
    #[pyo3(signature = (side = None))]
    fn value(&mut self, side: Option<&str>) -> PyResult<f32> {
        Ok(self.game.value(self.side_or_turn(side)?))
    }

    /// The same with every rank known.
    #[pyo3(signature = (side = None))]
    fn true_value(&self, side: Option<&str>) -> PyResult<f32> {
        Ok(self.game.true_value(self.side_or_turn(side)?))
    }

    /// The chance that the built-in policy gives each action.
    fn policy<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<f32>> {
        PyArray1::from_slice(py, &self.game.policy())
    }

    /// The action that a built-in bot would take. It searches up to so many `positions`.
    #[pyo3(signature = (level, *, positions = 10_000))]
    fn bot_action(&mut self, py: Python, level: &str, positions: u64) -> PyResult<usize> {
        let (level, Self { game, rng }) = (parse(level)?, self);
        Ok(py.detach(|| game.ask(level, positions, rng)?.index(game.turn)).ok_or(IllegalAction::Over)?)
    }

    /// The board as text, with only what that side knows.
    #[pyo3(signature = (side = None))]
    fn render(&mut self, side: Option<&str>) -> PyResult<String> {
        let (result, turn) = (self.game.result, self.game.turn);
        let seen = self.game.seen(self.side_or_turn(side)?);
        Ok(match result {
            Some(result) => format!("{seen}Result: {result}"),
            None => format!("{seen}To act: {turn}, after ply {}", seen.ply()),
        })
    }

    /// The game so far as a record, with these names for the players.
    #[pyo3(signature = (red = "red", blue = "blue"))]
    fn record(&self, red: &str, blue: &str) -> PyResult<PyRecord> {
        let record = self.game.record(BySide { red, blue }.map(str::to_owned));
        let record = record.ok_or_else(|| invalid("A game has no record until both setups are complete."))?;
        Ok(PyRecord { record: record.map_err(invalid)?, source: None })
    }

    fn __copy__(&self) -> Self {
        self.clone()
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
