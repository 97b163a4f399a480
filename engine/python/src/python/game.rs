//! `Game`.

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, types::PyDict};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use stratego_engine::{BySide, Side};

use super::{
    classes::{PyGame, PyRecord},
    convert::{self, Object, invalid, parse, to_python},
};
use crate::{game::Game, seat::IllegalAction};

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
        let (ruleset, rules) = convert::rules(ruleset, rules)?;
        let sources = convert::sources(setups, &rules)?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(convert::seed(py, seed)?);
        let setups = BySide::from_fn(|side| sources[side].setup(&rules, side, &mut rng));
        Ok(Self { game: Game::new(ruleset, rules, setups), rng })
    }

    /// Every option in force.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, self.game.seen(Side::Red).rules())
    }

    /// The side that acts next. In a finished game, the one that would.
    #[getter]
    fn turn(&self) -> &'static str {
        self.game.turn.name()
    }

    /// The number of plies played.
    #[getter]
    fn ply(&self) -> u16 {
        self.game.seen(Side::Red).ply()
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
    #[pyo3(signature = (side = None))]
    fn observe<'py>(&self, py: Python<'py>, side: Option<&str>) -> PyResult<Bound<'py, PyDict>> {
        let side = self.side_or_turn(side)?;
        convert::observation(py, |planes, mask| self.game.write(side, planes, mask))
    }

    /// The rank of every piece, hidden or not, as that side sits: an index into `RANKS`, or -1.
    #[pyo3(signature = (side = None))]
    fn true_ranks<'py>(&self, py: Python<'py>, side: Option<&str>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        PyArray1::from_slice(py, &self.game.true_ranks(self.side_or_turn(side)?)).reshape([10, 10])
    }

    /// The action that a built-in bot would take. It searches up to so many `positions`.
    #[pyo3(signature = (level, *, positions = 10_000))]
    fn bot_action(&mut self, py: Python, level: &str, positions: u64) -> PyResult<usize> {
        let (level, Self { game, rng }) = (parse(level)?, self);
        Ok(py.detach(|| game.ask(level, positions, rng)?.index(game.turn)).ok_or(IllegalAction::Over)?)
    }

    /// The board as text, with only what that side knows.
    #[pyo3(signature = (side = None))]
    fn render(&self, side: Option<&str>) -> PyResult<String> {
        let seen = self.game.seen(self.side_or_turn(side)?);
        Ok(match self.game.result {
            Some(result) => format!("{seen}Result: {result}"),
            None => format!("{seen}To act: {}, after ply {}", self.game.turn, seen.ply()),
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
}
