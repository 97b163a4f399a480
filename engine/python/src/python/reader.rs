//! The records in files, folders and archives, one after the other.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        mpsc::{Receiver, sync_channel},
    },
    thread,
};

use pyo3::prelude::*;
use stratego_engine::{
    Record,
    archive::{Bounds, Member, files_under, unpack},
};

use super::{InvalidRecord, classes::PyRecord, convert};

const READ_AHEAD: usize = 64;

/// Where a record is, and the record or why it is none.
type Found = (String, Result<Record, String>);

/// A thread unpacks ahead and others parse, until this is dropped. A bad record raises `InvalidRecord`, and the next call
/// goes on.
#[pyclass(module = "stratego_engine._native", frozen)]
pub struct Reader(Mutex<Receiver<Receiver<Found>>>);

#[pymethods]
impl Reader {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        let ((sender, receiver), threads) = (sync_channel(READ_AHEAD), convert::threads(None)?);
        let parse = move |source, member: Result<Member, String>| {
            let (parsed, promise) = sync_channel(1);
            threads.spawn(move || drop(parsed.send((source, member.and_then(|member| member.record())))));
            sender.send(promise).is_ok()
        };
        thread::Builder::new().spawn(move || read(&path, &parse))?;
        Ok(Self(Mutex::new(receiver)))
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<PyRecord>> {
        match py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).recv().ok()?.recv().ok()) {
            Some((source, Ok(record))) => Ok(Some(PyRecord { record, source: Some(source) })),
            Some((source, Err(cause))) => Err(InvalidRecord::new_err(format!("{source}: {cause}"))),
            None => Ok(None),
        }
    }
}

/// Gives each record to `take` with where it is, until that answers false.
fn read(path: &Path, take: &dyn Fn(String, Result<Member, String>) -> bool) {
    for (path, fault) in files_under(path) {
        let mut each = |member: Member| {
            let file = member.file.as_ref().map(|name| format!("/{name}")).unwrap_or_default();
            let line = member.line.map(|number| format!(":{number}")).unwrap_or_default();
            take(format!("{}{file}{line}", path.display()), Ok(member))
        };
        let opened =
            fault.map_or_else(|| File::open(&path), Err).map_err(|error| format!("It cannot be read: {error}"));
        let unpacked =
            opened.and_then(|file| unpack(file, Bounds::NONE, &|_| true, &mut each).map_err(|it| it.to_string()));
        if unpacked.is_err_and(|cause| !take(path.display().to_string(), Err(cause))) {
            return;
        }
    }
}
