//! The socket that the server takes requests on.

use std::{
    io,
    net::{IpAddr, SocketAddr, TcpListener, ToSocketAddrs},
};

use anyhow::{Context, anyhow};
use tokio::net::TcpSocket;

use crate::platform::config;

const DEFAULT_PORT: u16 = 8080;

pub(super) fn bind(setting: &str) -> anyhow::Result<TcpListener> {
    let address = resolve(setting.trim())?;
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        socket.listen(4096)?.into_std()
    };
    bind().map_err(|error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "{address} is already in use: stop what listens there, or choose another port with STRATEGO_LISTEN."
        ),
        _ => anyhow!("Cannot listen on {address} ({error}): choose another address with STRATEGO_LISTEN."),
    })
}

fn resolve(setting: &str) -> anyhow::Result<SocketAddr> {
    let found = if has_port(setting) {
        setting.to_socket_addrs().ok()
    } else if setting.bytes().all(|byte| byte.is_ascii_digit()) {
        // A port alone, which the resolver would read as an address.
        None
    } else {
        (setting.trim_matches(['[', ']']), platform_port()?).to_socket_addrs().ok()
    };
    let address = found.and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    address.with_context(|| format!("{setting} is not an address: set STRATEGO_LISTEN like 127.0.0.1:8080."))
}

/// The last colon may instead be part of an IPv6 address, as in `::1`.
fn has_port(setting: &str) -> bool {
    let is_whole = |host: &str| !host.contains(':') || host.ends_with(']') || host.parse::<IpAddr>().is_ok();
    setting.rsplit_once(':').is_some_and(|(host, _)| is_whole(host))
}

/// Hosting platforms choose the port, and name it in `PORT`.
fn platform_port() -> anyhow::Result<u16> {
    let Some(port) = config::variable("PORT") else { return Ok(DEFAULT_PORT) };
    let number = port.to_str().and_then(|text| text.trim().parse().ok());
    number.with_context(|| format!("PORT is {port:?}: set it to a number up to 65535, or give STRATEGO_LISTEN a port."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_alone_gets_the_platforms_port() {
        let port = platform_port().unwrap();
        for (setting, host, port) in [
            ("0.0.0.0", "0.0.0.0", port),
            ("::", "::", port),
            ("[::1]", "::1", port),
            ("2001:db8::5", "2001:db8::5", port),
            ("0.0.0.0:81", "0.0.0.0", 81),
            ("[::]:81", "::", 81),
        ] {
            assert_eq!(resolve(setting).unwrap(), SocketAddr::new(host.parse().unwrap(), port), "{setting}");
        }
        assert!(["", "0", "8080", "0.0.0.0:"].iter().all(|setting| resolve(setting).is_err()));
    }
}
