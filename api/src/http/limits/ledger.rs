//! What each account and address has used of each allowance. It is in memory only, so no address is ever stored.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use super::allowances::{Allowance, Holder, Rule};
use crate::platform::lanes::Payer;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A day's use is kept in parts of this length, each of which counts until a day after its end.
const PART: Duration = Duration::from_secs(60 * 60);
const AT_ONCE_RETRY: Duration = Duration::from_secs(1);

/// An allowance of one holder. The `Payer` has only the field that identifies that holder: account, address or none.
pub(super) type Key = (Allowance, Holder, Payer);

#[derive(Default)]
pub(super) struct Ledger {
    /// When each rate's burst will be whole again.
    rates: HashMap<Key, Instant>,
    /// The parts, oldest first, each with the time at which it stops counting.
    days: HashMap<Key, VecDeque<(Instant, u64)>>,
    at_once: HashMap<Key, u64>,
}

impl Ledger {
    /// How long until `amount` more fits, or `None` if it fits now. Only `percent` of a daily allowance may be used.
    pub(super) fn wait(&self, key: Key, rule: Rule, amount: u64, percent: u64, now: Instant) -> Option<Duration> {
        match rule {
            Rule::Rate(burst, interval) => {
                let owed = self.rates.get(&key).map_or(Duration::ZERO, |at| at.saturating_duration_since(now));
                (owed + interval * amount as u32).checked_sub(interval * burst).filter(|wait| !wait.is_zero())
            }
            Rule::Daily(most) => {
                let mut parts = self.days.get(&key).into_iter().flatten().filter(|&&(until, _)| now < until);
                let used: u64 = parts.clone().map(|&(_, used)| used).sum();
                let most = (u128::from(most) * u128::from(percent) / 100) as u64;
                let mut excess = (used + amount).checked_sub(most).filter(|&excess| excess > 0)?;
                let enough = parts.find(|&&(_, used)| {
                    excess = excess.saturating_sub(used);
                    excess == 0
                });
                Some(enough.map_or(DAY, |&(until, _)| until - now))
            }
            Rule::AtOnce(most) => (self.held(key) + amount > most).then_some(AT_ONCE_RETRY),
            Rule::Stored(_) => None,
        }
    }

    pub(super) fn add(&mut self, key: Key, rule: Rule, amount: u64, now: Instant) {
        match rule {
            Rule::Rate(_, interval) => {
                let whole_at = self.rates.entry(key).or_insert(now);
                *whole_at = now.max(*whole_at) + interval * amount as u32;
            }
            Rule::Daily(_) => {
                let parts = self.days.entry(key).or_default();
                match parts.back_mut() {
                    Some((until, used)) if now + DAY < *until => *used += amount,
                    _ => parts.push_back((now + PART + DAY, amount)),
                }
            }
            Rule::AtOnce(_) => *self.at_once.entry(key).or_default() += amount,
            Rule::Stored(_) => {}
        }
    }

    /// Takes back some of what was added at that time. A rate refills by itself.
    pub(super) fn remove(&mut self, key: Key, rule: Rule, amount: u64, added_at: Instant) {
        let used = match rule {
            Rule::Daily(_) => {
                let mut parts = self.days.get_mut(&key).into_iter().flatten();
                let is_that_part = |until| added_at + DAY < until && until <= added_at + PART + DAY;
                parts.find(|(until, _)| is_that_part(*until)).map(|(_, used)| used)
            }
            Rule::AtOnce(_) => self.at_once.get_mut(&key),
            Rule::Rate(..) | Rule::Stored(_) => None,
        };
        if let Some(used) = used {
            *used = used.saturating_sub(amount);
        }
    }

    pub(super) fn held(&self, key: Key) -> u64 {
        self.at_once.get(&key).copied().unwrap_or(0)
    }

    /// Drops the entries whose use has fully expired or been given back.
    pub(super) fn sweep(&mut self, now: Instant) {
        self.rates.retain(|_, whole_at| now < *whole_at);
        self.at_once.retain(|_, held| *held > 0);
        self.days.retain(|_, parts| {
            parts.retain(|&(until, _)| now < until);
            !parts.is_empty()
        });
        self.rates.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Key = (Allowance::Storage, Holder::Address, Payer { account: None, address: None });

    /// How much a greedy client gets at each of these times, one at a time.
    fn taken<const N: usize>(rule: Rule, times: [Duration; N]) -> [usize; N] {
        let (mut ledger, start) = (Ledger::default(), Instant::now());
        times.map(|time| {
            ledger.sweep(start + time);
            let mut count = 0;
            while ledger.wait(KEY, rule, 1, 100, start + time).is_none() {
                ledger.add(KEY, rule, 1, start + time);
                count += 1;
            }
            count
        })
    }

    #[test]
    fn a_rate_gives_its_burst_and_then_refills_steadily() {
        let seconds = [0, 1, 2, 6, 1000].map(Duration::from_secs);
        assert_eq!(taken(Rule::Rate(5, Duration::from_secs(2)), seconds), [5, 0, 1, 2, 5]);
    }

    #[test]
    fn no_24_hours_hold_more_than_a_days_allowance() {
        assert_eq!(
            taken(Rule::Daily(100), [0, 12, 24, 25, 49, 50].map(|hours| PART * hours)),
            [100, 0, 0, 100, 0, 100]
        );
    }

    #[test]
    fn a_refund_goes_to_the_part_that_was_charged_and_the_wait_is_for_enough_room() {
        let (mut ledger, rule, start) = (Ledger::default(), Rule::Daily(100), Instant::now());
        ledger.add(KEY, rule, 40, start);
        ledger.add(KEY, rule, 60, start + 2 * PART);
        ledger.remove(KEY, rule, 30, start);
        let waits = [30, 40, 41, 101].map(|amount| ledger.wait(KEY, rule, amount, 100, start + 3 * PART));
        assert_eq!(waits, [None, Some(22 * PART), Some(24 * PART), Some(DAY)]);
    }
}
