//! Taking connections, and speaking HTTP on them.
//!
//! actix-web's `HttpServer` is made of the same parts, but can neither close a connection nor end a stalled answer.

use std::{
    future::ready,
    io,
    net::{SocketAddr, TcpListener},
    num::NonZero,
    sync::Arc,
    thread::available_parallelism,
    time::Duration,
};

use actix_http::{HttpService, error::DispatchError};
use actix_server::Server;
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::{
    dev::AppConfig,
    web::{Data, ServiceConfig},
};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use socket2::SockRef;
use tokio::net::TcpStream;
use tokio_util::sync::CancellationToken;

use crate::{
    http::{self, connection::Socket, limits::Connections, openapi::Document},
    platform::config::{Config, Switch},
};

/// Seconds for requests to finish at shutdown. With the private database's shutdown, stopping takes under five.
const GRACE_S: u64 = 3;
/// Longer than the minute for which proxies commonly keep an idle connection, so that they close first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const HEAD_TIMEOUT: Duration = Duration::from_secs(5);
/// How long the rest of a refused body is read, so that its sender gets to see the refusal.
const LINGER: Duration = Duration::from_secs(1);
/// Bounds a socket's send buffer. By default the kernel would hold megabytes of an answer that nobody reads.
const SEND_BUFFER_BYTES: usize = 128 << 10;
/// Open files besides connections: the log, the private database, signals, and each thread's event loop.
const OTHER_FILES: usize = 64;
const FILES_FOR_A_WORKER: usize = 6;

/// Serves until `closing`.
pub(super) fn start(
    config: &Config,
    listener: TcpListener,
    document: Data<Document>,
    services: impl Fn(&mut ServiceConfig) + Clone + Send + 'static,
    closing: CancellationToken,
) -> io::Result<Server> {
    let workers = available_parallelism().map_or(1, NonZero::get);
    let pools = 1 + usize::from(config.replica_url.is_some());
    let kept = OTHER_FILES + FILES_FOR_A_WORKER * workers + pools * usize::from(config.database_connections);
    let for_a_worker = (allow_many_files()?.saturating_sub(kept) / workers).max(1);
    let unlimited = [config.trusted_proxies.as_slice(), &config.trusted_networks].concat();
    let connections = Connections::new(config.rate_limit == Switch::On, unlimited, for_a_worker * workers);
    let (connections, stopped) = (Arc::new(connections), closing.clone().cancelled_owned());
    // Accepted connections inherit the listener's buffer size.
    SockRef::from(&listener).set_send_buffer_size(SEND_BUFFER_BYTES)?;

    let worker = move || {
        let (connections, closing) = (connections.clone(), closing.clone());
        let app = http::app(document.clone(), services.clone()).into_factory();
        let app = map_config(app.map_err(|error| error.error_response()), |()| AppConfig::default());
        let http = HttpService::build()
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(HEAD_TIMEOUT)
            .client_disconnect_timeout(LINGER)
            // Close when the client does, so that a stream without a client does not live until its next write.
            .h1_allow_half_closed(false)
            // Every connection polls this signal, so each gets a child token and they do not contend for one lock.
            .graceful_shutdown_signal(move || closing.child_token().cancelled_owned())
            .on_connect_ext(|socket: &Socket<TcpStream>, data| drop(data.insert(socket.connection().clone())))
            .h1(app);
        fn_service(move |stream| ready(admit(&connections, stream))).and_then(http)
    };
    let server = Server::build().workers(workers).max_concurrent_connections(for_a_worker);
    Ok(server.shutdown_signal(stopped).shutdown_timeout(GRACE_S).listen("http", listener, worker)?.run())
}

fn admit(
    connections: &Arc<Connections>,
    stream: TcpStream,
) -> Result<(Socket<TcpStream>, Option<SocketAddr>), DispatchError> {
    let peer = stream.peer_addr()?;
    let permit = connections.admit(peer.ip());
    stream.set_nodelay(true)?;
    Ok((Socket::new(stream, permit), Some(peer)))
}

/// Every stream is an open file, and the usual soft limit is 1,024. Returns the limit.
fn allow_many_files() -> io::Result<usize> {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    let wanted = soft.max(hard.min(1 << 17));
    let raised = setrlimit(Resource::RLIMIT_NOFILE, wanted, hard);
    Ok(usize::try_from(raised.map_or(soft, |()| wanted)).unwrap_or(usize::MAX))
}
