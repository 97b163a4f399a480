//! Keeps the unpacking of an archive within bounds, whatever its headers claim.

use std::{
    cell::Cell,
    io::{self, Read},
    time::{Duration, Instant},
};

use super::member::ArchiveError;

/// Folders, hidden files and blank lines are no records, but take time too.
const ENTRIES_FOR_A_RECORD: usize = 4;

/// How much one archive may hold.
#[derive(Clone, Copy)]
pub struct Bounds {
    records: usize,
    unpacked: u64,
}

impl Bounds {
    /// What a server takes.
    pub const UPLOAD: Self = Self { records: 50_000, unpacked: 1 << 30 };
    /// No bounds, for local files.
    pub const NONE: Self = Self { records: usize::MAX, unpacked: u64::MAX };
}

/// Is told how long each read has taken, and says whether to go on.
pub type GoOn<'a> = &'a dyn Fn(Duration) -> bool;

pub(super) struct Meter<'a> {
    bounds: Bounds,
    go_on: GoOn<'a>,
    records: Cell<usize>,
    entries: Cell<usize>,
    unpacked: Cell<u64>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(bounds: Bounds, go_on: GoOn<'a>) -> Self {
        Self { bounds, go_on, records: Cell::new(0), entries: Cell::new(0), unpacked: Cell::new(0) }
    }

    pub(super) fn count_record(&self) -> Result<(), ArchiveError> {
        self.count(&self.records, self.bounds.records)
    }

    pub(super) fn count_entry(&self) -> Result<(), ArchiveError> {
        self.count(&self.entries, self.bounds.records.saturating_mul(ENTRIES_FOR_A_RECORD))
    }

    fn count(&self, counted: &Cell<usize>, most: usize) -> Result<(), ArchiveError> {
        counted.update(|count| count + 1);
        if counted.get() > most { Err(ArchiveError::TooMany(self.bounds.records)) } else { Ok(()) }
    }

    pub(super) fn add(&self, bytes: u64) {
        self.unpacked.update(|unpacked| unpacked.saturating_add(bytes));
    }

    /// Whether there is room for so many more bytes.
    pub(super) fn check(&self, more: u64) -> Result<(), ArchiveError> {
        let most = self.bounds.unpacked;
        if self.unpacked.get().saturating_add(more) > most { Err(ArchiveError::TooLarge(most)) } else { Ok(()) }
    }

    pub(super) fn counting<R: Read>(&self, source: R) -> Counting<'_, R> {
        Counting(source, self)
    }
}

pub(super) struct Counting<'a, R>(R, &'a Meter<'a>);

impl<R: Read> Read for Counting<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            self.1.check(0).map_err(io::Error::other)?;
            let (began, read) = (Instant::now(), self.0.read(buffer));
            match read {
                _ if !(self.1.go_on)(began.elapsed()) => return Err(io::Error::other(ArchiveError::Abandoned)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.inspect(|&read| self.1.add(read as u64)),
            }
        }
    }
}

/// A reader that fails when its allowance is used up. Unlike `Take`'s, the allowance can be renewed from outside.
pub(super) struct Allowed<'a, R>(R, &'a Cell<u64>);

impl<'a, R> Allowed<'a, R> {
    pub(super) fn new(source: R, allowance: &'a Cell<u64>) -> Self {
        Self(source, allowance)
    }
}

impl<R: Read> Read for Allowed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.get() == 0 {
            return Err(io::Error::other("its file names take too much room"));
        }
        self.0.read(buffer).inspect(|&read| self.1.update(|left| left.saturating_sub(read as u64)))
    }
}
