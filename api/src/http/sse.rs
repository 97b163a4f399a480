//! Server-Sent Events.

use std::{convert::Infallible, fmt::Display, sync::Arc, time::Duration};

use actix_web::{HttpResponse, web::Bytes};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{
    ApiResult, Code, Problem,
    limits::{Allowance, Hold, Limits},
};
use crate::platform::lanes;

const KEEP_ALIVE: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(250);
const COMMENT: Bytes = Bytes::from_static(b":\n\n");

#[derive(Clone)]
pub struct Message(Bytes);

impl Message {
    /// JSON has no raw line breaks, so nothing in `data` can start another field.
    pub fn new(id: impl Display, event: &str, data: &impl Serialize) -> ApiResult<Self> {
        let data = serde_json::to_string(data).map_err(Problem::internal)?;
        Ok(Self(format!("id: {id}\nevent: {event}\ndata: {data}\n\n").into()))
    }
}

/// What a stream sends. It is asked for more only when the client has taken the last, so nothing piles up.
pub trait Feed: 'static {
    /// Whatever is new, which may be nothing; `None` at the end. After an error it is asked again.
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>>;

    /// Returns when there may be something new. Cancelling it loses nothing.
    async fn wait(&mut self);

    /// Called with each keep-alive.
    async fn keep_alive(&mut self) -> ApiResult<()>;
}

/// What entitles a client to a stream, and may expire or be revoked while that is open.
pub trait Credential: 'static {
    async fn check(&self) -> ApiResult<()>;

    /// Returns when it may have lapsed. Cancelling it loses nothing.
    async fn doubted(&mut self);
}

/// Sends a feed until it ends, the credential lapses, or the server stops. It waits out an outage.
pub fn event_stream(limits: &Arc<Limits>, credential: impl Credential, feed: impl Feed) -> ApiResult<HttpResponse> {
    let (_place, keep_alive_at) = (limits.hold(Allowance::Streams, 1)?, Instant::now() + KEEP_ALIVE);
    let events =
        EventStream { _place, closing: limits.closing.clone(), credential, feed, should_read: true, keep_alive_at };
    let chunks = stream::unfold(events, async |mut events| {
        let closing = events.closing.clone();
        closing.run_until_cancelled(events.next()).await.flatten().map(|chunk| (chunk, events))
    });
    // Some proxies hold the headers back until a body begins.
    let body = stream::iter([COMMENT]).chain(chunks).map(Ok::<_, Infallible>);
    Ok(HttpResponse::Ok().content_type("text/event-stream").insert_header(("x-accel-buffering", "no")).streaming(body))
}

struct EventStream<C, F> {
    _place: Hold,
    closing: CancellationToken,
    credential: C,
    feed: F,
    should_read: bool,
    keep_alive_at: Instant,
}

impl<C: Credential, F: Feed> EventStream<C, F> {
    async fn next(&mut self) -> Option<Bytes> {
        loop {
            // Boxed, so that an idle stream does not hold the memory that reading needs.
            match Box::pin(self.round()).await {
                Ok(Some(chunk)) if chunk.is_empty() => self.idle().await,
                Ok(chunk) => return chunk,
                Err(problem) if problem.code == Code::Unavailable => sleep(RETRY).await,
                Err(_) => return None,
            }
        }
    }

    async fn round(&mut self) -> ApiResult<Option<Bytes>> {
        if self.keep_alive_at <= Instant::now() {
            self.keep_alive_at = Instant::now() + KEEP_ALIVE;
            drop(self.feed.keep_alive().await);
            return Ok(Some(COMMENT));
        }
        self.credential.check().await?;
        if !self.should_read {
            return Ok(Some(Bytes::new()));
        }
        lanes::wait_to_start().await;
        let messages = self.feed.read().await?;
        self.should_read = false;
        Ok(messages.map(|messages| messages.iter().map(|message| &message.0[..]).collect::<Vec<_>>().concat().into()))
    }

    async fn idle(&mut self) {
        self.should_read = tokio::select! {
            biased;
            () = self.feed.wait() => true,
            () = self.credential.doubted() => false,
            () = sleep_until(self.keep_alive_at) => false,
        };
    }
}
