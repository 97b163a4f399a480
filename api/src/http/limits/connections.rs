//! How many connections an address may have open.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::Arc,
};

use ipnet::IpNet;
use parking_lot::Mutex;

use super::address::{counted_as, is_trusted};
use crate::http::connection::Connection;

/// Enough for a club behind one router, where a browser opens six.
const MOST_FOR_AN_ADDRESS: usize = 1024;

pub struct Connections {
    limited: bool,
    unlimited: Vec<IpNet>,
    /// How many the server can have in all.
    room: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    count: usize,
    by_address: HashMap<IpAddr, Vec<Arc<Connection>>>,
}

impl Connections {
    pub fn new(limited: bool, unlimited: Vec<IpNet>, room: usize) -> Self {
        Self { limited, unlimited, room, open: Mutex::default() }
    }

    /// Admits a connection. An address may hold no more than the server still has free. At that limit, its longest idle
    /// connection is closed, or else its longest busy one. A move is too quick to be that one, so nobody can shut out a
    /// player at the same address.
    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> ConnectionPermit {
        let address = (self.limited && !is_trusted(&self.unlimited, peer)).then(|| counted_as(peer));
        let (connection, open) = (Arc::new(Connection::new()), &mut *self.open.lock());
        if let Some(address) = address {
            let most = self.room.saturating_sub(open.count).clamp(1, MOST_FOR_AN_ADDRESS);
            let held = open.by_address.entry(address).or_default();
            if held.len() >= most
                && let Some(place) = (0..held.len()).min_by_key(|&place| held[place].activity())
            {
                held.swap_remove(place).evict();
            }
            held.push(connection.clone());
        }
        open.count += 1;
        ConnectionPermit { connections: self.clone(), address, connection }
    }
}

/// Counts as one of an address's connections until it is dropped.
pub struct ConnectionPermit {
    connections: Arc<Connections>,
    /// `None` if the client's address has no limit.
    pub address: Option<IpAddr>,
    connection: Arc<Connection>,
}

impl ConnectionPermit {
    pub fn connection(&self) -> &Arc<Connection> {
        &self.connection
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut open = self.connections.open.lock();
        open.count -= 1;
        if let Some(Entry::Occupied(mut held)) = self.address.map(|address| open.by_address.entry(address)) {
            held.get_mut().retain(|other| !Arc::ptr_eq(other, &self.connection));
            if held.get().is_empty() {
                held.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_leaves_room_for_the_next_and_a_proxy_has_no_limit() {
        let connections = Arc::new(Connections::new(true, vec!["10.0.0.0/8".parse().unwrap()], 100));
        let fill = |address: &str| -> Vec<_> {
            let mut permits = Vec::new();
            for _ in 0..100 {
                permits.push(connections.admit(address.parse().unwrap()));
                permits.retain(|permit| !permit.connection().is_evicted(std::task::Waker::noop()));
            }
            permits
        };
        let held = ["192.0.2.1", "2001:db8::1", "192.0.2.2", "10.0.0.7"].map(fill);
        assert_eq!(held.each_ref().map(Vec::len), [50, 25, 13, 100]);
        drop(held);
        assert!(connections.open.lock().by_address.is_empty());
        assert_eq!(fill("192.0.2.2").len(), 50);
    }
}
