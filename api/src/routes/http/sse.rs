//! Server-Sent Events.

use std::{convert::Infallible, fmt::Display, time::Duration};

use actix_web::{HttpResponse, web::Bytes};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::time::{Instant, sleep};

use super::{Services, Visitor};
use crate::{
    error::{Answer, Code, Problem},
    limits::StreamPermit,
};

const KEEP_ALIVE: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(250);
const COMMENT: Bytes = Bytes::from_static(b":\n\n");

pub struct Message(String);

impl Message {
    /// JSON has no raw line breaks, so nothing in `data` can start another field.
    pub fn new(id: impl Display, event: &str, data: &impl Serialize) -> Answer<Self> {
        let data = serde_json::to_string(data).map_err(Problem::internal)?;
        Ok(Self(format!("id: {id}\nevent: {event}\ndata: {data}\n\n")))
    }
}

/// What a stream sends. It is asked for more only when the client has taken the last, so nothing piles up.
pub trait Feed: 'static {
    /// Whatever is new, which may be nothing; `None` at the end. After an error it is asked again.
    async fn read(&mut self, services: &Services) -> Answer<Option<Vec<Message>>>;

    /// Returns when there may be something new. Cancelling it loses nothing.
    async fn wait(&mut self);

    /// Called with each keep-alive.
    async fn still_here(&mut self, services: &Services) -> Answer<()>;
}

/// Sends a feed until it ends, the token expires or is revoked, or the server stops. It waits out an outage.
pub fn event_stream(services: Services, visitor: Visitor, feed: impl Feed) -> Answer<HttpResponse> {
    let permit = services.limits.streams.open(visitor.client)?;
    let pump = Pump {
        services,
        visitor,
        feed,
        should_read: true,
        keep_alive_at: Instant::now() + KEEP_ALIVE,
        _permit: permit,
    };
    let chunks = stream::unfold(pump, async |mut pump| {
        let closing = pump.services.closing.clone();
        closing.run_until_cancelled(pump.next()).await.flatten().map(|chunk| (chunk, pump))
    });
    // Some proxies hold the headers back until a body begins.
    let body = stream::iter([COMMENT]).chain(chunks).map(Ok::<_, Infallible>);
    Ok(HttpResponse::Ok().content_type("text/event-stream").insert_header(("x-accel-buffering", "no")).streaming(body))
}

struct Pump<F> {
    services: Services,
    visitor: Visitor,
    feed: F,
    should_read: bool,
    keep_alive_at: Instant,
    _permit: StreamPermit,
}

impl<F: Feed> Pump<F> {
    async fn next(&mut self) -> Option<Bytes> {
        loop {
            // Boxed, so that an idle stream does not carry the room that reading needs.
            match Box::pin(self.round()).await {
                Ok(Some(chunk)) if chunk.is_empty() => self.idle().await,
                Ok(chunk) => return chunk,
                Err(problem) if problem.code == Code::Unavailable => sleep(RETRY).await,
                Err(_) => return None,
            }
        }
    }

    async fn round(&mut self) -> Answer<Option<Bytes>> {
        if self.keep_alive_at <= Instant::now() {
            self.keep_alive_at = Instant::now() + KEEP_ALIVE;
            drop(self.feed.still_here(&self.services).await);
            return Ok(Some(COMMENT));
        }
        if let Some(bearer) = &self.visitor.bearer {
            self.services.accounts.tokens.check_in_force(bearer).await?;
        }
        if !self.should_read {
            return Ok(Some(Bytes::new()));
        }
        let messages = self.feed.read(&self.services).await?;
        self.should_read = false;
        Ok(messages.map(|messages| messages.into_iter().map(|message| message.0).collect::<String>().into()))
    }

    async fn idle(&mut self) {
        let token_check =
            self.visitor.bearer.map_or(KEEP_ALIVE, |bearer| self.services.accounts.tokens.next_check(&bearer));
        let until = self.keep_alive_at.min(Instant::now() + token_check.min(KEEP_ALIVE));
        self.should_read = tokio::time::timeout_at(until, self.feed.wait()).await.is_ok();
    }
}
