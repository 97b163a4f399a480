//! Rate limits and quotas. Rates and streams are counted by each server for itself.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, clock::Clock};
use ipnet::IpNet;
use parking_lot::Mutex;
use uuid::Uuid;

use crate::error::{Answer, Code, Problem};

/// Whose allowance a request uses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    Account(Uuid),
    Address(IpAddr),
}

/// How many of something one client may have at a time.
#[derive(Clone, Copy)]
pub struct Quota {
    most: i64,
    of: &'static str,
    mend: &'static str,
}

impl Quota {
    pub const OPEN_GAMES: Self = Self { most: 200, of: "open games", mend: "end one" };
    pub const PROGRAM_TOKENS: Self = Self { most: 20, of: "tokens", mend: "revoke one" };
    pub const SAVED_SETUPS: Self = Self { most: 100, of: "saved setups", mend: "delete one" };
    const STREAMS: Self = Self { most: 256, of: "streams and long polls", mend: "close one" };

    fn allows_one_more(self, held: i64) -> Answer<()> {
        let Self { most, of, mend } = self;
        if held < most {
            Ok(())
        } else {
            Err(Code::QuotaExceeded.because(format_args!("You have reached the limit of {most} {of}: {mend} first.")))
        }
    }
}

/// A burst that may be used at once, and then one more after each interval.
pub struct Rate<Key: Clone + Eq + Hash> {
    limiter: Option<DefaultKeyedRateLimiter<Key>>,
    of: &'static str,
}

impl<Key: Clone + Eq + Hash> Rate<Key> {
    fn new(on: bool, of: &'static str, burst: u32, interval_ms: u64) -> Self {
        let quota = governor::Quota::with_period(Duration::from_millis(interval_ms)).zip(NonZeroU32::new(burst));
        Self {
            limiter: quota
                .filter(|_| on)
                .map(|(quota, burst)| DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst))),
            of,
        }
    }

    pub fn spend(&self, key: &Key) -> Answer<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter
            .check_key(key)
            .map_err(|denied| Problem::rate_limited(self.of, denied.wait_time_from(limiter.clock().now())))
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

pub struct Limits {
    on: bool,
    trusted_proxies: Vec<IpNet>,
    pub requests_by_account: Rate<Uuid>,
    pub requests_by_address: Rate<IpAddr>,
    pub passwords_by_address: Rate<IpAddr>,
    /// Holds against guesses from many addresses. It is the laxer, so that one guesser cannot lock the owner out.
    pub passwords_by_name: Rate<String>,
    pub new_accounts: Rate<IpAddr>,
    pub new_games: Rate<Uuid>,
    pub imports: Rate<Uuid>,
    streams: Arc<Mutex<HashMap<Client, i64>>>,
}

impl Limits {
    pub fn new(on: bool, trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            on,
            trusted_proxies,
            requests_by_account: Rate::new(on, "requests", 5000, 1),
            requests_by_address: Rate::new(on, "requests without a token", 500, 10),
            passwords_by_address: Rate::new(on, "password attempts", 20, 15_000),
            passwords_by_name: Rate::new(on, "password attempts for this username", 40, 10_000),
            new_accounts: Rate::new(on, "new accounts", 30, 60_000),
            new_games: Rate::new(on, "new games", 300, 500),
            imports: Rate::new(on, "imports", 120, 1000),
            streams: Arc::default(),
        }
    }

    /// Refuses if `held` already fills the quota. It is not counted when limits are off.
    pub async fn check_quota<E>(&self, quota: Quota, held: impl Future<Output = Result<i64, E>>) -> Answer<()>
    where
        Problem: From<E>,
    {
        if self.on { quota.allows_one_more(held.await?) } else { Ok(()) }
    }

    pub fn open_stream(&self, client: Client) -> Answer<StreamPermit> {
        let mut streams = self.streams.lock();
        let open = streams.entry(client).or_default();
        if self.on {
            Quota::STREAMS.allows_one_more(*open)?;
        }
        *open += 1;
        Ok(StreamPermit { streams: self.streams.clone(), client })
    }

    pub fn open_streams(&self) -> usize {
        self.streams.lock().values().sum::<i64>() as usize
    }

    /// The client's address: the nearest hop that is not a trusted proxy, since each proxy appends the one that it saw.
    /// An IPv6 host commonly has a whole /64, which counts as one.
    pub fn address<'a>(&self, peer: IpAddr, forwarded_for: impl DoubleEndedIterator<Item = &'a str>) -> IpAddr {
        let parse = |hop: &str| hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok();
        let mut hops = forwarded_for.rev().map_while(|hop| parse(hop.trim()));
        let mut address = peer.to_canonical();
        while self.trusted_proxies.iter().any(|proxies| proxies.contains(&address))
            && let Some(hop) = hops.next()
        {
            address = IpAddr::to_canonical(&hop);
        }
        match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(host) => Ipv6Addr::from_bits(host.to_bits() >> 64 << 64).into(),
        }
    }

    /// Keeps memory in step with the clients of the last minutes.
    pub fn forget_idle(&self) {
        [&self.requests_by_account, &self.new_games, &self.imports].into_iter().for_each(Rate::forget_idle);
        [&self.requests_by_address, &self.passwords_by_address, &self.new_accounts]
            .into_iter()
            .for_each(Rate::forget_idle);
        self.passwords_by_name.forget_idle();
    }
}

/// Counts as one of a client's streams until it is dropped.
pub struct StreamPermit {
    streams: Arc<Mutex<HashMap<Client, i64>>>,
    client: Client,
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = self.streams.lock().entry(self.client) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}
