//! Failures that are no fault of the client's.

use std::{fmt::Display, panic::AssertUnwindSafe};

use futures_util::FutureExt;

use super::{logging::RequestId, metrics::INTERNAL_ERRORS};

pub type ServerResult<T> = Result<T, ServerError>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum ServerError {
    /// Worth another try. Whether a write took effect is unknown.
    #[error("{0}")]
    Unavailable(String),
    /// A fault in the server or its data.
    #[error("{0}")]
    Internal(String),
}

impl ServerError {
    pub fn internal(cause: impl Display) -> Self {
        Self::Internal(cause.to_string())
    }

    /// Logs and counts it. Whoever handles an error for good calls this, once.
    pub fn report(&self) {
        match self {
            // An outage is reported when it begins; a line for each request would drown that.
            Self::Unavailable(cause) => tracing::debug!(request_id = RequestId::current(), cause, "unavailable"),
            Self::Internal(cause) => {
                INTERNAL_ERRORS.inc();
                tracing::error!(request_id = RequestId::current(), cause, "internal error");
            }
        }
    }
}

/// Turns a panic into an error, so that it ends one piece of work and not the task that does all the others.
pub fn catch_panic<T, E: From<ServerError>>(
    work: impl Future<Output = Result<T, E>>,
) -> impl Future<Output = Result<T, E>> {
    let panicked = |_| Err(ServerError::internal("the work panicked").into());
    AssertUnwindSafe(work).catch_unwind().map(move |outcome| outcome.unwrap_or_else(panicked))
}
