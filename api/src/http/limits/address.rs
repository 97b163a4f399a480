//! Where a request comes from.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::{HttpRequest, http::header};
use ipnet::IpNet;

use super::Limits;

impl Limits {
    /// What the client's limits are counted by; `None` in a trusted network, and when limits are off.
    pub(in crate::http) fn address_of(&self, request: &HttpRequest) -> Option<IpAddr> {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        // A client's own bytes must not hide what the proxy appended to the same line.
        let lines: Vec<_> = request
            .headers()
            .get_all(header::X_FORWARDED_FOR)
            .map(|line| String::from_utf8_lossy(line.as_bytes()))
            .collect();
        let address = client(&self.trusted_proxies, peer, lines.iter().flat_map(|line| line.split(',')));
        (self.on && !is_trusted(&self.trusted_networks, address)).then(|| counted_as(address))
    }
}

/// The nearest hop that is not a trusted proxy, since each proxy appends the one that it saw.
fn client<'a>(trusted: &[IpNet], peer: IpAddr, forwarded_for: impl DoubleEndedIterator<Item = &'a str>) -> IpAddr {
    let parse = |hop: &str| hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok();
    let mut hops = forwarded_for.rev().map_while(|hop| parse(hop.trim()));
    let mut address = peer;
    while is_trusted(trusted, address)
        && let Some(hop) = hops.next()
    {
        address = hop;
    }
    address
}

pub(super) fn is_trusted(networks: &[IpNet], address: IpAddr) -> bool {
    networks.iter().any(|network| network.contains(&address.to_canonical()))
}

/// An IPv6 host commonly has a whole /64, which counts as one.
pub(super) fn counted_as(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(host) => Ipv6Addr::from_bits(host.to_bits() >> 64 << 64).into(),
        ipv4 => ipv4,
    }
}
