//! What games are charged for the room that they take in the database.
//!
//! A move on a running clock must never be refused. So a seat in such a game pays for the longest game that there can
//! be when it becomes ready, and gets back what it has not used when the game ends.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use stratego_engine::{Entry, Event, Header, MOVE_LIMIT, Origin, Player, Side, Status, UserKind};
use uuid::Uuid;

use super::{GameError, awaited_bot, store};
use crate::{
    accounts::Account,
    http::limits::{Allowance, Holder, LimitError, Limits, Purpose, Receipt},
    platform::{ServerResult, db::Db, lanes::Ticket},
};

/// A game without its moves: its rows and their indexes, its first and last events, and what ratings and the explorer
/// keep of it.
pub const GAME_BYTES: u64 = 9000;
/// An event with its index.
const EVENT_BYTES: u64 = 200;
/// An event that holds both clocks, with its index.
const TIMED_EVENT_BYTES: u64 = 250;
/// An imported name is in the log, in the row and in the explorer.
const COPIES_OF_A_NAME: u64 = 6;
/// A shorter game is charged as this many plies, as in the database's `counted_plies`.
const LEAST_PLIES: u64 = 50;
/// After this long a charge no longer counts against its payer, so there is nothing to give back.
const REFUNDABLE_FOR: Duration = Duration::from_secs(25 * 60 * 60);
const LOOKED_UP_AT_ONCE: usize = 1000;

pub struct Charges {
    db: Db,
    limits: Arc<Limits>,
    allows_imports: bool,
    /// The advance payments for games on a clock, by the game's id.
    advances: Mutex<HashMap<Uuid, Vec<Advance>>>,
}

/// What a change has been charged.
#[derive(Default)]
pub struct Bill {
    receipts: Vec<Receipt>,
    /// The advance payments for the seats that the change makes ready.
    advances: Vec<Advance>,
}

#[derive(Clone, Copy)]
struct Advance {
    receipt: Receipt,
    /// The game's version when it was paid.
    version: u32,
}

/// The plies in imports and practice that an account has, and all accounts together.
#[derive(Clone, Copy)]
pub struct CopiedPlies {
    own: i64,
    in_all: i64,
    is_guest: bool,
}

impl CopiedPlies {
    /// Without an import that is about to be deleted.
    pub fn without(self, import: &Header) -> Self {
        let plies = u64::from(import.ply).max(LEAST_PLIES) as i64;
        Self { own: self.own - plies, in_all: self.in_all - plies, ..self }
    }
}

impl Bill {
    /// Gives all charges back. Only for a change that is known not to have been stored.
    pub(super) fn cancel(self, limits: &Limits) {
        let advances = self.advances.into_iter().map(|advance| advance.receipt);
        self.receipts.into_iter().chain(advances).for_each(|receipt| limits.refund(receipt, receipt.amount));
    }
}

/// The plies that a new game takes from elsewhere.
pub(super) fn copied_plies(header: &Header) -> Option<u16> {
    match header.settings.origin {
        Origin::Import(_) => Some(header.ply),
        Origin::Practice { ply, .. } => Some(ply),
        _ => None,
    }
}

impl Charges {
    pub fn new(db: Db, limits: Arc<Limits>, allows_imports: bool) -> Self {
        Self { db, limits, allows_imports, advances: Mutex::default() }
    }

    /// Needs no lock: an account's imports run one at a time in spare time, and its practice games under its admission.
    pub async fn copied_plies_of(&self, account: &Account) -> ServerResult<CopiedPlies> {
        let (own, in_all) = store::imports::copied_plies(&self.db, account.id).await?;
        Ok(CopiedPlies { own, in_all, is_guest: account.kind == UserKind::Guest })
    }

    /// Charges a new game. Whoever invites to practice pays for the plies, though they are copied only at the join.
    pub fn charge_new_game(&self, header: &Header, copied: Option<&mut CopiedPlies>) -> Result<Bill, LimitError> {
        self.bill(|bill| {
            let plies = u64::from(copied_plies(header).unwrap_or(0));
            let name =
                |side| if let Some(Player::Imported(name)) = &header.players[side] { name.len() as u64 } else { 0 };
            let bytes = GAME_BYTES + plies * EVENT_BYTES + COPIES_OF_A_NAME * (name(Side::Red) + name(Side::Blue));
            let purpose = if copied.is_some() { Purpose::Copy } else { Purpose::SomethingNew };
            bill.receipts.push(self.limits.store(bytes, purpose)?);
            self.charge_advances(bill, None, header, Purpose::SomethingNew)?;
            copied.map_or(Ok(()), |copied| self.charge_plies(bill, header, copied, plies.max(LEAST_PLIES)))
        })
    }

    fn charge_plies(
        &self,
        bill: &mut Bill,
        header: &Header,
        copied: &mut CopiedPlies,
        plies: u64,
    ) -> Result<(), LimitError> {
        let (limits, own, in_all) = (&self.limits, copied.own + plies as i64, copied.in_all + plies as i64);
        if copied.is_guest {
            limits.check_stored(Allowance::GuestsImportedPlies, Holder::Client, own)?;
        }
        limits.check_stored(Allowance::ImportedPlies, Holder::Client, own)?;
        // An operator who allows no imports has not thereby forbidden practice.
        if self.allows_imports || header.settings.practice().is_none() {
            limits.check_stored(Allowance::ImportedPlies, Holder::Server, in_all)?;
            bill.receipts.push(limits.spend_many(Allowance::ImportedPlies, plies)?);
        }
        (copied.own, copied.in_all) = (own, in_all);
        Ok(())
    }

