//! Why something about a push subscription is refused.

use crate::http::{Code, Problem};

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum PushError {
    #[error("`endpoint` must be an address of at most 2,000 bytes.")]
    #[strum(props(field = "endpoint"))]
    InvalidEndpoint,
    #[error("`endpoint` must be an HTTPS address at a push service that this server sends to, and {0} is none.")]
    #[strum(props(field = "endpoint"))]
    UnknownPushService(String),
    #[error("`keys.p256dh` must be a public key on the curve P-256, in base64url.")]
    #[strum(props(field = "keys.p256dh"))]
    InvalidPushKey,
    #[error("`keys.auth` must be 16 bytes, in base64url.")]
    #[strum(props(field = "keys.auth"))]
    InvalidPushSecret,
    #[error("You have no such subscription.")]
    NoSuchSubscription,
}

impl From<PushError> for Problem {
    fn from(error: PushError) -> Self {
        match error {
            PushError::NoSuchSubscription => Code::NotFound.broken(&error),
            _ => Code::InvalidRequest.broken(&error),
        }
    }
}
