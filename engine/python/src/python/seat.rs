//! One side of a game on a server, for `online.py`.

use pyo3::{prelude::*, types::PyDict};
use serde_json::json;
use stratego_engine::{Observation, Rules, Setup, Square, Squares};

use super::convert::{self, Object, from_python, invalid, parse, to_python};
use crate::{
    remote::Moved,
    seat::{Decision, Seat},
};

#[pyclass(name = "Seat", module = "stratego_engine._native")]
pub struct PySeat {
    seat: Seat,
    seen: Observation,
}

#[pymethods]
impl PySeat {
    /// A side that has yet to set up.
    #[new]
    fn new(rules: &Object, side: &str) -> PyResult<Self> {
        let rules: Rules = from_python(rules, "rules")?;
        rules.check().map_err(invalid)?;
        let (side, draft) = (parse(side)?, Setup::default());
        Ok(Self {
            seen: Observation::new(rules, side, &draft, Squares::EMPTY),
            seat: Seat::placing(&rules, side, draft),
        })
    }

    /// Begins play, from the side's own setup and the squares of the opponent's.
    fn start(&mut self, own: &Object, opponent: &Object) -> PyResult<()> {
        let (own, opponent): (Setup, Vec<Square>) = (from_python(own, "own")?, from_python(opponent, "opponent")?);
        let (rules, side, opponent) = (*self.seen.rules(), self.seen.side(), opponent.into_iter().collect());
        *self = Self {
            seat: Seat::playing(&rules, side, &own, opponent),
            seen: Observation::new(rules, side, &own, opponent),
        };
        Ok(())
    }

    /// Takes note of a `moved` event.
    fn note(&mut self, event: &Object) -> PyResult<()> {
        from_python::<Moved>(event, "event")?.tell(&mut self.seen, &mut self.seat.sight);
        Ok(())
    }

    #[getter]
    fn is_to_move(&self) -> bool {
        self.seat.draft().is_none() && self.seen.legal_moves().is_some()
    }

    fn observe<'py>(&mut self, py: Python<'py>, history: bool) -> PyResult<Bound<'py, PyDict>> {
        if let Some(draft) = self.seat.draft() {
            self.seen = Observation::new(*self.seen.rules(), self.seen.side(), draft, Squares::EMPTY);
        }
        convert::observation(py, history, |rows| {
            self.seat.write(self.seen.with_stand_ins(), true, Some(&self.seen), rows)
        })
    }

    /// Takes an action. Once the actions make a setup or a ply, it gives the body of that request.
    fn take<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Option<Object<'py>>> {
        let (ply, position) = (self.seen.ply(), self.seen.with_stand_ins());
        let body = self.seat.take(position, self.seat.check(position, action)?).map(|decision| match decision {
            Decision::Setup(setup) => json!({"pieces": setup}),
            Decision::Ply(mv, rescue) => json!({"from": mv.from, "to": mv.to, "rescue": rescue, "after_ply": ply}),
        });
        body.map(|body| to_python(py, &body)).transpose()
    }
}
