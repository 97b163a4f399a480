//! `stratego analyse`: judges the moves of a record, as a server would.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use indicatif::ProgressIterator;
use stratego_engine::bot::analysis::{ANALYSER, Agenda, Analysis};

use super::{files::read_record, progress_bar};

#[derive(Args)]
pub struct Analyse {
    /// A record: our JSON, Gravon XML or a UCC log
    file: PathBuf,
}

impl Analyse {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let record = read_record(&self.file)?;
        let (plies, bar) = (record.moves().len() as u16, progress_bar(record.moves().len() as u64));
        let agenda = Agenda::new(&record);
        let analysis = Analysis::new(ANALYSER.to_owned(), agenda.judged(0).progress_with(bar.clone()), plies);
        bar.finish_and_clear();
        writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&analysis)?)?;
        Ok(ExitCode::SUCCESS)
    }
}
