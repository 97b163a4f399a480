//! Outgoing connections: what they trust, and how they reach their host.

use std::{io, sync::Arc};

use async_http_proxy::{http_connect_tokio, http_connect_tokio_with_basic_auth};
use rustls::{ClientConfig, RootCertStore, crypto::aws_lc_rs, pki_types::ServerName};
use tokio::net::TcpStream;
use tokio_rustls::{TlsConnector, client::TlsStream};
use tokio_util::either::Either;
use ureq::{
    Proxy,
    http::Uri,
    tls::{Certificate, RootCerts, TlsConfig},
};
use url::{Host, Url};

pub type Connection = Either<TcpStream, TlsStream<TcpStream>>;

/// Whether the address is on the machine that opens it, where plain HTTP shows nothing to others.
pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    }
}

/// Trusts what the system trusts, or what `SSL_CERT_FILE` holds.
pub fn tls_config() -> TlsConfig {
    let roots = rustls_native_certs::load_native_certs().certs;
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(aws_lc_rs::default_provider()))
        .root_certs(RootCerts::from(roots.iter().map(|root| Certificate::from_der(root).to_owned())))
        .build()
}

/// A connection for a WebSocket, with the trust and the proxy that ureq uses for requests. ureq cannot upgrade one.
pub async fn connect(uri: &Uri) -> io::Result<Connection> {
    let (host, is_secure) = (uri.host().unwrap_or_default(), uri.scheme_str() == Some("https"));
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let plain = match Proxy::try_from_env().filter(|proxy| !proxy.is_no_proxy(uri)) {
        Some(proxy) => tunnel(&proxy, host, port).await?,
        None => TcpStream::connect(format!("{host}:{port}")).await?,
    };
    plain.set_nodelay(true)?;
    if !is_secure {
        return Ok(Either::Left(plain));
    }
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config = ClientConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()));
    let config = config.with_safe_default_protocol_versions().map_err(io::Error::other)?;
    let connector = TlsConnector::from(Arc::new(config.with_root_certificates(roots).with_no_client_auth()));
    let name = ServerName::try_from(host.trim_matches(['[', ']']).to_owned()).map_err(io::Error::other)?;
    Ok(Either::Right(connector.connect(name, plain).await?))
}

async fn tunnel(proxy: &Proxy, host: &str, port: u16) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(format!("{}:{}", proxy.host(), proxy.port())).await?;
    let opened = match (proxy.username(), proxy.password().unwrap_or_default()) {
        (Some(user), password) => http_connect_tokio_with_basic_auth(&mut stream, host, port, user, password).await,
        (None, _) => http_connect_tokio(&mut stream, host, port).await,
    };
    opened.map(|()| stream).map_err(io::Error::other)
}
