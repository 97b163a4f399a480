//! Play has a lane of its own, and within a lane clients take turns.
//!
//! All work runs under a [`Ticket`], which says which lane it is in and who pays for it. The pool, the batches and the
//! limits read the current ticket themselves, so no query can end up in the wrong lane.

mod pace;
mod spare_time;

use std::{cell::Cell, net::IpAddr};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use pace::{charge, forget_rested, give_way, pause_after_step, query_turn, rest_after, timed, wait_to_start};
pub use spare_time::SpareTime;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    /// What a player does in a game and sees of it, and the jobs that keep games going.
    Play,
    #[default]
    General,
}

/// Who has caused a cost. The server's own work has neither an account nor an address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Payer {
    pub account: Option<Uuid>,
    /// `None` for an address that has no limits.
    pub address: Option<IpAddr>,
}

#[derive(Clone, Copy, Default)]
pub struct Ticket {
    pub lane: Lane,
    pub payer: Payer,
    /// For a request: a bit for each allowance that its route has declared.
    pub declared: Option<u64>,
    /// Work in spare time has queued already and rests afterwards, so it is not paced again.
    is_in_spare_time: bool,
}

tokio::task_local! {
    static TICKET: Cell<Ticket>;
}

impl Ticket {
    pub fn for_request(lane: Lane, payer: Payer, declared: u64) -> Self {
        Self { lane, payer, declared: Some(declared), is_in_spare_time: false }
    }

    /// The ticket for reading a request from an address, before its route is known.
    pub fn for_address(address: Option<IpAddr>) -> Self {
        Self { payer: Payer { account: None, address }, ..Self::default() }
    }

    /// The current ticket. Outside a request or a job, it is the server's own, in the general lane.
    pub fn current() -> Self {
        TICKET.try_with(Cell::get).unwrap_or_default()
    }

    pub fn during<Work: Future>(self, work: Work) -> impl Future<Output = Work::Output> {
        TICKET.scope(Cell::new(self), work)
    }

    /// Runs a synchronous step under this ticket.
    pub fn during_step<T>(self, step: impl FnOnce() -> T) -> T {
        TICKET.sync_scope(Cell::new(self), step)
    }
}

impl Lane {
    pub const BOTH: [Self; 2] = [Self::Play, Self::General];

    pub fn current() -> Self {
        Ticket::current().lane
    }

    /// Runs `work` in this lane, for the same payer.
    pub fn during<Work: Future>(self, work: Work) -> impl Future<Output = Work::Output> {
        Ticket { lane: self, ..Ticket::current() }.during(work)
    }

    /// Moves the rest of the current request to this lane.
    pub fn enter(self) {
        TICKET.try_with(|ticket| ticket.update(|ticket| Ticket { lane: self, ..ticket })).ok();
    }
}
