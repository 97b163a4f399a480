//! A WebSocket whose frames are bounded in both directions.

use std::{
    cell::Cell,
    pin::Pin,
    rc::Rc,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use actix_web::{
    HttpRequest, HttpResponse,
    body::{BodySize, BoxBody, MessageBody},
    web::{Bytes, Payload},
};
use actix_ws::{AggregatedMessage, AggregatedMessageStream, CloseCode, CloseReason, ProtocolError, Session};
use bytestring::ByteString;
use futures_util::FutureExt;
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout},
};

use super::{ApiResult, Code, Message, Problem, connection::Connection};
use crate::platform::lanes;

const LARGEST_FRAME: usize = 64 << 10;
/// How much may wait for the connection to take it. A longer message goes by itself.
const UNSENT_BYTES: usize = 16 << 10;
/// A client answers each ping, so one that is silent for this long is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// How long a client that does not read is given to take the last frame.
const CLOSING: Duration = Duration::from_secs(1);

/// The answer to the upgrade, and the socket's two directions.
pub fn accept(request: &HttpRequest, payload: Payload) -> ApiResult<(HttpResponse, Incoming, Outgoing)> {
    let no_upgrade = |cause| Code::MalformedRequest.because(format_args!("Open this route as a WebSocket ({cause})."));
    let (response, session, frames) = actix_ws::handle(request, payload).map_err(no_upgrade)?;
    let connection = request.conn_data::<Arc<Connection>>().cloned();
    let connection = connection.ok_or_else(|| Problem::internal("a request has no connection"))?;
    let frames = frames.max_frame_size(LARGEST_FRAME).aggregate_continuations().max_continuation_size(LARGEST_FRAME);
    let outgoing = Outgoing {
        session,
        room: Rc::new(Room {
            free: Semaphore::new(UNSENT_BYTES),
            taken: Cell::new(0),
            has_client_closed: Cell::new(false),
        }),
    };
    let response = response
        .map_body(|_, body| Draining { body, room: outgoing.room.clone(), connection: connection.clone() }.boxed());
    Ok((response, Incoming { frames, connection, outgoing: outgoing.clone(), heard_at: Instant::now() }, outgoing))
}

/// Why a socket ends.
pub struct Close(pub CloseCode, pub String);

pub struct Incoming {
    frames: AggregatedMessageStream,
    connection: Arc<Connection>,
    outgoing: Outgoing,
    heard_at: Instant,
}

impl Incoming {
    /// The next text. Cancelling it loses nothing but the answer to a ping.
    pub async fn next(&mut self) -> Result<ByteString, Close> {
        loop {
            let frame = self.frames.recv().await;
            self.heard_at = Instant::now();
            self.connection.begin_next_request();
            match frame {
                Some(Ok(AggregatedMessage::Text(text))) => return Ok(text),
                Some(Ok(AggregatedMessage::Ping(bytes))) => drop(self.outgoing.session.pong(&bytes).await),
                Some(Ok(AggregatedMessage::Pong(_))) => {}
                Some(Ok(AggregatedMessage::Binary(_))) => {
                    return Err(Close(CloseCode::Unsupported, "Send JSON in text frames.".into()));
                }
                Some(Err(ProtocolError::Overflow)) => {
                    return Err(Close(CloseCode::Size, format!("A frame has at most {} KiB.", LARGEST_FRAME >> 10)));
                }
                Some(Err(fault)) => return Err(Close(CloseCode::Protocol, fault.to_string())),
                Some(Ok(AggregatedMessage::Close(_))) | None => {
                    self.outgoing.room.has_client_closed.set(true);
                    return Err(Close(CloseCode::Normal, String::new()));
                }
            }
            // Pings and pongs take time too.
            lanes::wait_to_start().await;
        }
    }

    /// Pings the client, or gives it up.
    pub fn keep_alive(&self) -> Result<(), Close> {
        if self.heard_at.elapsed() > LONGEST_SILENCE {
            return Err(Close(CloseCode::Away, "Pings have not been answered.".into()));
        }
        // With no room for it, the client has enough to read.
        self.outgoing.session.clone().ping(b"").now_or_never();
        Ok(())
    }
}

#[derive(Clone)]
pub struct Outgoing {
    session: Session,
    room: Rc<Room>,
}

/// actix-ws bounds the messages that wait to be sent by their number, and this bounds their bytes.
struct Room {
    free: Semaphore,
    taken: Cell<usize>,
    has_client_closed: Cell<bool>,
}

impl Outgoing {
    /// Waits while the client is not reading. On a closed socket it does nothing.
    pub async fn send(&mut self, Message(text): Message) {
        let bytes = text.len().min(UNSENT_BYTES);
        let Ok(permit) = self.room.free.acquire_many(bytes as u32).await else { return };
        drop(self.session.text(text).await);
        permit.forget();
        self.room.taken.update(|taken| taken + bytes);
    }

    pub async fn close(self, Close(code, reason): Close) {
        let reason = CloseReason { code, description: Some(reason).filter(|reason| !reason.is_empty()) };
        drop(timeout(CLOSING, self.session.close(Some(reason))).await);
    }
}

/// The socket's frames as the body of the answer. Each time that it is polled, it takes all that wait.
struct Draining {
    body: BoxBody,
    room: Rc<Room>,
    connection: Arc<Connection>,
}

impl MessageBody for Draining {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Bytes, Self::Error>>> {
        self.room.free.add_permits(self.room.taken.take());
        Pin::new(&mut self.body).poll_next(context)
    }
}

impl Drop for Draining {
    fn drop(&mut self) {
        self.room.free.close();
        // Otherwise actix would wait a second for the rest of the request, and the client as long for the connection's end.
        if self.room.has_client_closed.get() {
            self.connection.end_input();
        }
    }
}
