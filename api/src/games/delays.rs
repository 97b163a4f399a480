//! Players' requests that this server is slow to take, or has failed to. Their clocks get that time back.
//!
//! Delays are kept in memory, since whatever holds a request up may also block a write to the database. A job stores
//! the lost time as soon as it can, so that other servers know.

use std::{
    collections::{HashMap, hash_map::Entry},
    ops::Range,
};

use chrono::TimeDelta;
use parking_lot::Mutex;
use stratego_engine::{Header, Side, Timestamp};
use uuid::Uuid;

use crate::platform::db::Db;

/// How long a 503 asks its client to wait.
pub(super) const RETRY: TimeDelta = TimeDelta::seconds(1);
/// Any wait of this length is given back, as an outage is.
const LONG: TimeDelta = TimeDelta::seconds(1);
/// A shorter wait is given back only if the deadline passes during it.
const NOTICEABLE: TimeDelta = TimeDelta::milliseconds(100);
/// The most seats that are owed time. Only a long outage reaches it, and that gives everybody's time back anyway.
const MOST_OWED: usize = 100_000;

/// A game and one of its players.
pub(super) type Seat = (Uuid, Uuid);

#[derive(Default)]
pub(super) struct Delays(Mutex<HashMap<Seat, Delay>>);

#[derive(Default)]
struct Delay {
    /// When the request that is under way arrived.
    waiting_since: Option<Timestamp>,
    /// What failed requests have cost, until that is stored.
    owed: Option<Range<Timestamp>>,
}

/// A request that is under way, until this is dropped. A seat has one at a time.
pub(super) struct Waiting<'a> {
    delays: &'a Delays,
    db: &'a Db,
    seat: Seat,
    since: Timestamp,
    /// `None` if its client has gone before the answer.
    pub(super) has_failed: Option<bool>,
}

impl Delays {
    pub(super) fn begin<'a>(&'a self, db: &'a Db, seat: Seat) -> Waiting<'a> {
        let since = db.now();
        self.0.lock().entry(seat).or_default().waiting_since = Some(since);
        Waiting { delays: self, db, seat, since, has_failed: None }
    }

    /// What the players whose clocks are running have lost. Giving a span back twice gives nothing more.
    pub(super) fn lost(&self, header: &Header, now: Timestamp) -> Vec<Range<Timestamp>> {
        let Some(deadline) = header.clock.and_then(|clock| clock.deadline) else { return Vec::new() };
        let is_awaited = |&side: &Side| header.turn().map_or(!header.ready[side], |turn| turn == side);
        let (delays, mut lost) = (self.0.lock(), Vec::new());
        for account in Side::BOTH.into_iter().filter(is_awaited).filter_map(|side| header.account(side)) {
            let Some(Delay { waiting_since, owed }) = delays.get(&(header.id, account)) else { continue };
            lost.extend(owed.clone());
            lost.extend(waiting_since.and_then(|since| match now - since {
                waited if waited >= LONG || waited >= NOTICEABLE && deadline <= now + LONG => {
                    Some(rounded_up(since, now))
                }
                _ => (deadline <= now).then_some(since..now),
            }));
        }
        lost
    }

    /// The seats that may have lost time, each with what it is owed for failures.
    pub(super) fn noticeable(&self, now: Timestamp) -> Vec<(Seat, Option<Range<Timestamp>>)> {
        let is_slow = |delay: &Delay| delay.waiting_since.is_some_and(|since| now - since >= NOTICEABLE);
        let delays = self.0.lock();
        let noticeable = delays.iter().filter(|(_, delay)| delay.owed.is_some() || is_slow(delay));
        noticeable.map(|(&seat, delay)| (seat, delay.owed.clone())).collect()
    }

    /// A turn is dated from when the change that begins it was decided, but its player hears of it only after the commit.
    pub(super) fn note_commit(&self, header: &Header, took: Range<Timestamp>) {
        let waiting = header.turn().filter(|_| header.clock.is_some() && took.end - took.start >= LONG);
        if let Some(account) = waiting.and_then(|side| header.account(side)) {
            let mut delays = self.0.lock();
            if delays.len() <= MOST_OWED {
                delays.entry((header.id, account)).or_default().owed.get_or_insert(took);
            }
        }
    }

    pub(super) fn earliest(&self, seat: Seat) -> Option<Timestamp> {
        self.0.lock().get(&seat).and_then(|delay| delay.owed.as_ref().map(|owed| owed.start).or(delay.waiting_since))
    }

    pub(super) fn forget(&self, seat: Seat) {
        self.0.lock().remove(&seat);
    }

    /// Forgets what was `owed`, unless a further failure has added to it.
    pub(super) fn settle(&self, seat: Seat, owed: Option<&Range<Timestamp>>) {
        self.update(seat, |delay, _| _ = delay.owed.take_if(|now| Some(&*now) == owed));
    }

    fn update(&self, seat: Seat, change: impl FnOnce(&mut Delay, usize)) {
        let mut delays = self.0.lock();
        let count = delays.len();
        if let Entry::Occupied(mut delay) = delays.entry(seat) {
            change(delay.get_mut(), count);
            if let Delay { waiting_since: None, owed: None } = delay.get() {
                delay.remove();
            }
        }
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        let now = self.db.now();
        let is_owed = self.has_failed.unwrap_or(now - self.since >= LONG);
        self.delays.update(self.seat, |delay, count| {
            delay.waiting_since = None;
            if is_owed && count <= MOST_OWED {
                let since = delay.owed.as_ref().map_or(self.since, |owed| owed.start);
                delay.owed = Some(since..now + RETRY);
            }
        });
    }
}

/// A wait that goes on is given back in whole seconds, in advance. So it adds one event a second to the log.
fn rounded_up(since: Timestamp, now: Timestamp) -> Range<Timestamp> {
    since..since + TimeDelta::seconds((now - since).num_seconds() + 1)
}
