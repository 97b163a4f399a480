//! `stratego import`: sends records to a server. It repacks them in small archives, so no limit on one archive applies.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, ensure};
use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use stratego_engine::{Visibility, archive::is_hidden, printable};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    client::Client,
    files::{each_record, reading_bar},
};
use crate::records::archives::{ArchiveLine, Fate};

/// Batches are large enough to stay within the rate limit, and small enough to keep the progress bar moving.
const BATCH_RECORDS: usize = 500;
const BATCH_BYTES: usize = 4 << 20;

#[derive(Args)]
pub struct Import {
    /// Records (our JSON, Gravon XML, UCC logs), archives of them (zip, tar, NDJSON), or folders of either
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The server's address
    #[arg(long, default_value = "http://127.0.0.1:8080", value_name = "URL")]
    server: String,

    /// A token of the account that imports, best one from POST /me/tokens
    #[arg(long, env = "STRATEGO_TOKEN", hide_env_values = true)]
    token: String,

    /// Who may see the games: public, unlisted or private. By default new ones are unlisted
    #[arg(long)]
    visibility: Option<Visibility>,

    /// Replace an earlier import of the same moves if its names, result, rules or visibility differ
    #[arg(long)]
    replace: bool,
}

struct Sender {
    client: Client,
    path: String,
    bar: ProgressBar,
    /// Each record's name for people, its title, and its bytes.
    batch: Vec<(String, String, Vec<u8>)>,
    /// In the order of `Fate`.
    counts: [u64; 4],
    /// How many duplicates differ from the earlier import.
    differing: u64,
}

impl Import {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let (client, bar) = (Client::new(&self.server, &self.token)?, reading_bar());
        let visibility = self.visibility.map_or("", Visibility::name);
        let path = format!("imports/archive?visibility={visibility}&replace={}", self.replace);
        let mut sender = Sender { client, path, bar: bar.clone(), batch: Vec::new(), counts: [0; 4], differing: 0 };
        let sent = each_record(&self.paths, &bar, &mut |found| match found.bytes {
            Ok(bytes) => sender.add(found.name, found.title, bytes),
            Err(cause) => sender.count(&found.name, Fate::Refused, Some(cause)),
        });
        let sent = sent.and_then(|()| sender.send());
        bar.finish_and_clear();
        let [imported, duplicates, refused, replaced] = sender.counts.map(HumanCount);
        if sender.counts != [0; 4] {
            let replaced = if self.replace { format!(", replaced: {replaced}") } else { String::new() };
            writeln!(io::stdout(), "Imported: {imported}, there already: {duplicates}, refused: {refused}{replaced}")?;
        }
        if sender.differing > 0 && !self.replace {
            writeln!(
                io::stdout(),
                "Of those that were there, {} differ. With --replace, a record takes the place of what an earlier run has imported.",
                HumanCount(sender.differing)
            )?;
        }
        sent.context("The import has stopped, and goes on from here if you run it again")?;
        ensure!(sender.counts != [0; 4], "There are no files to import.");
        Ok(if refused.0 == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

impl Sender {
    fn add(&mut self, name: String, title: String, bytes: Vec<u8>) -> anyhow::Result<()> {
        // The server would pass over a file that looks hidden, and no two in a zip can have one name.
        let parts = title.split(['/', '\\']).filter(|part| !part.is_empty() && !is_hidden(part) && *part != ".");
        let title = Some(parts.collect::<Vec<_>>().join("/")).filter(|it| !it.is_empty()).unwrap_or("record".into());
        let size: usize = self.batch.iter().map(|(.., bytes)| bytes.len()).sum();
        if self.batch.len() == BATCH_RECORDS || size >= BATCH_BYTES || self.batch.iter().any(|it| it.1 == title) {
            self.send()?;
        }
        self.batch.push((name, title, bytes));
        Ok(())
    }

    fn send(&mut self) -> anyhow::Result<()> {
        let (batch, mut archive) = (std::mem::take(&mut self.batch), ZipWriter::new(io::Cursor::new(Vec::new())));
        if batch.is_empty() {
            return Ok(());
        }
        for (_, title, bytes) in &batch {
            archive.start_file(title, SimpleFileOptions::default().compression_level(Some(1)))?;
            archive.write_all(bytes)?;
        }
        let mut lines = self.client.upload::<ArchiveLine>(&self.path, &archive.finish()?.into_inner())?;
        for (name, ..) in &batch {
            let line = lines.next().context("The server's answer has broken off.")??;
            ensure!(line.file.is_some(), "{}", line.detail.unwrap_or_default());
            self.count(name, line.status, line.detail)?;
        }
        // The server takes the next archive only when it has ended this one.
        lines.next().transpose()?;
        Ok(())
    }

    fn count(&mut self, name: &str, fate: Fate, detail: Option<String>) -> anyhow::Result<()> {
        self.counts[fate as usize] += 1;
        self.differing += u64::from(fate == Fate::Duplicate && detail.is_some());
        self.bar.set_message(format!("({} imported)", HumanCount(self.counts[0])));
        let Some(cause) = detail else { return Ok(()) };
        Ok(self.bar.suspend(|| writeln!(io::stdout(), "{}", printable(&format!("{name}: {cause}"))))?)
    }
}
