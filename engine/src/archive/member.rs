//! What is found in an archive.

use std::io::{self, Read};

use crate::Record;

/// Why an archive, or one file in it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum ArchiveError {
    #[error("The archive unpacks to more than {} GiB: split it.", .0 >> 30)]
    TooLarge(u64),
    #[error("The archive has more than {0} records: split it.")]
    TooMany(usize),
    #[error("This is an archive within an archive: unpack it, or send it by itself.")]
    Nested,
    #[error("The archive is {0}, which is not supported: use zip, or tar with gzip, bzip2 or xz.")]
    Unsupported(&'static str),
    #[error("The file is compressed with {0}, which is not supported in a zip: pack it again with Deflate.")]
    UnsupportedInZip(&'static str),
    #[error("The file is protected by a password: pack it again without one.")]
    Encrypted,
    #[error("The archive is cut off or damaged: {0}.")]
    Damaged(#[from] io::Error),
    #[error("Nobody is reading the archive any more.")]
    Abandoned,
}

/// One record of an archive.
pub struct Member {
    /// Its file's name in the archive; `None` if the file was given by itself.
    pub file: Option<String>,
    /// Its line, if the file is NDJSON.
    pub line: Option<usize>,
    /// Of a record that is too large, only enough bytes are kept to tell that.
    pub bytes: Result<Vec<u8>, ArchiveError>,
}

impl Member {
    /// Where it is, for people; `None` if the file was no archive.
    pub fn place(&self) -> Option<String> {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => Some(format!("{file}, line {line}")),
            (None, Some(line)) => Some(format!("line {line}")),
            (file, None) => file.clone(),
        }
    }

    /// The record, or a sentence on why it is none.
    pub fn record(&self) -> Result<Record, String> {
        Record::read(self.bytes.as_ref().map_err(ToString::to_string)?).map_err(|invalid| invalid.to_string())
    }
}

/// Whether a file or folder is one that file managers and version control leave behind.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".." || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

/// Reads up to the size of the largest record and one byte more, which shows whether a record is too large.
pub fn read_head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Record::LARGEST as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
