//! Server-Sent Events.

use std::{convert::Infallible, sync::Arc};

use actix_web::{HttpResponse, web::Bytes};
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{
    ApiResult, Code,
    feed::{Credential, Feed, KEEP_ALIVE, RETRY},
    limits::{Allowance, Hold, Limits},
};
use crate::platform::lanes;

const COMMENT: Bytes = Bytes::from_static(b":\n\n");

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
        Ok(messages.map(|messages| messages.iter().map(|message| &*message.0).collect::<String>().into()))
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
