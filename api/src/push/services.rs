//! Talking to push services: RFC 8030 for the request, 8291 for its encryption and 8292 for its signature.

use std::{
    sync::LazyLock,
    time::{Duration, SystemTime},
};

use actix_web::http::header::HttpDate;
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, KeyPair};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use quick_cache::sync::Cache;
use serde_json::json;
use tokio::{sync::OnceCell, task::spawn_blocking};
use ureq::{Agent, http::Response};
use url::Url;
use uuid::Uuid;
use web_push_native::p256::PublicKey;

use super::store;
use crate::platform::{ServerError, ServerResult, allowed_hosts::AllowedHost, db::Db, https, sha256};

pub(super) const PATIENCE: Duration = Duration::from_secs(10);
const HOUR_S: i64 = 60 * 60;

/// A device as its push service reaches it.
pub(super) struct Recipient {
    pub endpoint: Url,
    pub key: PublicKey,
    pub secret: [u8; 16],
}

pub(super) enum Outcome {
    /// Taken, or refused in a way that another try would not change.
    Settled,
    /// The subscription has ended.
    Gone,
    /// With the wait that the service has asked for.
    TryAgain(Option<Duration>),
}

/// The key by which push services know this installation.
struct Identity {
    private: EncodingKey,
    public: String,
}

pub struct PushServices {
    db: Db,
    hosts: Vec<AllowedHost>,
    /// Tells a service whom to ask about these messages.
    contact: String,
    identity: OnceCell<Identity>,
    /// By origin and hour, since Apple wants a signature renewed at most hourly.
    signatures: Cache<(String, i64), String>,
    /// Made at the first message, since reading the system's certificates would delay the start.
    agent: LazyLock<Agent>,
}

impl PushServices {
    pub fn new(db: Db, hosts: Vec<AllowedHost>, contact: String) -> Self {
        let agent = LazyLock::<Agent>::new(|| {
            let config = Agent::config_builder().tls_config(https::tls_config()).timeout_global(Some(PATIENCE));
            config.max_redirects(0).http_status_as_error(false).build().into()
        });
        Self { db, hosts, contact, identity: OnceCell::new(), signatures: Cache::new(256), agent }
    }

    pub(super) fn allow(&self, endpoint: &Url) -> bool {
        self.hosts.iter().any(|host| host.allows(endpoint))
    }

    pub(super) async fn public_key(&self) -> ServerResult<&str> {
        Ok(&self.identity().await?.public)
    }

    /// The service keeps the message for `life` while the device is off, or until another about the same `subject` comes.
    pub(super) async fn send(
        &self,
        to: &Recipient,
        subject: Uuid,
        message: Vec<u8>,
        life: Duration,
    ) -> ServerResult<Outcome> {
        let mut body = web_push_native::encrypt(message, &to.key, &to.secret.into()).map_err(ServerError::internal)?;
        // The library gives the one record's own size as the record size, which RFC 8291 wants to be greater.
        body[16..20].copy_from_slice(&4096_u32.to_be_bytes());
        // With the device's secret in it, so that the service cannot tell which game it is.
        let topic = BASE64_URL_SAFE_NO_PAD.encode(&sha256(&[to.secret, subject.into_bytes()].concat())[..24]);
        let request = self
            .agent
            .post(to.endpoint.as_str())
            .header("Authorization", self.authorization(&to.endpoint).await?)
            .header("Content-Encoding", "aes128gcm")
            .header("Content-Type", "application/octet-stream")
            .header("Topic", topic)
            .header("TTL", life.as_secs())
            .header("Urgency", "high");
        let sending = spawn_blocking(move || request.send(body).map(|response| response.map(drop)));
        // The rest of an endpoint is a secret, and an error may quote it.
        let host = to.endpoint.host_str();
        let Ok(response) = sending.await.map_err(ServerError::internal)? else {
            tracing::warn!(host, "a push service could not be reached, or did not answer");
            return Ok(Outcome::TryAgain(None));
        };
        Ok(match response.status().as_u16() {
            200..300 => Outcome::Settled,
            404 | 410 => Outcome::Gone,
            status => {
                tracing::warn!(host, status, "a push service refused a message");
                if matches!(status, 408 | 429 | 500..) {
                    Outcome::TryAgain(retry_after(&response))
                } else {
                    Outcome::Settled
                }
            }
        })
    }

    async fn authorization(&self, endpoint: &Url) -> ServerResult<String> {
        let (identity, origin) = (self.identity().await?, endpoint.origin().ascii_serialization());
        let hour = self.db.now().timestamp() / HOUR_S;
        self.signatures.get_or_insert_with(&(origin.clone(), hour), || {
            let claims = json!({"aud": origin, "exp": (hour + 12) * HOUR_S, "sub": self.contact});
            let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &identity.private);
            Ok(format!("vapid t={}, k={}", token.map_err(ServerError::internal)?, identity.public))
        })
    }

    async fn identity(&self) -> ServerResult<&Identity> {
        let loading = async || {
            let algorithm = &ECDSA_P256_SHA256_FIXED_SIGNING;
            let candidate = EcdsaKeyPair::generate(algorithm).and_then(|pair| pair.to_pkcs8v1());
            let stored = store::vapid_key(&self.db, candidate.map_err(ServerError::internal)?.as_ref()).await?;
            let pair = EcdsaKeyPair::from_pkcs8(algorithm, &stored).map_err(ServerError::internal)?;
            let public = BASE64_URL_SAFE_NO_PAD.encode(pair.public_key());
            Ok(Identity { private: EncodingKey::from_ec_der(&stored), public })
        };
        self.identity.get_or_try_init(loading).await
    }
}

/// `Retry-After` is a number of seconds, or a date.
fn retry_after(response: &Response<()>) -> Option<Duration> {
    let text = response.headers().get("Retry-After")?.to_str().ok()?;
    let until = || SystemTime::from(text.parse::<HttpDate>().ok()?).duration_since(SystemTime::now()).ok();
    text.parse().map(Duration::from_secs).ok().or_else(until)
}
