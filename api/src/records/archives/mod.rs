//! Importing many games at once. Each batch is committed before it is reported, so a second try goes on from there.

mod batch;
mod differences;
mod line;

use std::{cell::Cell, collections::HashSet, fs::File, io::Seek, sync::Arc, time::Duration};

use stratego_engine::archive::{ArchiveError, Bounds, Member, unpack};
use tokio::{
    sync::{Mutex, mpsc},
    time::timeout,
};
use uuid::Uuid;

pub use batch::Wishes;
pub use line::{ArchiveLine, Fate};

use super::{RecordResult, Records};
use crate::{
    http::limits::{Allowance, Hold},
    platform::{ServerError, lanes},
};
use batch::Progress;

pub const LARGEST: usize = 64 << 20;
/// Each can take 80 MB: an xz dictionary, and the records that wait to be stored.
pub(super) const MOST_UNPACKED: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A batch is one piece of spare time, and one commit.
const BATCH_RECORDS: usize = 64;
const BATCH_BYTES: usize = 384 << 10;
/// Unpacking rests after so much work.
const STINT: Duration = Duration::from_millis(5);

/// An archive that is being imported. Dropping it stops that.
pub(super) struct ArchiveImport {
    records: Arc<Records>,
    progress: Arc<Mutex<Progress>>,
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
        wishes: Wishes,
    ) -> RecordResult<ArchiveImport> {
        let importer = self.accounts.of_caller(caller).await?;
        let progress = Arc::new(Mutex::new(Progress { importer, wishes, settled: HashSet::new() }));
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
        Ok(ArchiveImport { records: self, progress, batches, _places })
    }
}

impl ArchiveImport {
    /// `None` after the last. After an error nothing more is imported.
    pub(super) async fn next_lines(&mut self) -> RecordResult<Option<Vec<ArchiveLine>>> {
        if self.records.limits.closing.is_cancelled() {
            return Err(ServerError::Unavailable("the server is stopping".into()).into());
        }
        let Some(members) = self.batches.recv().await.transpose()? else { return Ok(None) };
        let (records, mut progress) = (self.records.clone(), self.progress.clone().lock_owned().await);
        let storing = async move || records.store_batch(&mut progress, members).await;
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
