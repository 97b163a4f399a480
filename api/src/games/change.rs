//! Changing a game: decide on one version, store only if it is still that version, else catch up and decide again.

use std::{
    ops::Range,
    sync::{Arc, atomic::Ordering},
    time::Instant,
};

use chrono::TimeDelta;
use stratego_engine::{Command, Entry, Game, Setup, Side, Status, Timestamp, View};
use tokio::time::sleep;
use uuid::Uuid;

use super::{
    Appended, CachedGame, Change, GameError, Games, Snapshot, Viewer, delays::RETRY, offers::is_timed_join, store,
};
use crate::platform::{db::DatabaseTime, deadline, lanes::Lane};

/// The wait after a deadline before a game is lost on time, so that another server can record that it holds up a move.
const GRACE: TimeDelta = TimeDelta::milliseconds(300);

/// What a caller wants done to the game that it was shown.
pub enum Intent {
    Command(Command),
    Draft(Side, Box<Setup>),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Games {
    /// Carries out a command of the caller's side.
    pub(super) async fn play(
        &self,
        id: Uuid,
        caller: Uuid,
        command: impl Fn(Side) -> Command,
    ) -> Result<View, GameError> {
        self.change(id, caller, |snapshot| Ok(command(snapshot.seat(caller)?).into())).await
    }

    /// Claims the win against an opponent who has left.
    pub(super) async fn claim_win(&self, id: Uuid, caller: Uuid) -> Result<View, GameError> {
        let created_at = self.read(id, Some(caller)).await?.header().created_at;
        // An outage is recorded only by the heartbeat that ends it, so wait for a heartbeat before reading the outages.
        self.db.confirmed_time().await?;
        let outages = store::long_outages::since(&self.db, created_at).await?;
        self.play(id, caller, |side| Command::Claim { side, outages: outages.clone() }).await
    }

    /// Carries out what `intend` makes of the game, which it may be shown more than once.
    pub async fn change(
        &self,
        id: Uuid,
        caller: Uuid,
        intend: impl Fn(&Snapshot) -> Result<Intent, GameError>,
    ) -> Result<View, GameError> {
        Ok(self.view(&self.change_unseen(id, caller, intend).await?, Viewer::player(caller)).await?)
    }

    /// Like `change`, but gives the snapshot and builds no view.
    pub async fn change_unseen(
        &self,
        id: Uuid,
        caller: Uuid,
        intend: impl Fn(&Snapshot) -> Result<Intent, GameError>,
    ) -> Result<Snapshot, GameError> {
        self.carry_out(id, |snapshot| snapshot.check_visible(Some(caller)).and_then(|()| intend(snapshot))).await
    }

    /// Carries out a command of the server's own, whatever the game's visibility.
    pub async fn execute(&self, id: Uuid, command: impl Fn(&Snapshot) -> Command) -> Result<Snapshot, GameError> {
        self.carry_out(id, |snapshot| Ok(command(snapshot).into())).await
    }

    /// Stores what time has done to the game, and nothing else.
    pub async fn apply_time(&self, id: Uuid) -> Result<Snapshot, GameError> {
        self.execute(id, |_| Command::Expire).await
    }

    async fn carry_out(
        &self,
        id: Uuid,
        intend: impl Fn(&Snapshot) -> Result<Intent, GameError>,
    ) -> Result<Snapshot, GameError> {
        // The lock is held until any stall is recorded, so that the next request cannot void the stall by a change.
        let (began, mut guard) = (Instant::now(), None);
        let outcome = deadline::bounded(async {
            // Only the play lane takes the lock, so that no request in the general lane can hold the players up.
            if Lane::current() == Lane::Play {
                guard = Some(self.locks.lock(id).await);
            }
            self.retry_until_stored(id, intend).await
        });
        match outcome.await {
            Err(error) => Err(Box::pin(self.note_failure(id, self.db.now() - began.elapsed(), error)).await),
            changed => changed,
        }
    }

    /// Futures that a move rarely needs are boxed, here and below, to keep the future of an ordinary move small.
    async fn retry_until_stored(
        &self,
        id: Uuid,
        intend: impl Fn(&Snapshot) -> Result<Intent, GameError>,
    ) -> Result<Snapshot, GameError> {
        // A move usually costs one statement: if the cached game is old, the append says so.
        let cached = self.cache.get(id).filter(|cached| cached.game.header().status == Status::Playing);
        let mut unchecked = cached.map(Snapshot::unchecked);
        loop {
            let snapshot = match unchecked.take() {
                Some(snapshot) => snapshot,
                None => Box::pin(self.load(id)).await?,
            };
            if let Some(changed) = self.attempt(snapshot, &intend).await? {
                return Ok(changed);
            }
        }
    }

    /// `None` if the snapshot has turned out to be old, or may be.
    async fn attempt(
        &self,
        mut snapshot: Snapshot,
        intend: impl Fn(&Snapshot) -> Result<Intent, GameError>,
    ) -> Result<Option<Snapshot>, GameError> {
        let Some(time) = self.time_to_decide(&snapshot).await? else { return Ok(None) };
        let mut game = Box::new(snapshot.game().clone());
        // A player whom the stall has refused may still be waiting to try again.
        let stall = snapshot.row.as_ref().and_then(|row| row.stalled_since).map(|since| since..time.now + RETRY);
        let mut lost = self.delays.lost(snapshot.header(), time.now);
        lost.extend(time.outages.iter().cloned().chain(stall));
        // What time has done to the game comes first, and is stored whatever becomes of the intent.
        let elapsed = let_time_pass(&mut game, lost, time.now);
        if !elapsed.is_empty() {
            let Some(later) = Box::pin(self.commit(&snapshot, game.clone(), &elapsed)).await? else { return Ok(None) };
            snapshot = later;
        }
        let decided = match intend(&snapshot) {
            Ok(Intent::Draft(side, draft)) => return Box::pin(self.save_draft(snapshot, side, &draft)).await,
            Ok(Intent::Command(command)) => self.execute_on(&mut game, &command, time.now).await,
            Err(error) => Err(error),
        };
        match decided {
            Ok(entries) if !entries.is_empty() => {
                let changed = self.commit(&snapshot, game, &entries).await?;
                Ok(changed.inspect(|changed| self.delays.note_commit(changed.header(), time.now..self.db.now())))
            }
            _ if snapshot.row.is_none() => Ok(None),
            unchanged => unchanged.map(|_| Some(snapshot)),
        }
    }

    /// The time to decide at. `None` if the game must be read again first.
    ///
    /// A game is lost on time only if it has not stalled, no server is holding up a move that came in time, and the
    /// database has taken moves up to now.
    async fn time_to_decide(&self, snapshot: &Snapshot) -> Result<Option<DatabaseTime>, GameError> {
        let header = snapshot.header();
        let time = match header.clock {
            Some(_) => self.db.time().await?,
            None => DatabaseTime { now: self.db.now(), ..DatabaseTime::default() },
        };
        let Some(deadline) = header.deadline().filter(|&deadline| deadline <= time.now) else {
            return Ok(Some(time));
        };
        if snapshot.row.is_none() {
            return Ok(None);
        }
        let was_delayed_here = self.delays.lost(header, time.now).iter().any(|span| span.start < deadline);
        if let Ok(grace) = (deadline + GRACE - time.now).to_std()
            && !was_delayed_here
        {
            Box::pin(sleep(grace)).await;
            return Ok(None);
        }
        Ok(Some(Box::pin(self.db.confirmed_time()).await?))
    }

    async fn commit(
        &self,
        before: &Snapshot,
        game: Box<Game>,
        entries: &[Entry],
    ) -> Result<Option<Snapshot>, GameError> {
        let (header, read_revision) = (game.header(), before.row.as_ref().map(|row| row.revision));
        let bill = self.charges.charge_change(before.header(), header, entries)?;
        let change = Arc::new(Change::new(Some(before.header()), entries, header, read_revision, self.due_at(header)));
        let appending = async {
            if is_timed_join(before.header(), header) {
                Box::pin(self.append_timed_join(change, header)).await
            } else {
                self.append(change).await
            }
        };
        let Some(names_epoch) = self.charges.store_billed(header.id, bill, appending).await? else { return Ok(None) };
        self.names_epoch.store(names_epoch, Ordering::Relaxed);
        let cached = CachedGame::new(*game, Some(&before.cached), entries);
        self.publish(&cached);
        Ok(Some(Snapshot { cached, row: before.row.clone(), names_epoch: Some(names_epoch) }))
    }

    /// Gives the epoch of names if the change was made.
    pub(super) async fn append(&self, change: Arc<Change>) -> Result<Option<i64>, GameError> {
        let batched = if change.is_long() { None } else { Some(self.appends.submit(change.clone()).await?) };
        let appended = match batched {
            None | Some(Appended::Locked) => Box::pin(store::append::alone(&self.db, &self.announcer, change)).await?,
            Some(appended) => appended,
        };
        match appended {
            Appended::Made { names_epoch } => Ok(Some(names_epoch)),
            Appended::Stale => Ok(None),
            Appended::Locked => Err(GameError::Locked),
        }
    }

    async fn save_draft(
        &self,
        mut snapshot: Snapshot,
        side: Side,
        draft: &Setup,
    ) -> Result<Option<Snapshot>, GameError> {
        let Some(row) = snapshot.row.take() else { return Ok(None) };
        let saved = store::drafts::save(&self.db, snapshot.header(), &row, side, draft).await?;
        self.details_have_changed(snapshot.header().id);
        Ok(saved.then(|| Snapshot { row: Some(row.with_draft(side, draft)), ..snapshot }))
    }
}

/// Gives back what the clock has `lost` to outages, a stall or delays, and then ends the game if it is overdue.
fn let_time_pass(game: &mut Game, mut lost: Vec<Range<Timestamp>>, now: Timestamp) -> Vec<Entry> {
    lost.sort_by_key(|span| span.start);
    let give_back = lost.into_iter().map(|span| Command::GiveBack { from: span.start, until: span.end });
    give_back.chain([Command::Expire]).flat_map(|command| game.execute(&command, now)).flatten().collect()
}
