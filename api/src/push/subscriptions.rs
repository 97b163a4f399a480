//! The devices that an account wants woken.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::Deserialize;
use url::Url;
use utoipa::ToSchema;
use web_push_native::p256::PublicKey;

use super::{
    Push,
    error::PushError,
    services::Recipient,
    store::subscriptions::{self as store, SubscriptionRow},
};
use crate::{
    accounts::{AccountError, Caller},
    http::{
        ApiResult,
        limits::{Allowance, Purpose},
    },
};

const LONGEST_ENDPOINT: usize = 2000;
/// A subscription, and as many messages as can wait for it.
const SUBSCRIPTION_BYTES: u64 = 30_000;

/// A browser's `PushSubscription` as JSON. Its other fields are ignored.
#[derive(Deserialize, ToSchema)]
pub struct NewPushSubscription {
    /// An HTTPS address at a push service that the server sends to.
    endpoint: String,
    /// What messages are encrypted with.
    keys: PushKeys,
}

/// The keys of RFC 8291, in base64url.
#[derive(Deserialize, ToSchema)]
pub struct PushKeys {
    /// The device's public key on the curve P-256.
    p256dh: String,
    /// The device's secret of 16 bytes.
    auth: String,
}

impl Push {
    /// An endpoint that the account has already keeps its id.
    pub(super) async fn subscribe(&self, caller: Caller, new: &NewPushSubscription) -> ApiResult<SubscriptionRow> {
        let recipient = self.check(new)?;
        let others = store::count_others(&self.db, caller.id, &recipient);
        let _permit = self.limits.one_more(Allowance::PushSubscriptions, others).await?;
        self.limits.store(SUBSCRIPTION_BYTES, Purpose::SomethingNew)?;
        Ok(store::save(&self.db, caller, &recipient).await?.ok_or(AccountError::TokenRevoked)?)
    }

    fn check(&self, NewPushSubscription { endpoint, keys }: &NewPushSubscription) -> Result<Recipient, PushError> {
        let endpoint = Url::parse(endpoint).ok().filter(|url| url.as_str().len() <= LONGEST_ENDPOINT);
        let endpoint = endpoint.ok_or(PushError::InvalidEndpoint)?;
        if !self.services.allow(&endpoint) {
            return Err(PushError::UnknownPushService(format!("{}://{}", endpoint.scheme(), endpoint.authority())));
        }
        let decode = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).unwrap_or_default();
        let key = PublicKey::from_sec1_bytes(&decode(&keys.p256dh)).map_err(|_| PushError::InvalidPushKey)?;
        let secret = decode(&keys.auth).try_into().map_err(|_| PushError::InvalidPushSecret)?;
        Ok(Recipient { endpoint, key, secret })
    }
}
