//! Arguments and answers. Rules and setups go by way of JSON, so they are written as in the server's API.

use std::{fmt::Display, str::FromStr};

use numpy::{PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
    types::{IntoPyDict, PyBytes, PyDict},
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    action::ACTIONS,
    rows::{Column, Form, Rows},
    search::Ranks,
    seat::IllegalAction,
    threads::Threads,
};

const MOST_THREADS: i64 = 1_024;
/// Begins a pickle.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " ");

/// What `__reduce__` gives: a function, and the state from which it makes the object again.
pub type Pickled<'py> = (Object<'py>, (Bound<'py, PyBytes>,));
pub type Object<'py> = Bound<'py, PyAny>;

impl From<IllegalAction> for PyErr {
    fn from(cause: IllegalAction) -> Self {
        super::IllegalAction::new_err(cause.to_string())
    }
}

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(invalid)
}

/// `name` is the argument's.
pub fn from_python<T: DeserializeOwned>(object: &Object, name: &str) -> PyResult<T> {
    // NumPy's numbers and arrays have this method.
    let plain = object.py().import("operator")?.call_method1("methodcaller", ("tolist",))?;
    let options = [("default", plain)].into_py_dict(object.py())?;
    let text = object.py().import("json")?.call_method("dumps", (object,), Some(&options));
    let text = text.map_err(|_| invalid(format_args!("`{name}` may hold only dictionaries, lists, text and numbers.")));
    let text: String = text?.extract()?;
    // By way of a `Value`, so that an error names no line in a text that the caller has never seen.
    let value = serde_json::from_str(&text).and_then(serde_json::from_value);
    value.map_err(|error| invalid(format_args!("In `{name}`: {error}")))
}

pub fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Object<'py>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(value).map_err(invalid)?,))
}

/// The object's class must have the method `_unpickle`.
pub fn pickled<'py>(object: &Object<'py>, state: &impl Serialize) -> PyResult<Pickled<'py>> {
    let state = PyBytes::new(object.py(), &[VERSION.as_bytes(), &serde_json::to_vec(state).map_err(invalid)?].concat());
    Ok((object.get_type().getattr("_unpickle")?, (state,)))
}

pub fn unpickled<T: DeserializeOwned>(state: &[u8]) -> PyResult<T> {
    let state = state.strip_prefix(VERSION.as_bytes());
    let state =
        state.ok_or_else(|| invalid(format_args!("The pickle is not from version {VERSION}of this package.")))?;
    serde_json::from_slice(state).map_err(|error| invalid(format_args!("The pickle cannot be read: {error}")))
}

pub fn count(given: i64, name: &str, most: i64) -> PyResult<usize> {
    let count = usize::try_from(given).ok().filter(|_| (1..=most).contains(&given));
    count.ok_or_else(|| invalid(format_args!("`{name}` is 1 to {most}, not {given}.")))
}

/// One for each core, unless their number is given.
pub fn threads(given: Option<i64>) -> PyResult<Threads> {
    let count = given.map_or(Ok(0), |given| count(given, "threads", MOST_THREADS))?;
    Threads::try_from(count).map_err(|error| PyOSError::new_err(error.to_string()))
}

/// Boards of ranks, from integers in this shape.
pub fn ranks(given: &Object, shape: &[usize]) -> PyResult<Vec<Ranks>> {
    let array = given.py().import("numpy")?.call_method1("asarray", (given,))?;
    let kind: char = array.getattr("dtype")?.getattr("kind")?.extract()?;
    if !matches!(kind, 'i' | 'u') || array.getattr("shape")?.extract::<Vec<usize>>()? != shape {
        return Err(invalid(format_args!("`ranks` must be integers, of shape {shape:?}.")));
    }
    let ranks = array.call_method1("astype", ("int64", "C"))?.cast_into::<PyArrayDyn<i64>>()?.to_vec()?;
    Ok(ranks.as_chunks().0.to_vec())
}

/// The operating system's choice, unless one is given.
pub fn seed(py: Python, given: Option<&Object>) -> PyResult<u64> {
    match given {
        Some(seed) => seed.extract().map_err(|_| invalid("`seed` is a whole number from 0 to 2**64 - 1, or None.")),
        None => py.import("secrets")?.call_method1("randbits", (64,))?.extract(),
    }
}

/// Guesses must not follow the numbers that made the game, or its own seed would guess the hidden setup.
pub fn guessing_seed(py: Python, given: Option<&Object>) -> PyResult<Option<u64>> {
    given.map(|given| Ok(seed(py, Some(given))? ^ u64::from_be_bytes(*b"guessing"))).transpose()
}

/// What a policy is given, in new arrays.
pub fn observation<'py>(py: Python<'py>, history: bool, write: impl FnOnce(&mut Rows)) -> PyResult<Bound<'py, PyDict>> {
    let count = if history { Form::History } else { Form::Planes }.planes();
    let (mut planes, mut mask, observation) = (vec![[0; 100]; count], [0; ACTIONS], PyDict::new(py));
    write(&mut Rows::Planes { planes: Column::new(&mut planes, count), masks: Column::new(&mut mask, ACTIONS) });
    observation.set_item("observation", PyArray1::from_slice(py, planes.as_flattened()).reshape([count, 10, 10])?)?;
    observation.set_item("action_mask", PyArray1::from_slice(py, &mask))?;
    Ok(observation)
}
