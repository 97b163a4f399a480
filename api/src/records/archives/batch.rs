//! Storing one batch of an archive's records.

use std::collections::{HashMap, HashSet};

use stratego_engine::{Header, Timestamp, Visibility, archive::Member};
use uuid::Uuid;

use super::{
    differences::differences,
    line::{ArchiveLine, Differences, Fate, Part},
};
use crate::{
    accounts::Account,
    games::{
        CopiedPlies,
        imports::{self, Import},
    },
    records::{RecordError, RecordResult, Records, labels::title_of},
};

/// The most copies of a game that one record replaces. `POST /imports` can make any number.
const MOST_COPIES: usize = 10;

/// What an importer asks for.
#[derive(Clone, Copy)]
pub struct Wishes {
    /// `None` makes a new game unlisted, and leaves an earlier import as it is.
    pub visibility: Option<Visibility>,
    /// Whether a record takes the place of an earlier import from which it differs.
    pub replace: bool,
}

/// What lasts from one batch of an archive to the next.
pub(super) struct Progress {
    pub importer: Account,
    pub wishes: Wishes,
    /// The games that earlier records have stored or matched. They are not replaced, so of two records the first wins.
    pub settled: HashSet<Uuid>,
}

/// An import with the setups and moves of a record in the batch.
#[derive(Clone)]
struct Earlier {
    header: Header,
    title: Option<String>,
}

struct Batch<'a> {
    records: &'a Records,
    progress: &'a mut Progress,
    earlier: HashMap<Vec<u8>, Vec<Earlier>>,
    copied: CopiedPlies,
    new: Vec<Import>,
    replaced: Vec<Uuid>,
}

impl Records {
    pub(super) async fn store_batch(
        &self,
        progress: &mut Progress,
        members: Vec<Member>,
    ) -> RecordResult<Vec<ArchiveLine>> {
        let (importer, visibility) = (progress.importer.id, progress.wishes.visibility.unwrap_or(Visibility::Unlisted));
        let read = |member: Member| {
            let import = member.record().map(|record| {
                let (game, log) = record.import(Uuid::new_v4(), self.db.now(), importer, visibility);
                Import::new(&game, &log, member.file.as_ref().and(member.place()).and_then(|place| title_of(&place)))
            });
            (member, import)
        };
        let read: Vec<_> = members.into_iter().map(read).collect();
        let earlier = self.earlier_imports(importer, read.iter().flat_map(|(_, import)| import)).await?;
        let copied = self.games.charges.copied_plies_of(&progress.importer).await?;
        let mut batch = Batch { records: self, progress, earlier, copied, new: Vec::new(), replaced: Vec::new() };
        let mut lines = Vec::new();
        for (member, import) in read {
            lines.push(match import {
                Ok(import) => batch.take(&member, import).await?,
                Err(cause) if member.place().is_none() => return Err(RecordError::NoArchive(cause)),
                Err(cause) => ArchiveLine::refused(member.place(), cause),
            });
        }
        if !batch.new.is_empty() {
            self.games.insert_imports(importer, &batch.new, &batch.replaced).await?;
        }
        Ok(lines)
    }

    /// By digest. One that cannot be read is left out, so that its record can be imported again.
    async fn earlier_imports(
        &self,
        importer: Uuid,
        records: impl Iterator<Item = &Import>,
    ) -> RecordResult<HashMap<Vec<u8>, Vec<Earlier>>> {
        let digests: HashSet<&[u8]> = records.map(|import| &*import.digest).collect();
        let stored = imports::with_digests(&self.db, importer, &Vec::from_iter(digests), MOST_COPIES + 1).await?;
        let headers = self.games.headers(&stored.iter().map(|it| it.id).collect::<Vec<_>>()).await?;
        let mut earlier = HashMap::<_, Vec<_>>::new();
        for header in headers.into_iter().flatten() {
            if let Some(row) = stored.iter().find(|row| row.id == header.id) {
                earlier.entry(row.digest.clone()).or_default().push(Earlier { header, title: row.title.clone() });
            }
        }
        Ok(earlier)
    }
}

