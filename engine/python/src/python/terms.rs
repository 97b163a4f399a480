//! The settings of an environment or a batch. A pool of setups takes long to read, so they are read only once.

use std::{error::Error, sync::Arc};

use pyo3::{prelude::*, types::PyType};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;
use stratego_engine::{BySide, Rules, Ruleset, Setup, Side};

use super::{
    classes::PyGame,
    convert::{self, Object, Pickled, from_python, invalid, parse},
};
use crate::terms::{Source, Terms};

#[pyclass(name = "Terms", module = "stratego_engine._native", frozen)]
pub struct PyTerms(pub Arc<Terms>);

#[pymethods]
impl PyTerms {
    #[new]
    #[pyo3(signature = (ruleset, rules, setups, opponent = None, positions = 0))]
    pub fn new(
        ruleset: &str,
        rules: Option<&Object>,
        setups: Option<&Object>,
        opponent: Option<&str>,
        positions: u64,
    ) -> PyResult<Self> {
        let ruleset: Ruleset = parse(ruleset)?;
        if !Ruleset::PLAYABLE.contains(&ruleset) {
            return Err(invalid(format_args!("The ruleset {ruleset} is only for recorded games.")));
        }
        let overrides = rules.map(|overrides| from_python(overrides, "rules")).transpose()?;
        let rules = ruleset.rules().with(overrides.unwrap_or_default()).map_err(invalid)?;
        let (sources, opponent) = (sources(setups, &rules)?, opponent.map(parse).transpose()?);
        Ok(Self(Arc::new(Terms { ruleset, rules, sources, opponent, positions })))
    }

    /// A new game, up to the first turn of `side`.
    pub fn start(&self, py: Python, seed: Option<&Object>, side: &str) -> PyResult<PyGame> {
        let (mut rng, side) = (Xoshiro256PlusPlus::seed_from_u64(convert::seed(py, seed)?), parse::<Side>(side)?);
        Ok(PyGame { game: py.detach(|| self.0.start(side.opponent(), &mut rng)), rng })
    }

    /// Lets the opponent play, up to the next turn of `side`.
    fn reply(&self, py: Python, game: &mut PyGame, seed: u64, side: &str) -> PyResult<()> {
        let (game, mut rng, side) = (&mut game.game, Xoshiro256PlusPlus::seed_from_u64(seed), parse::<Side>(side)?);
        py.detach(|| self.0.let_bot_reply(game, side.opponent(), &mut rng));
        Ok(())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object) -> Self {
        Self(self.0.clone())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Pickled<'py>> {
        convert::pickled(this, &this.get().0)
    }

    #[classmethod]
    fn _unpickle(_: &Bound<PyType>, state: &[u8]) -> PyResult<Self> {
        convert::unpickled(state).map(Self)
    }
}

/// One source for both sides, or a dictionary with one for each. The default is `fill`.
fn sources(setups: Option<&Object>, rules: &Rules) -> PyResult<BySide<Source>> {
    let setups = setups.map_or(Ok("fill".into()), |setups| from_python::<Value>(setups, "setups"))?;
    let is_side = |key: &String| Side::BOTH.iter().any(|side| side.name() == key);
    let by_side = setups.as_object().filter(|object| object.keys().any(is_side));
    if let Some(key) = by_side.and_then(|object| object.keys().find(|key| !is_side(key))) {
        return Err(invalid(format_args!("In `setups`: {key:?} is neither \"red\" nor \"blue\".")));
    }
    let of = |side: Side| {
        let value = by_side.map_or(Some(&setups), |object| object.get(side.name()));
        let source = value.map_or(Ok(Source::Fill), |value| source(value, rules, side));
        source.map_err(|cause| invalid(format_args!("In the setup of {side}: {cause}")))
    };
    Ok(BySide { red: of(Side::Red)?, blue: of(Side::Blue)? })
}

fn source(value: &Value, rules: &Rules, side: Side) -> Result<Source, Box<dyn Error>> {
    Ok(match value {
        Value::String(word) if word == "fill" => Source::Fill,
        Value::String(word) if word == "agent" => Source::Agent,
        Value::String(word) => {
            Source::Bot(word.parse().map_err(|cause| format!("{cause} Or give \"fill\" or \"agent\"."))?)
        }
        Value::Array(pool) if pool.first().is_some_and(|first| !first.is_string()) => {
            let member =
                |(index, it)| setup(it, rules, side).map_err(|cause| format!("At {index} in the pool: {cause}"));
            Source::Pool(pool.iter().enumerate().map(member).collect::<Result<_, _>>()?)
        }
        _ => Source::Pool(vec![setup(value, rules, side)?]),
    })
}

fn setup(value: &Value, rules: &Rules, side: Side) -> Result<Setup, Box<dyn Error>> {
    let setup = match value {
        Value::Array(_) => {
            Setup::from_rows(&serde_json::from_value::<Vec<String>>(value.clone())?, side, Some(rules.army))?
        }
        Value::Object(_) => {
            let setup: Setup = serde_json::from_value(value.clone())?;
            // A record's setup of either side serves for both.
            let turn = if setup.check_complete(rules, side.opponent()).is_ok() { Side::Blue } else { Side::Red };
            setup.pieces().map(|(square, rank)| (square.seen_by(turn), rank)).collect()
        }
        _ => return Err("A setup is four rows, or a dictionary of squares and their ranks.".into()),
    };
    setup.check_complete(rules, side)?;
    Ok(setup)
}
