//! NumPy arrays that are written in place. They are kept in a dictionary, by name.

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::{prelude::*, types::PyDict};

use super::convert::invalid;
use crate::{
    action::ACTIONS,
    planes::STATE,
    rows::{Column, Form, Rows},
};

/// Arrays of so many rows.
pub struct Arrays<'py> {
    pub named: Bound<'py, PyDict>,
    rows: usize,
    /// Whether each is made here, and not found there.
    are_new: bool,
}

pub struct Array<'py, T: Element> {
    values: PyReadwriteArrayDyn<'py, T>,
    width: usize,
}

pub enum Positions<'py> {
    Planes(Array<'py, u8>, Array<'py, i8>),
    Compact(Array<'py, u8>, Array<'py, i16>),
}

pub fn form(history: bool, compact: bool) -> PyResult<Form> {
    match (history, compact) {
        (true, true) => Err(invalid("The compact form has no history: choose `history` or `compact`.")),
        (true, false) => Ok(Form::History),
        (false, true) => Ok(Form::Compact),
        (false, false) => Ok(Form::Planes),
    }
}

impl<'py> Arrays<'py> {
    pub fn new(py: Python<'py>, rows: usize) -> Self {
        Self { named: PyDict::new(py), rows, are_new: true }
    }

    pub fn given(named: Bound<'py, PyDict>, rows: usize) -> Self {
        Self { named, rows, are_new: false }
    }

    /// The caller may have put another array there, so it is checked each time.
    pub fn get<T: Element>(&self, name: &str, row: &[usize]) -> PyResult<Array<'py, T>> {
        let (py, shape) = (self.named.py(), [&[self.rows], row].concat());
        if self.are_new {
            // By way of Python, which raises `MemoryError` where the crate would panic.
            self.named.set_item(name, py.import("numpy")?.call_method1("zeros", (&shape, T::get_dtype(py)))?)?;
        }
        let array = self.named.get_item(name)?.and_then(|array| array.cast_into::<PyArrayDyn<T>>().ok());
        let array = array.filter(|array| array.shape() == shape && array.is_c_contiguous());
        let values = array.and_then(|array| array.try_readwrite().ok()).ok_or_else(|| {
            let dtype = T::get_dtype(py);
            invalid(format_args!(
                "`{name}` must be a writable C-contiguous {dtype} array of its own, of shape {shape:?}."
            ))
        })?;
        Ok(Array { values, width: row.iter().product() })
    }

    pub fn positions(&self, form: Form, most_legal: usize) -> PyResult<Positions<'py>> {
        Ok(match form {
            Form::Compact => Positions::Compact(self.get("states", &[STATE])?, self.get("legal", &[most_legal])?),
            _ => Positions::Planes(self.get("observations", &[form.planes(), 10, 10])?, self.get("masks", &[ACTIONS])?),
        })
    }
}

impl<T: Element> Array<'_, T> {
    pub fn column(&mut self) -> PyResult<Column<'_, T>> {
        Ok(Column::new(self.values.as_slice_mut()?, self.width))
    }

    fn chunks<const N: usize>(&mut self) -> PyResult<Column<'_, [T; N]>> {
        Ok(Column::new(self.values.as_slice_mut()?.as_chunks_mut().0, self.width / N))
    }
}

impl Positions<'_> {
    pub fn rows(&mut self) -> PyResult<Rows<'_>> {
        Ok(match self {
            Self::Planes(planes, masks) => Rows::Planes { planes: planes.chunks()?, masks: masks.column()? },
            Self::Compact(states, legal) => Rows::Compact { states: states.chunks()?, legal: legal.column()? },
        })
    }
}