impl Batch<'_> {
    async fn take(&mut self, member: &Member, mut import: Import) -> RecordResult<ArchiveLine> {
        let (file, wishes) = (member.place(), self.progress.wishes);
        let mut copies = self.compare(&import).await?;
        if wishes.replace && copies.len() > MOST_COPIES {
            let cause = format!(
                "You have more than {MOST_COPIES} copies of this game, so none is replaced: delete some first."
            );
            return Ok(ArchiveLine::refused(file, cause));
        }
        let headers: Vec<Header> = copies.iter().map(|(copy, _)| copy.header.clone()).collect();
        let is_first = headers.iter().all(|header| !self.progress.settled.contains(&header.id));
        self.progress.settled.extend(headers.iter().map(|header| header.id));
        let may_replace = wishes.replace && is_first;
        // A correction is for every copy, so the one that differs most decides.
        let chosen = if may_replace { copies.pop() } else { copies.into_iter().next() };
        let Some((earlier, mut differences)) = chosen else {
            return Ok(self.add(file, import, Vec::new(), Vec::new()));
        };
        let id = earlier.header.id;
        if let Some((_, last)) = differences.last_mut().filter(|_| !is_first) {
            *last += " An earlier record of this archive has the same moves, and only the first counts.";
        }
        if differences.is_empty() || !may_replace {
            return Ok(ArchiveLine::new(file, Fate::Duplicate, id, differences));
        }
        if matches!(differences[..], [(Part::Visibility, _)]) {
            for header in &headers {
                self.records.games.relabel(header.id, None, wishes.visibility, None).await?;
            }
            return Ok(ArchiveLine::new(file, Fate::Replaced, id, differences));
        }
        // A log never changes, so the record becomes a new game, which keeps whatever the record does not say.
        if let Ok(mut record) = member.record() {
            if !import.has_times() {
                record.set_times(imports::move_times(&self.records.db, &earlier.header).await?);
            }
            let visibility = wishes.visibility.unwrap_or(earlier.header.settings.visibility);
            let (game, log) =
                record.import(Uuid::new_v4(), self.records.db.now(), self.progress.importer.id, visibility);
            import = Import::new(&game, &log, earlier.title.or(import.title));
        }
        Ok(self.add(file, import, headers, differences))
    }

    /// The earlier imports of the same game and how each differs, the closest first.
    async fn compare(&self, import: &Import) -> RecordResult<Vec<(Earlier, Differences)>> {
        let mut copies = Vec::new();
        for earlier in self.earlier.get(&import.digest).into_iter().flatten() {
            let mut differences = differences(&earlier.header, &import.header, self.progress.wishes.visibility);
            if import.has_times() && !import.move_times().eq(self.move_times(&earlier.header).await?) {
                differences.push((Part::Times, "Imported before with other times for its moves, or none.".into()));
            }
            copies.push((earlier.clone(), differences));
        }
        let needs_new_game = |differences: &Differences| differences.iter().any(|(part, _)| *part != Part::Visibility);
        copies.sort_by_key(|(_, differences)| (needs_new_game(differences), differences.len()));
        Ok(copies)
    }

    async fn move_times(&self, earlier: &Header) -> RecordResult<Vec<Option<Timestamp>>> {
        Ok(match self.new.iter().find(|new| new.header.id == earlier.id) {
            Some(unstored) => unstored.move_times().collect(),
            None => imports::move_times(&self.records.db, earlier).await?,
        })
    }

    fn add(
        &mut self,
        file: Option<String>,
        import: Import,
        replaced: Vec<Header>,
        differences: Differences,
    ) -> ArchiveLine {
        let mut copied = replaced.iter().fold(self.copied, CopiedPlies::without);
        if let Err(quota) = self.records.games.charges.charge_new_game(&import.header, Some(&mut copied)) {
            return ArchiveLine::refused(file, quota.to_string());
        }
        let (id, itself) = (import.header.id, Earlier { header: import.header.clone(), title: import.title.clone() });
        self.copied = copied;
        self.progress.settled.insert(id);
        self.earlier.insert(import.digest.clone(), vec![itself]);
        self.new.push(import);
        self.replaced.extend(replaced.iter().map(|header| header.id));
        ArchiveLine::new(file, if replaced.is_empty() { Fate::Imported } else { Fate::Replaced }, id, differences)
    }
}
