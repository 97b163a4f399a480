//! The files of records that commands are given.

use std::{
    fs::File,
    io::Seek,
    path::{Path, PathBuf},
};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use stratego_engine::{
    Record,
    archive::{Bounds, Member, files_under, read_head, unpack},
};

pub(super) fn read_record(path: &Path) -> anyhow::Result<Record> {
    let read = || anyhow::Ok(Record::read(&read_head(File::open(path)?)?)?);
    read().with_context(|| path.display().to_string())
}

/// A record, or why it cannot be had, and its name for people.
pub(super) struct Found {
    pub(super) name: String,
    /// Its name in its archive, or else from the folder that was given.
    pub(super) title: String,
    pub(super) bytes: Result<Vec<u8>, String>,
}

/// Calls `take` for each record in these files, folders and archives. The bar counts their bytes.
pub(super) fn each_record(
    paths: &[PathBuf],
    bar: &ProgressBar,
    take: &mut dyn FnMut(Found) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let files: Vec<_> = paths.iter().flat_map(|given| files_under(given).map(move |file| (given, file))).collect();
    let sizes: Vec<_> = files.iter().map(|(_, (path, _))| path.metadata().map_or(0, |it| it.len())).collect();
    bar.set_length(sizes.iter().sum());
    for ((given, (path, fault)), size) in files.into_iter().zip(sizes) {
        let (shown, before, mut outcome) = (path.display().to_string(), bar.position(), Ok(()));
        let short =
            given.parent().and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(&path).display().to_string();
        let opened = fault.map_or_else(|| File::open(&path), Err).map_err(|error| error.to_string());
        let unpacked = opened.and_then(|file| {
            let mut each = |member: Member| {
                bar.set_position(before + (&file).stream_position().unwrap_or(0).min(size));
                let name = member.place().map_or(shown.clone(), |name| format!("{shown}/{name}"));
                let title = member.file.unwrap_or_else(|| short.clone())
                    + &member.line.map(|number| format!(", line {number}")).unwrap_or_default();
                outcome = take(Found { name, title, bytes: member.bytes.map_err(|error| error.to_string()) });
                outcome.is_ok()
            };
            unpack(&file, Bounds::NONE, &|_| true, &mut each).map_err(|error| error.to_string())
        });
        outcome?;
        if let Err(cause) = unpacked {
            take(Found { name: shown, title: short, bytes: Err(cause) })?;
        }
        bar.set_position(before + size);
    }
    bar.finish_and_clear();
    Ok(())
}

/// For [`each_record`]. It draws on standard error, and only if that is a terminal.
pub(super) fn reading_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left {msg}");
    ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