    /// Charges the events of a caller's command. Ending a game was paid for with the game, so it is never refused.
    pub(super) fn charge_change(&self, before: &Header, after: &Header, entries: &[Entry]) -> Result<Bill, LimitError> {
        let events = |entry: &Entry| match entry.event {
            Event::Joined { .. } => 1,
            // An offer also pays for the event that answers it, as a move pays for a built-in bot's reply.
            Event::DrawOffered { .. } => 2,
            _ if entry.event.played().is_none() || before.status != Status::Playing || after.clock.is_some() => 0,
            _ => 1 + u64::from(awaited_bot(after).is_some()),
        };
        let purpose = match before.status {
            Status::Waiting => Purpose::SomethingNew,
            Status::Setup if before.settings.tournament().is_some() => Purpose::TournamentGame,
            _ => Purpose::BegunGame,
        };
        self.bill(|bill| {
            if let events @ 1.. = entries.iter().map(events).sum::<u64>() {
                bill.receipts.push(self.limits.store(events * EVENT_BYTES, purpose)?);
            }
            self.charge_advances(bill, Some(before), after, purpose)
        })
    }

    fn charge_advances(
        &self,
        bill: &mut Bill,
        before: Option<&Header>,
        after: &Header,
        purpose: Purpose,
    ) -> Result<(), LimitError> {
        // The advance is due when a side becomes ready or, in practice, which has no setting up, when it sits down.
        let is_due = |header: &Header, side| {
            header.clock.is_some()
                && (header.ready[side] || header.settings.practice().is_some() && header.players[side].is_some())
        };
        for _ in
            Side::BOTH.into_iter().filter(|&side| is_due(after, side) && !before.is_some_and(|it| is_due(it, side)))
        {
            let receipt =
                self.limits.store(u64::from(MOVE_LIMIT - after.ply).div_ceil(2) * TIMED_EVENT_BYTES, purpose)?;
            bill.advances.push(Advance { receipt, version: after.version });
        }
        Ok(())
    }

    /// Makes all of the charges, or none. The server's own work is free.
    fn bill(&self, charge: impl FnOnce(&mut Bill) -> Result<(), LimitError>) -> Result<Bill, LimitError> {
        let mut bill = Bill::default();
        match Ticket::current().payer.account.map_or(Ok(()), |_| charge(&mut bill)) {
            Ok(()) => Ok(bill),
            Err(refusal) => {
                bill.cancel(&self.limits);
                Err(self.explain(refusal))
            }
        }
    }

    /// While the payer has advances out, room can come back at any moment, and not only when the day is over.
    fn explain(&self, refusal: LimitError) -> LimitError {
        let payer = Ticket::current().payer;
        let is_own = |Advance { receipt: Receipt { payer: by, .. }, .. }: &Advance| {
            by.account == payer.account || by.address.is_some() && by.address == payer.address
        };
        match refusal {
            LimitError::Rate { .. } if self.advances.lock().values().flatten().any(is_own) => LimitError::Rate {
                of: "bytes stored in a day, with those set aside for timed games until they end",
                wait: Duration::from_secs(30),
            },
            other => other,
        }
    }

    /// Awaits `storing`, and gives the charges back if it returns `None`, which means that nothing was stored.
    pub(super) async fn store_billed<T>(
        &self,
        id: Uuid,
        mut bill: Bill,
        storing: impl Future<Output = Result<Option<T>, GameError>>,
    ) -> Result<Option<T>, GameError> {
        // The advances are noted before storing, so that they are refunded even if the outcome is never known.
        let paid: Vec<_> = bill.advances.iter().map(|advance| advance.receipt.at).collect();
        if !paid.is_empty() {
            self.advances.lock().entry(id).or_default().append(&mut bill.advances);
        }
        let stored = storing.await?;
        if stored.is_none() {
            if let Some(advances) = self.advances.lock().get_mut(&id) {
                bill.advances.extend(advances.extract_if(.., |advance| paid.contains(&advance.receipt.at)));
            }
            bill.cancel(&self.limits);
        }
        Ok(stored)
    }

    /// Gives back what the seats of a game that ended at this version have not used.
    pub(super) fn refund_advances(&self, id: Uuid, version: u32) {
        let advances = self.advances.lock().remove(&id);
        for Advance { receipt, version: paid_at } in advances.into_iter().flatten() {
            let used = u64::from(version.saturating_sub(paid_at)).div_ceil(2) * TIMED_EVENT_BYTES;
            self.limits.refund(receipt, receipt.amount.saturating_sub(used));
        }
    }

    /// Refunds the advances of games that another server has ended.
    pub(super) async fn refund_ended_elsewhere(&self) -> ServerResult<()> {
        let ids: Vec<Uuid> = {
            let mut advances = self.advances.lock();
            advances.retain(|_, paid| paid.iter().any(|advance| advance.receipt.at.elapsed() < REFUNDABLE_FOR));
            advances.keys().copied().collect()
        };
        for ids in ids.chunks(LOOKED_UP_AT_ONCE) {
            for (&id, row) in ids.iter().zip(store::log::versions(&self.db, ids).await?) {
                row.filter(|row| row.is_finished).inspect(|row| self.refund_advances(id, row.version));
            }
        }
        Ok(())
    }
}
