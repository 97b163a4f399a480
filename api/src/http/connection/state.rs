//! What a connection's socket knows of its requests.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    task::Waker,
    time::Instant,
};

use futures_util::task::AtomicWaker;
use parking_lot::Mutex;

/// How much is read when no length is known. actix parses all the requests that it gets, however many are waiting, and
/// each takes kilobytes. So it is given little more than the one that it is answering.
pub(super) const PIECE: usize = 1024;
/// Each request gets this many reads unpaced. More are paced, since a long head or an unwanted body costs time too.
const FREE_READS: usize = 8;

/// What a connection is doing, and since when. The connection that sorts first is the first to be closed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Idle(Instant),
    Answering(Instant),
}

pub struct Connection {
    activity: Mutex<Activity>,
    /// How many more bytes may be read.
    credit: AtomicUsize,
    /// How often bytes were read since the last answer.
    reads: AtomicUsize,
    evicted: AtomicBool,
    input_ended: AtomicBool,
    task: AtomicWaker,
}

impl Connection {
    pub fn new() -> Self {
        let activity = Mutex::new(Activity::Idle(Instant::now()));
        Self {
            activity,
            credit: PIECE.into(),
            reads: 0.into(),
            evicted: false.into(),
            input_ended: false.into(),
            task: AtomicWaker::new(),
        }
    }

    pub fn activity(&self) -> Activity {
        *self.activity.lock()
    }

    pub fn occupy(self: &Arc<Self>) -> Busy {
        *self.activity.lock() = Activity::Answering(Instant::now());
        Busy(self.clone())
    }

    pub fn evict(&self) {
        self.evicted.store(true, Ordering::Release);
        self.task.wake();
    }

    /// For a client that has said that it sends no more. What has been written still goes out.
    pub(in crate::http) fn end_input(&self) {
        self.input_ended.store(true, Ordering::Release);
        self.task.wake();
    }

    pub(super) fn has_input_ended(&self) -> bool {
        self.input_ended.load(Ordering::Acquire)
    }

    /// Whether it must close. `task` is woken when it must, and when it may read again.
    pub(in crate::http) fn is_evicted(&self, task: &Waker) -> bool {
        self.task.register(task);
        self.evicted.load(Ordering::Acquire)
    }

    /// Raises the credit to `bytes`.
    pub(super) fn allow(&self, bytes: usize) {
        if self.credit.fetch_max(bytes, Ordering::Relaxed) == 0 {
            self.task.wake();
        }
    }

    /// How much may be read now. An idle connection always has more after a pause, in which actix parses what it got.
    pub(super) fn credit(&self) -> usize {
        let credit = self.credit.load(Ordering::Relaxed);
        if matches!(self.activity(), Activity::Idle(_)) {
            self.allow(PIECE);
        }
        credit
    }

    pub(super) fn spend(&self, bytes: usize) {
        self.credit.fetch_sub(bytes, Ordering::Relaxed);
        self.reads.fetch_add(1, Ordering::Relaxed);
    }

    /// Gives the next request its unpaced reads.
    pub(in crate::http) fn begin_next_request(&self) {
        // That request may be waiting in the socket.
        if self.reads.swap(0, Ordering::Relaxed) > FREE_READS {
            self.task.wake();
        }
    }

    pub(super) fn is_paced(&self) -> bool {
        self.reads.load(Ordering::Relaxed) > FREE_READS
    }
}

/// A request is being answered until this is dropped.
pub struct Busy(Arc<Connection>);

impl Drop for Busy {
    fn drop(&mut self) {
        *self.0.activity.lock() = Activity::Idle(Instant::now());
        self.0.begin_next_request();
        self.0.allow(0);
    }
}
