//! Finds the records in a zip, a tar, NDJSON or a folder. Nothing is written to disk, so a name in an archive is only
//! a label.

mod compression;
mod folders;
mod lines;
mod member;
mod meter;
mod unpack;

pub use folders::files_under;
pub use member::{ArchiveError, Member, is_hidden, read_head};
pub use meter::{Bounds, GoOn};
pub use unpack::unpack;
