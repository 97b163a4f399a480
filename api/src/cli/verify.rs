//! `stratego verify`: checks records in files, folders and zip archives.

use std::{
    fs::File,
    io::{self, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use stratego_engine::{Record, printable};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::{progress_bar, read_record};

#[derive(Args)]
pub struct Verify {
    /// Records (our JSON, Gravon XML, UCC logs), zip archives of them, or folders of either
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

struct Tally {
    bar: ProgressBar,
    good: u64,
    bad: u64,
    plies: u64,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let began = Instant::now();
        let files: Vec<_> = self.paths.iter().flat_map(|path| files_under(path)).collect();
        let mut tally = Tally { bar: progress_bar(files.len() as u64), good: 0, bad: 0, plies: 0 };
        for file in files {
            match file {
                Ok(path) if is_zip(&path) => tally.check_archive(&path)?,
                Ok(path) => {
                    tally.count(&path.display(), File::open(&path).map_err(Into::into).and_then(read_record))?
                }
                Err((path, error)) => tally.count(&path.display(), Err(error.into()))?,
            }
        }
        tally.bar.finish_and_clear();
        let (Tally { good, bad, plies, .. }, seconds) = (tally, began.elapsed().as_secs_f64());
        anyhow::ensure!(good + bad > 0, "There are no files to check.");
        let [files, valid, invalid, rate, plies] =
            [good + bad, good, bad, (plies as f64 / seconds) as u64, plies].map(HumanCount);
        writeln!(
            io::stdout(),
            "{valid} of {files} files are valid, {invalid} not: {plies} plies in {seconds:.2} s, {rate} plies a second"
        )?;
        Ok(if bad == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

impl Tally {
    fn count(&mut self, name: &dyn std::fmt::Display, read: anyhow::Result<Record>) -> io::Result<()> {
        self.bar.inc(1);
        match read {
            Ok(record) => (self.good, self.plies) = (self.good + 1, self.plies + record.moves().len() as u64),
            Err(cause) => {
                self.bad += 1;
                self.bar.suspend(|| writeln!(io::stdout(), "{}", printable(&format!("{name}: {cause}"))))?;
            }
        }
        Ok(())
    }

    /// Nothing is unpacked to disk, and no member is read past the size of a record.
    fn check_archive(&mut self, path: &Path) -> io::Result<()> {
        let mut archive =
            match File::open(path).map_err(Into::into).and_then(|file| ZipArchive::new(BufReader::new(file))) {
                Ok(archive) => archive,
                Err(error) => return self.count(&path.display(), Err(error.into())),
            };
        self.bar.inc_length(archive.len() as u64);
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            if name.ends_with('/') || name.split('/').any(is_hidden) {
                self.bar.inc(1);
            } else {
                let read = archive.by_index(index).map_err(Into::into).and_then(read_record);
                self.count(&format_args!("{}/{name}", path.display()), read)?;
            }
        }
        self.bar.inc(1);
        Ok(())
    }
}

/// In a folder, only ordinary files: reading a pipe could take for ever.
fn files_under(path: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, io::Error)>> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy()));
    visible.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() || entry.depth() == 0 && !entry.file_type().is_dir() => {
            Some(Ok(entry.into_path()))
        }
        Ok(_) => None,
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            Some(Err((place, error.into_io_error().unwrap_or_else(|| io::Error::other("the link leads in a circle")))))
        }
    })
}

/// What file managers and version control leave behind.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".." || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

fn is_zip(path: &Path) -> bool {
    let mut magic = [0; 4];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && matches!(&magic, b"PK\x03\x04" | b"PK\x05\x06")
}
