//! Whoever causes a cost pays for it.
//!
//! A feature names an [`Allowance`], and the payer of the current request is charged: its account, its address, and
//! the server's total. Time is shared out by [`lanes`].

mod address;
mod allowances;
mod connections;
mod cost;
mod error;
mod ledger;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ipnet::IpNet;
use parking_lot::Mutex;
use strum::VariantArray;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

pub use allowances::{Allowance, Holder, Purpose};
pub use connections::{ConnectionPermit, Connections};
pub use cost::Cost;
pub use error::LimitError;

use crate::platform::{
    KeyedGuard, KeyedMutex, ServerError, ServerResult,
    config::{Config, Switch},
    deadline,
    jobs::Jobs,
    lanes::{self, Payer, SpareTime, Ticket},
    metrics,
};
use allowances::{Rule, Terms};
use ledger::{Key, Ledger};

const SWEEP: Duration = Duration::from_secs(60);

pub struct Limits {
    /// Whether limits are on. When they are off, only the server's totals of what is under way apply.
    on: bool,
    trusted_proxies: Vec<IpNet>,
    trusted_networks: Vec<IpNet>,
    /// In the order of [`Allowance`].
    terms: Vec<Terms>,
    ledger: Mutex<Ledger>,
    countings: KeyedMutex<(Allowance, Payer)>,
    pub spare_time: SpareTime,
    /// Cancelled when the server begins to stop, and streams should end.
    pub closing: CancellationToken,
}

/// What was charged, and to whom.
#[derive(Clone, Copy)]
pub struct Receipt {
    allowance: Allowance,
    pub payer: Payer,
    pub amount: u64,
    pub at: Instant,
}

/// A charge that lasts until this is dropped.
#[must_use = "keep it for as long as what it pays for"]
pub struct Hold(Arc<Limits>, Receipt);

/// Permission to store one more item. While it is held, the account's other requests for this allowance wait on this
/// server, so that requests which arrive together cannot all take the last place.
pub type QuotaPermit = Option<KeyedGuard<(Allowance, Payer)>>;

impl Limits {
    pub fn new(config: &Config, closing: CancellationToken) -> Arc<Self> {
        let limits = Arc::new(Self {
            on: config.rate_limit == Switch::On,
            trusted_proxies: config.trusted_proxies.clone(),
            trusted_networks: config.trusted_networks.clone(),
            terms: Allowance::VARIANTS.iter().map(|allowance| allowance.terms(config)).collect(),
            ledger: Mutex::default(),
            countings: KeyedMutex::default(),
            spare_time: SpareTime::new(),
            closing,
        });
        let counted = limits.clone();
        let streams =
            move || counted.ledger.lock().held((Allowance::Streams, Holder::Server, Payer::default())) as usize;
        metrics::register_gauge("open_streams", "Sockets, streams, long polls and exports under way", streams);
        limits
    }

    /// Charges one.
    pub fn spend(&self, allowance: Allowance) -> Result<(), LimitError> {
        self.spend_many(allowance, 1).map(drop)
    }

    pub fn spend_many(&self, allowance: Allowance, amount: u64) -> Result<Receipt, LimitError> {
        self.charge(allowance, Ticket::current().payer, amount, 100, true)
    }

    /// Charges one to a `client` that no token names. If `is_used` is false, it only refuses when nothing is left.
    pub fn spend_for(&self, allowance: Allowance, client: Uuid, is_used: bool) -> Result<(), LimitError> {
        let payer = Payer { account: Some(client), ..Ticket::current().payer };
        self.charge(allowance, payer, 1, 100, is_used).map(drop)
    }

    /// Charges what is about to be written to the database.
    pub fn store(&self, bytes: u64, purpose: Purpose) -> Result<Receipt, LimitError> {
        self.charge(Allowance::Storage, Ticket::current().payer, bytes, purpose.percent(), true)
    }

    pub fn hold(self: &Arc<Self>, allowance: Allowance, amount: u64) -> Result<Hold, LimitError> {
        self.spend_many(allowance, amount).map(|receipt| Hold(self.clone(), receipt))
    }

