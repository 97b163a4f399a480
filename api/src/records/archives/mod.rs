//! Importing many games at once. Each batch is committed before it is reported, so a second try goes on from there.

mod meter;
mod unpack;

use std::{cell::Cell, collections::HashMap, fs::File, io::Seek, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use stratego_engine::Visibility;
use tokio::{sync::mpsc, time::timeout};
use uuid::Uuid;

pub use meter::Bounds;
pub use unpack::{ArchiveError, Member, Place, is_hidden, read_head, unpack};

use super::{RecordError, RecordResult, Records, labels::title_of};
use crate::{
    accounts::Account,
    games::imports::{self, Import},
    http::{
        bounded_detail,
        limits::{Allowance, Hold},
    },
    platform::{ServerError, lanes},
};

pub const LARGEST: usize = 64 << 20;
/// Each can take 80 MB: an xz dictionary, and the records that wait to be stored.
pub(super) const MOST_UNPACKED: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A batch is one piece of spare time, and one commit.
const BATCH_RECORDS: usize = 64;
const BATCH_BYTES: usize = 384 << 10;
/// Unpacking rests after so much work.
const STINT: Duration = Duration::from_millis(5);

/// What has become of one record of an archive.
#[derive(Serialize, Deserialize)]
pub struct ArchiveLine {
    /// Its name in the archive, or its line in NDJSON. It is `null` if the rest of the archive is refused.
    pub file: Option<String>,
    /// `duplicate` if the caller has imported these setups and moves before.
    pub status: Fate,
    /// The new game, or the one that was there before.
    pub game: Option<Uuid>,
    /// Why it is refused.
    pub detail: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Imported,
    Duplicate,
    Refused,
}

impl ArchiveLine {
    pub fn refused(file: Option<String>, detail: String) -> Self {
        Self { file, status: Fate::Refused, game: None, detail: Some(detail) }
    }
}

/// An archive that is being imported. Dropping it stops that.
pub(super) struct ArchiveImport {
    records: Arc<Records>,
    importer: Arc<Account>,
    visibility: Visibility,
    batches: mpsc::Receiver<Result<Vec<Member>, ArchiveError>>,
    _places: [Hold; 2],
}

impl Records {
    /// Checks the limits on archives. Call it before the body is read, so that a refused upload is not read at all.
    pub(super) fn admit_archive(&self) -> RecordResult<Hold> {
        self.limits.spend(Allowance::Imports)?;
        Ok(self.limits.hold(Allowance::Archives, 1)?)
    }

    pub(super) async fn import_archive(
        self: Arc<Self>,
        caller: Uuid,
        place: Hold,
        mut file: File,
        visibility: Visibility,
    ) -> RecordResult<ArchiveImport> {
        let importer = Arc::new(self.accounts.of_caller(caller).await?);
        let _places = [place, self.limits.hold(Allowance::Streams, 1)?];
        let turn = timeout(LONGEST_WAIT, self.unpacking.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| ServerError::Unavailable("other archives are being unpacked".into()))?;
        file.rewind().map_err(ServerError::internal)?;
        let (sender, batches) = mpsc::channel(1);
        let reading = move || {
            send_batches(file, &sender);
            drop(turn);
        };
        std::thread::Builder::new().name("unpack".into()).spawn(reading).map_err(ServerError::internal)?;
        Ok(ArchiveImport { records: self, importer, visibility, batches, _places })
    }

    async fn store_batch(
        &self,
        importer: &Account,
        members: Vec<Member>,
        visibility: Visibility,
    ) -> RecordResult<Vec<ArchiveLine>> {
        let read = |member: Member| {
            let import = member.record().map(|record| {
                let (game, log) = record.import(Uuid::new_v4(), self.db.now(), importer.id, visibility);
                Import::new(&game, &log, if let Place::File(name) = &member.place { title_of(name) } else { None })
            });
            (member.name(), import)
        };
        let read: Vec<_> = members.into_iter().map(read).collect();
        let digests: Vec<&[u8]> = read.iter().flat_map(|(_, import)| import).map(|it| &*it.digest).collect();
        let mut known: HashMap<_, _> =
            imports::with_digests(&self.db, importer.id, &digests).await?.into_iter().collect();
        let (mut copied, mut lines, mut imports) =
            (self.games.charges.copied_plies_of(importer).await?, Vec::new(), Vec::new());
        for (file, import) in read {
            let (status, game) = match import {
                Err(cause) if file.is_none() => return Err(RecordError::NoArchive(cause)),
                Err(cause) => (Fate::Refused, Err(cause)),
                Ok(import) if let Some(&game) = known.get(&import.digest) => (Fate::Duplicate, Ok(game)),
                Ok(import)
                    if let Err(quota) = self.games.charges.charge_new_game(&import.header, Some(&mut copied)) =>
                {
                    (Fate::Refused, Err(quota.to_string()))
                }
                Ok(import) => {
                    let id = import.header.id;
                    known.insert(import.digest.clone(), id);
                    imports.push(import);
                    (Fate::Imported, Ok(id))
                }
            };
            lines.push(ArchiveLine {
                file,
                status,
                game: game.as_ref().ok().copied(),
                detail: game.err().map(bounded_detail),
            });
        }
        if !imports.is_empty() {
            self.games.insert_imports(&imports).await?;
        }
        Ok(lines)
    }
}

impl ArchiveImport {
    /// `None` after the last. After an error nothing more is imported.
    pub(super) async fn next_lines(&mut self) -> RecordResult<Option<Vec<ArchiveLine>>> {
        if self.records.limits.closing.is_cancelled() {
            return Err(ServerError::Unavailable("the server is stopping".into()).into());
        }
        let Some(members) = self.batches.recv().await.transpose()? else { return Ok(None) };
        let (records, importer, visibility) = (self.records.clone(), self.importer.clone(), self.visibility);
        let storing = async move || records.store_batch(&importer, members, visibility).await;
        self.records.limits.spare_time.run(storing).await.map(Some)
    }
}

/// Unpacks the file into batches. It stays only a batch or two ahead of the import, which thus sets its pace.
fn send_batches(file: File, sender: &mpsc::Sender<Result<Vec<Member>, ArchiveError>>) {
    let (mut batch, mut bytes, unrested) = (Vec::new(), 0, Cell::new(Duration::ZERO));
    // Skipped entries fill no batch, so the reading itself must rest, and check that its client is still there.
    let go_on = |worked| {
        unrested.update(|unrested| unrested + worked);
        if unrested.get() >= STINT {
            lanes::rest_after(unrested.take());
        }
        !sender.is_closed()
    };
    let outcome = unpack(&file, Bounds::UPLOAD, &go_on, &mut |member| {
        bytes += member.bytes.as_ref().map_or(0, Vec::len);
        batch.push(member);
        if batch.len() < BATCH_RECORDS && bytes < BATCH_BYTES {
            return true;
        }
        bytes = 0;
        sender.blocking_send(Ok(std::mem::take(&mut batch))).is_ok()
    });
    for last in [Some(batch).filter(|batch| !batch.is_empty()).map(Ok), outcome.err().map(Err)].into_iter().flatten() {
        drop(sender.blocking_send(last));
    }
}
