//! Encrypting the link to the database. The options mean what they mean to libpq.

mod names;
mod verifier;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, anyhow, bail, ensure};
use rustls::{
    CertificateError, ClientConfig, RootCertStore,
    client::{WebPkiServerVerifier, danger::ServerCertVerifier},
    crypto::{CryptoProvider, aws_lc_rs},
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::TlsOptions;
use verifier::Verifier;

pub(super) struct Tls {
    /// The ways to connect, to be tried in this order.
    pub attempts: &'static [SslMode],
    pub connector: MakeRustlsConnect,
}

impl Tls {
    /// On a Unix socket every mode is `disable`.
    pub(super) fn new(options: &TlsOptions, is_socket: bool) -> anyhow::Result<Self> {
        // `sslmode` falls back on `PGSSLMODE`, and so on.
        let option = |name: &str| {
            let variable = || std::env::var(format!("PG{}", name.replace('_', "").to_uppercase())).ok();
            options.get(name).cloned().or_else(variable).filter(|value| !value.is_empty() && !is_socket)
        };
        let file = |name, default| {
            option(name).map_or_else(
                || std::env::home_dir().unwrap_or_default().join(".postgresql").join(default),
                PathBuf::from,
            )
        };
        let by_system = option("sslrootcert").as_deref() == Some("system");
        let default = if is_socket {
            "disable"
        } else if by_system {
            "verify-full"
        } else {
            "prefer"
        };
        let mode = option("sslmode").unwrap_or_else(|| default.to_owned());
        let attempts: &[SslMode] = match mode.as_str() {
            "disable" => &[SslMode::Disable],
            "allow" => &[SslMode::Disable, SslMode::Prefer],
            "prefer" => &[SslMode::Prefer, SslMode::Disable],
            "require" | "verify-ca" | "verify-full" => &[SslMode::Require],
            _ => bail!("sslmode is {mode:?}: choose disable, allow, prefer, require, verify-ca or verify-full."),
        };
        ensure!(
            !by_system || mode == "verify-full",
            "Anyone can get a certificate that the system trusts, so sslrootcert=system needs sslmode=verify-full."
        );

        let provider = Arc::new(aws_lc_rs::default_provider());
        let verifier: Arc<dyn ServerCertVerifier> = if by_system {
            system_verifier(&provider)?
        } else {
            let roots = roots(&file("sslrootcert", "root.crt"), &mode)?;
            Arc::new(Verifier::new(roots, mode == "verify-full", provider.signature_verification_algorithms))
        };
        let versions = match option("ssl_min_protocol_version") {
            Some(oldest) if oldest.eq_ignore_ascii_case("TLSv1.3") => &[&rustls::version::TLS13],
            _ => rustls::DEFAULT_VERSIONS,
        };
        let builder = ClientConfig::builder_with_provider(provider).with_protocol_versions(versions)?;
        let builder = builder.dangerous().with_custom_certificate_verifier(verifier);
        let (own, key) = (file("sslcert", "postgresql.crt"), file("sslkey", "postgresql.key"));
        let mut config = if mode != "disable" && own.exists() {
            let unusable = |cause: String| {
                anyhow!("{} does not fit {} ({cause}): give sslkey as unencrypted PEM.", key.display(), own.display())
            };
            let secret = PrivateKeyDer::from_pem_file(&key).map_err(|error| unusable(error.to_string()))?;
            builder.with_client_auth_cert(certificates(&own)?, secret).map_err(|error| unusable(error.to_string()))?
        } else {
            builder.with_no_client_auth()
        };
        config.enable_sni = option("sslsni").as_deref() != Some("0");
        // `sslnegotiation=direct` needs this ALPN protocol.
        config.alpn_protocols = vec![b"postgresql".into()];
        Ok(Self { attempts, connector: MakeRustlsConnect::new(config) })
    }
}

/// What is wrong with a certificate, to follow "its certificate".
pub(super) fn explain(fault: &CertificateError) -> String {
    match fault {
        CertificateError::UnknownIssuer => "is not from an authority in sslrootcert".into(),
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
            "is for another host".into()
        }
        CertificateError::Expired | CertificateError::ExpiredContext { .. } => "has expired".into(),
        other => format!("is not accepted: {other}"),
    }
}

/// The authorities in `file`. Every mode but `disable` uses the file if it exists, and the `verify` modes require it.
fn roots(file: &Path, mode: &str) -> anyhow::Result<Option<Vec<CertificateDer<'static>>>> {
    if mode != "disable" && file.exists() {
        return certificates(file).map(Some);
    }
    ensure!(
        !mode.starts_with("verify"),
        "sslmode={mode} needs the certificate of the database's authority, and {} does not exist: name the file with \
         sslrootcert, or use sslrootcert=system.",
        file.display()
    );
    Ok(None)
}

fn system_verifier(provider: &Arc<CryptoProvider>) -> anyhow::Result<Arc<WebPkiServerVerifier>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let verifier = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build().ok();
    verifier.context("This system trusts no authority: install its ca-certificates, or name a file with sslrootcert.")
}

fn certificates(file: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let read = CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let cause = match read {
        Ok(found) if !found.is_empty() => return Ok(found),
        Ok(_) => "it has none".to_owned(),
        Err(error) => error.to_string(),
    };
    bail!("Cannot read certificates from {} ({cause}): give them as PEM, readable by this user.", file.display())
}