    /// Gives back `amount` of a charge.
    pub fn refund(&self, Receipt { allowance, payer, at, .. }: Receipt, amount: u64) {
        let mut ledger = self.ledger.lock();
        self.rules(allowance, payer).for_each(|(key, rule)| ledger.remove(key, rule, amount, at));
    }

    /// Refuses if the caller's quota is full. `held` counts what the database has, and is not asked when limits are off.
    pub async fn one_more(
        &self,
        allowance: Allowance,
        held: impl Future<Output = ServerResult<i64>>,
    ) -> Result<QuotaPermit, LimitError> {
        expect_declared(allowance);
        if !self.on {
            return Ok(None);
        }
        let account = Payer { address: None, ..Ticket::current().payer };
        let locking = async { Ok::<_, ServerError>(self.countings.lock((allowance, account)).await) };
        let permit = deadline::bounded(locking).await?;
        self.check_stored(allowance, Holder::Client, held.await? + 1).map(|()| Some(permit))
    }

    /// Refuses if the database may not have this `total` for the holder.
    pub fn check_stored(&self, allowance: Allowance, holder: Holder, total: i64) -> Result<(), LimitError> {
        expect_declared(allowance);
        let terms = &self.terms[allowance as usize];
        let is_exceeded = |rule| matches!(rule, Rule::Stored(most) if self.on && total.unsigned_abs() > most);
        match terms.rules.iter().find(|&&(whose, rule)| whose == holder && is_exceeded(rule)) {
            Some(&(holder, rule)) => Err(LimitError::new(allowance, terms, holder, rule, Duration::ZERO)),
            None => Ok(()),
        }
    }

    /// Charges every holder or none.
    fn charge(
        &self,
        allowance: Allowance,
        payer: Payer,
        amount: u64,
        percent: u64,
        is_used: bool,
    ) -> Result<Receipt, LimitError> {
        expect_declared(allowance);
        let (at, rules) = (Instant::now(), self.rules(allowance, payer));
        if rules.clone().next().is_some() {
            let mut ledger = self.ledger.lock();
            for (key, rule) in rules.clone() {
                if let Some(wait) = ledger.wait(key, rule, amount, percent, at) {
                    return Err(LimitError::new(allowance, &self.terms[allowance as usize], key.1, rule, wait));
                }
            }
            rules.filter(|_| is_used).for_each(|(key, rule)| ledger.add(key, rule, amount, at));
        }
        Ok(Receipt { allowance, payer, amount, at })
    }

    /// The rules that apply to a payer, each with where its use is counted.
    fn rules(&self, allowance: Allowance, payer: Payer) -> impl Iterator<Item = (Key, Rule)> + Clone {
        self.terms[allowance as usize].rules.iter().filter_map(move |&(holder, rule)| {
            let whose = match holder {
                Holder::Server => Payer::default(),
                _ if !self.on => return None,
                Holder::Client if payer.account.is_some() => Payer { address: None, ..payer },
                Holder::Client | Holder::Address => Payer { account: None, address: Some(payer.address?) },
            };
            Some(((allowance, holder, whose), rule))
        })
    }

    /// Starts the job that frees the memory of clients whose use has expired.
    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.every("sweep_rates", SWEEP, self, async |limits| {
            limits.ledger.lock().sweep(Instant::now());
            lanes::forget_rested();
            Ok(())
        });
    }
}

impl Allowance {
    /// Whether the current request's route has said that it is charged this.
    pub fn is_declared(self) -> bool {
        Ticket::current().declared.is_none_or(|declared| declared & self.bit() != 0)
    }
}

/// Keeps the OpenAPI document true: any test fails that makes a route charge what it has not declared.
fn expect_declared(allowance: Allowance) {
    debug_assert!(allowance.is_declared(), "the route's `x-cost` lacks {allowance:?}");
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.refund(self.1, self.1.amount);
    }
}
