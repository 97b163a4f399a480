//! The files in a folder.

use std::{
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::member::is_hidden;

/// The files under `path` that are not hidden, by name, each with its error, if any. A file gives itself. Special files
/// in a folder are skipped, since reading a pipe could block.
pub fn files_under(path: &Path) -> impl Iterator<Item = (PathBuf, Option<io::Error>)> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy()));
    visible.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() || entry.depth() == 0 && !entry.file_type().is_dir() => {
            Some((entry.into_path(), None))
        }
        Ok(_) => None,
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            Some((place, error.into_io_error().or_else(|| Some(io::Error::other("the link leads in a circle")))))
        }
    })
}
