//! Judging the database's certificate by a file of authorities, or not at all.
//!
//! rustls goes by the rules of the web. libpq also takes what PostgreSQL's manual has people make: a self-signed
//! certificate that is its own authority, one of X.509 version 1, and one that names its host only as the common name.

use std::error::Error as StdError;

use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key},
    pki_types::{CertificateDer, ServerName, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime},
};
use webpki::RawPublicKeyEntity;
use x509_cert::{
    Certificate, Version,
    der::{Decode, Encode},
};

use super::names;

#[derive(Debug)]
pub(super) struct Verifier {
    /// With `None`, any certificate will do.
    trusted: Option<Vec<CertificateDer<'static>>>,
    roots: RootCertStore,
    check_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(super) fn new(
        trusted: Option<Vec<CertificateDer<'static>>>,
        check_name: bool,
        algorithms: WebPkiSupportedAlgorithms,
    ) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().flatten().cloned());
        Self { trusted, roots, check_name, algorithms }
    }

    /// Checks an X.509 version 1 certificate, which has no extensions. Authorities with name constraints are ignored.
    fn check_signed_by_a_root(&self, certificate: &Certificate) -> Result<(), Error> {
        let signed = certificate.tbs_certificate.to_der().map_err(malformed)?;
        let mut roots = self.roots.roots.iter().filter(|root| root.name_constraints.is_none());
        let signature = certificate.signature.raw_bytes();
        let found =
            roots.any(|root| is_signed(&webpki::spki_for_anchor(root), self.algorithms.all, &signed, signature));
        if found { Ok(()) } else { Err(CertificateError::UnknownIssuer.into()) }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        presented: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(trusted) = &self.trusted else { return Ok(ServerCertVerified::assertion()) };
        let certificate = Certificate::from_der(presented).map_err(malformed)?;
        let content = &certificate.tbs_certificate;
        if now.as_secs() < content.validity.not_before.to_unix_duration().as_secs() {
            return Err(CertificateError::NotValidYet.into());
        }
        if now.as_secs() > content.validity.not_after.to_unix_duration().as_secs() {
            return Err(CertificateError::Expired.into());
        }
        let is_self_issued = content.subject == content.issuer;
        match content.version {
            _ if is_self_issued && trusted.contains(presented) => {}
            Version::V1 => self.check_signed_by_a_root(&certificate)?,
            _ => {
                let (parsed, algorithms) = (presented.try_into()?, self.algorithms.all);
                verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, intermediates, now, algorithms)
                    // For an untrusted self-signed certificate, rustls would only complain that it is an authority's.
                    .map_err(|error| if is_self_issued { CertificateError::UnknownIssuer.into() } else { error })?;
            }
        }
        if self.check_name && !names::is_for(content, host).map_err(malformed)? {
            return Err(CertificateError::NotValidForName.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let mapped = self.algorithms.mapping.iter().find(|(scheme, _)| *scheme == signed.scheme);
        let algorithms = mapped.map_or(&[][..], |(_, algorithms)| algorithms);
        let is_valid = is_signed(&key_of(certificate)?, algorithms, message, signed.signature());
        is_valid.then(HandshakeSignatureValid::assertion).ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature_with_raw_key(message, &key_of(certificate)?, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn key_of(certificate: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let certificate = Certificate::from_der(certificate).map_err(malformed)?;
    certificate.tbs_certificate.subject_public_key_info.to_der().map(Into::into).map_err(malformed)
}

fn is_signed(
    key: &SubjectPublicKeyInfoDer<'_>,
    algorithms: &[&dyn SignatureVerificationAlgorithm],
    message: &[u8],
    signature: &[u8],
) -> bool {
    RawPublicKeyEntity::try_from(key).is_ok_and(|key| {
        algorithms.iter().any(|&algorithm| key.verify_signature(algorithm, message, signature).is_ok())
    })
}

fn malformed(_: impl StdError) -> Error {
    CertificateError::BadEncoding.into()
}
