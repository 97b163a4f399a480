//! What streams and sockets send.

use std::{fmt::Display, time::Duration};

use bytestring::ByteString;
use serde::Serialize;

use super::{ApiResult, Problem};

pub const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// The pause before a feed is asked again in an outage.
pub const RETRY: Duration = Duration::from_millis(250);
/// Room for most messages, so that the buffer need not grow.
const USUAL_BYTES: usize = 1024;

#[derive(Clone, PartialEq)]
pub struct Message(pub(super) ByteString);

impl Message {
    /// A Server-Sent Event. JSON has no raw line breaks, so nothing in `data` can start another field.
    pub fn event(id: impl Display, event: &str, data: &impl Serialize) -> ApiResult<Self> {
        let data = serde_json::to_string(data).map_err(Problem::internal)?;
        Ok(Self(format!("id: {id}\nevent: {event}\ndata: {data}\n\n").into()))
    }

    /// A socket's frame.
    pub fn frame(data: &impl Serialize) -> ApiResult<Self> {
        let mut json = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut json, data).map_err(Problem::internal)?;
        json.try_into().map(Self).map_err(Problem::internal)
    }
}

/// What a stream, or one topic on a socket, sends. It is asked for more only when the client has taken the last, so nothing piles up.
pub trait Feed: 'static {
    /// Whatever is new, which may be nothing; `None` at the end. After an error it is asked again.
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>>;

    /// Returns when there may be something new. Cancelling it loses nothing.
    async fn wait(&mut self);

    /// Whether the latest read has left something for the next.
    fn has_more(&self) -> bool {
        false
    }

    /// Called with each keep-alive.
    async fn keep_alive(&mut self) -> ApiResult<()> {
        Ok(())
    }
}

/// What entitles a client to a stream, and may expire or be revoked while that is open.
pub trait Credential: 'static {
    async fn check(&self) -> ApiResult<()>;

    /// Returns when it may have lapsed. Cancelling it loses nothing.
    async fn doubted(&mut self);
}
