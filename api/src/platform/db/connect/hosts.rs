//! Finding a host that will do. tokio-postgres has a search too, but it waits for ever on a host that accepts and then
//! says nothing, cannot tell a standby, and starts from the top each time.

use std::{fmt, net::IpAddr, time::Duration};

use parking_lot::Mutex;
use rand::seq::SliceRandom;
use tokio::net::lookup_host;
use tokio_postgres::{
    Config,
    config::{LoadBalanceHosts, SslMode},
};

use super::{
    raw::{RawConnection, unavailable},
    wanted::{Role, Wanted},
};
use crate::platform::{
    ServerError, ServerResult,
    db::{
        tls::Tls,
        url::{Host, Settings},
    },
};

/// The time allowed for each host if the URL has no `connect_timeout`. libpq would wait without end.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(4);

pub(super) struct Hosts {
    hosts: Vec<Host>,
    wanted: Wanted,
    timeout: Duration,
    config: Config,
    tls: Tls,
    /// Tried first.
    last_good: Mutex<Option<Endpoint>>,
}

/// A host by its place in the list, and one of its addresses unless it is a socket.
type Endpoint = (usize, Option<IpAddr>);

impl Hosts {
    pub(super) fn new(settings: Settings, wanted: Wanted) -> anyhow::Result<Self> {
        let Settings { mut hosts, mut config, .. } = settings;
        let tls = Tls::new(&settings.tls, hosts.iter().all(|host| matches!(host, Host::Socket { .. })))?;
        if config.get_load_balance_hosts() == LoadBalanceHosts::Random {
            hosts.shuffle(&mut rand::rng());
        }
        if config.get_application_name().is_none() {
            config.application_name("stratego");
        }
        let timeout = settings.connect_timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(Self { hosts, wanted, timeout, config, tls, last_good: Mutex::default() })
    }

    /// The error says what is wrong with each host.
    pub(super) async fn connect(&self) -> ServerResult<RawConnection> {
        let last_good = *self.last_good.lock();
        let mut hosts: Vec<_> = self.hosts.iter().enumerate().collect();
        hosts.rotate_left(last_good.map_or(0, |(index, _)| index));
        let (mut fallback, mut causes) = (None, Vec::new());
        for (index, host) in hosts {
            let mut blame = |cause: &dyn fmt::Display| {
                causes.push(if self.hosts.len() > 1 { format!("{host}: {cause}") } else { cause.to_string() });
            };
            let mut addresses =
                self.in_time(addresses(host)).await.inspect_err(|error| blame(error)).unwrap_or_default();
            addresses.sort_by_key(|&address| Some((index, address)) != last_good);
            for address in addresses {
                match self.in_time(self.open(host, address)).await {
                    Ok((connection, role)) if self.wanted.best.contains(&role) => {
                        return Ok(self.settle(connection, (index, address)));
                    }
                    Ok((connection, role)) if self.wanted.fallback.contains(&role) => {
                        fallback.get_or_insert((connection, (index, address)));
                    }
                    Ok((_, role)) => blame(&format_args!("it is {role}")),
                    Err(error) => blame(&error),
                }
            }
        }
        causes.dedup();
        let (connection, endpoint) = fallback.ok_or_else(|| ServerError::Unavailable(causes.join("; ")))?;
        Ok(self.settle(connection, endpoint))
    }

    fn settle(&self, connection: RawConnection, endpoint: Endpoint) -> RawConnection {
        let before = self.last_good.lock().replace(endpoint);
        if before.is_some_and(|(index, _)| index != endpoint.0) {
            tracing::info!(host = self.hosts[endpoint.0].to_string(), "the database is now at another host");
        }
        connection
    }

    async fn open(&self, host: &Host, address: Option<IpAddr>) -> ServerResult<(RawConnection, Role)> {
        let (mut config, mut causes) = (self.config.clone(), Vec::new());
        let (config, attempts) = match host {
            Host::Tcp { name, port, .. } => (config.host(name).port(*port), self.tls.attempts),
            Host::Socket { folder, port } => (config.host_path(folder).port(*port), &[SslMode::Disable][..]),
        };
        if let Some(address) = address {
            config.hostaddr(address);
        }
        for &mode in attempts {
            match RawConnection::open(config.ssl_mode(mode), self.tls.connector.clone()).await {
                Ok(mut connection) => return Role::of(&mut connection).await.map(|role| (connection, role)),
                Err(error) => causes.push(error.to_string()),
            }
        }
        causes.dedup();
        Err(ServerError::Unavailable(causes.join("; then ")))
    }

    async fn in_time<T>(&self, work: impl Future<Output = ServerResult<T>>) -> ServerResult<T> {
        let late = |_| ServerError::Unavailable(format!("it did not answer within {} s", self.timeout.as_secs()));
        tokio::time::timeout(self.timeout, work).await.map_err(late)?
    }
}

/// Looked up each time, since a failover may move a name.
async fn addresses(host: &Host) -> ServerResult<Vec<Option<IpAddr>>> {
    match host {
        Host::Tcp { name, address: None, port } => {
            Ok(lookup_host((name.as_str(), *port)).await.map_err(unavailable)?.map(|found| Some(found.ip())).collect())
        }
        Host::Tcp { address, .. } => Ok(vec![*address]),
        Host::Socket { .. } => Ok(vec![None]),
    }
}

impl fmt::Display for Hosts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hosts: Vec<String> = self.hosts.iter().map(Host::to_string).collect();
        let name = self.config.get_dbname().or(self.config.get_user()).map(|name| format!(" {name}"));
        write!(out, "database{} at {}", name.unwrap_or_default(), hosts.join(" or "))
    }
}
