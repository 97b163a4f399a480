//! Starting and stopping the server.

use std::{
    io::{self, IsTerminal, Write},
    net::{SocketAddr, TcpListener, ToSocketAddrs},
    sync::Arc,
    time::Duration,
};

use actix_web::HttpServer;
use anyhow::{Context, anyhow};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::{
    net::TcpSocket,
    signal::unix::{SignalKind, signal},
};
use tokio_util::sync::CancellationToken;
use tracing_subscriber::EnvFilter;

use crate::{
    PrivatePostgres,
    accounts::{Accounts, Directory},
    config::{Config, DatabaseConfig, Switch},
    db::{Connector, Db},
    games::Games,
    jobs,
    limits::Limits,
    live::Hub,
    routes,
    services::Services,
};

/// For requests under way; with the private database's shutdown it stays within five seconds.
const GRACE_S: u64 = 3;
/// Longer than the minute for which proxies commonly keep an idle connection, so that they close first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);

/// Serves until SIGTERM or Ctrl-C.
pub fn serve(config: Config) -> anyhow::Result<()> {
    let filter = EnvFilter::try_new(&config.log)
        .map_err(|error| anyhow!("STRATEGO_LOG cannot be read ({error}): write it like warn,stratego_api=debug."))?;
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .init();
    allow_many_connections();
    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(async { listen(&config.listen) })?;
    let database = Database::locate(&config.database)?;
    let served = runtime.block_on(run(&config, listener, &database));
    runtime.shutdown_background();
    served
}

async fn run(config: &Config, listener: TcpListener, database: &Database) -> anyhow::Result<()> {
    let connector = Connector::new(&database.url)?;
    let place = database.private.as_ref().map_or_else(|| connector.place(), |(_, folder)| folder.clone());
    let db = Db::open(connector, config.database.database_connections.into()).await?;
    let (hub, directory) = (Hub::default(), Directory::new(db.clone()));
    let services = Arc::new(Services {
        accounts: Accounts::open(db.clone(), config.jwt_secret.as_deref()).await?,
        games: Games::new(db.clone(), hub.clone(), directory),
        limits: Limits::new(config.rate_limit == Switch::On, config.trusted_proxies.clone()),
        closing: CancellationToken::new(),
        db,
        hub,
    });
    jobs::spawn(&services);
    cancel_on_signal(&services.closing)?;

    let (address, closing) = (listener.local_addr()?, services.closing.clone());
    let server = HttpServer::new(move || routes::app(services.clone()))
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        // Otherwise the stream of a client that has gone would live until its next write.
        .h1_allow_half_closed(false)
        .shutdown_signal(closing.cancelled_owned())
        .shutdown_timeout(GRACE_S)
        .listen(listener)?
        .run();
    // Nobody may be reading.
    drop(writeln!(
        io::stdout(),
        "Play Stratego: http://{address}\nAPI docs:      http://{address}/docs\nData:          {place}"
    ));
    Ok(server.await?)
}

/// The database to use, which is kept running if it is the private one.
struct Database {
    url: String,
    private: Option<(PrivatePostgres, String)>,
}

impl Database {
    fn locate(config: &DatabaseConfig) -> anyhow::Result<Self> {
        if let Some(url) = config.database_url.as_ref().filter(|url| !url.trim().is_empty()) {
            return Ok(Self { url: url.clone(), private: None });
        }
        let folder = std::path::absolute(config.data_dir()?)?;
        let postgres = PrivatePostgres::start(&folder, config.postgres_bin.as_deref())?;
        Ok(Self { url: postgres.url("postgres"), private: Some((postgres, folder.display().to_string())) })
    }
}

fn listen(setting: &str) -> anyhow::Result<TcpListener> {
    let address = setting.trim().to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    let address =
        address.with_context(|| format!("{setting} is no address: set STRATEGO_LISTEN like 127.0.0.1:8080."))?;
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

/// On SIGTERM or Ctrl-C.
pub fn cancel_on_signal(closing: &CancellationToken) -> io::Result<()> {
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let (mut signals, closing) = (signal(kind)?, closing.clone());
        tokio::spawn(async move {
            signals.recv().await;
            closing.cancel();
        });
    }
    Ok(())
}

/// Every stream is an open file, and the usual soft limit is 1,024.
fn allow_many_connections() {
    if let Err(error) = getrlimit(Resource::RLIMIT_NOFILE)
        .and_then(|(soft, hard)| setrlimit(Resource::RLIMIT_NOFILE, soft.max(hard.min(1 << 17)), hard))
    {
        tracing::debug!(%error, "the limit on open files stays as it is");
    }
}
