//! Rate limits and quotas. Rates and streams are counted by each server for itself.

mod quota;
mod rate;
mod streams;

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use ipnet::IpNet;
use uuid::Uuid;

pub use quota::{Quota, Room};
pub use streams::{Client, StreamPermit};

use quota::Quotas;
use rate::Rate;
use streams::Streams;

pub struct Limits {
    trusted_proxies: Vec<IpNet>,
    pub requests_by_account: Rate<Uuid>,
    pub requests_by_address: Rate<IpAddr>,
    pub passwords_by_address: Rate<IpAddr>,
    /// Holds against guesses from many addresses. It is the laxer, so that one guesser cannot lock the owner out.
    pub passwords_by_name: Rate<String>,
    pub new_accounts: Rate<IpAddr>,
    pub new_games: Rate<Uuid>,
    pub imports: Rate<Uuid>,
    pub quotas: Quotas,
    pub streams: Streams,
}

impl Limits {
    pub fn new(on: bool, trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            trusted_proxies,
            requests_by_account: Rate::new(on, "requests", 5000, 1),
            requests_by_address: Rate::new(on, "requests without a token", 500, 10),
            passwords_by_address: Rate::new(on, "password attempts", 20, 15_000),
            passwords_by_name: Rate::new(on, "password attempts for this username", 40, 10_000),
            new_accounts: Rate::new(on, "new accounts", 30, 60_000),
            new_games: Rate::new(on, "new games", 300, 500),
            imports: Rate::new(on, "imports", 120, 1000),
            quotas: Quotas::new(on),
            streams: Streams::new(on),
        }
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
