//! Records as arrays, for `records.py`.

use pyo3::{prelude::*, types::PyDict};

use super::{
    arrays::{Arrays, form},
    classes::PyRecord,
    convert::{self, Object, invalid},
};
use crate::{
    action::{ACTIONS, most_legal},
    batch::generators,
    planes::STATE,
    rows::Form,
    samples::{Samples, Selection},
};

/// Of a position's rows in the small arrays.
const OTHER_BYTES: usize = 121;

#[pyfunction]
pub fn samples<'py>(
    py: Python<'py>,
    records: Vec<Bound<'py, PyRecord>>,
    share: f64,
    seed: Option<&Object>,
    history: bool,
    compact: bool,
    max_bytes: u64,
) -> PyResult<Bound<'py, PyDict>> {
    if !(0.0..=1.0).contains(&share) {
        return Err(invalid(format_args!("`share` is from 0 to 1, not {share}.")));
    }
    let (form, threads) = (form(history, compact)?, convert::threads(None)?);
    let selections = records.iter().zip(generators(convert::seed(py, seed)?));
    let selections: Vec<_> = selections.map(|(it, rng)| Selection { record: &it.get().record, share, rng }).collect();
    let counts = py.detach(|| threads.map(selections.iter(), Selection::count));

    let most_legal = selections.iter().map(|it| most_legal(it.record.rules(), false)).max().unwrap_or(1);
    let row = if form == Form::Compact { STATE + 2 * most_legal } else { 100 * form.planes() + ACTIONS };
    let total: usize = counts.iter().sum();
    let bytes = total as u64 * (row + OTHER_BYTES) as u64;
    if bytes > max_bytes {
        let fits = (990.0 * share * max_bytes as f64 / bytes as f64).floor() / 1000.0;
        return Err(invalid(format_args!(
            "{total} positions would take {bytes} bytes, and `max_bytes` is {max_bytes}. A `share` of {fits} would fit, \
             and the `compact` form takes less."
        )));
    }

    let arrays = Arrays::new(py, total);
    let (mut positions, mut actions) = (arrays.positions(form, most_legal)?, arrays.get("actions", &[])?);
    let (mut true_ranks, mut results) = (arrays.get("true_ranks", &[10, 10])?, arrays.get("results", &[])?);
    let (mut sides, mut plies) = (arrays.get("sides", &[])?, arrays.get("plies", &[])?);
    let mut games = arrays.get::<i32>("games", &[])?;
    let mut games = games.column()?;
    (0..).zip(&counts).for_each(|(game, &count)| (0..count).for_each(|_| games.push(game)));
    let mut out = Samples {
        rows: positions.rows()?,
        actions: actions.column()?,
        true_ranks: true_ranks.column()?,
        results: results.column()?,
        sides: sides.column()?,
        plies: plies.column()?,
    };
    let parts = selections.iter().zip(counts).map(|(selection, count)| (selection, out.take(count)));
    py.detach(|| threads.map(parts, |(selection, out)| selection.write(out)));
    Ok(arrays.named.clone())
}
