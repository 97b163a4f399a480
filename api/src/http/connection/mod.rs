//! A client's connection, and closing one that stalls or exceeds its limits.

mod socket;
mod state;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use actix_web::{
    Error, HttpMessage,
    body::MessageBody,
    dev::{Payload, ServiceRequest, ServiceResponse},
    http::header,
    middleware::Next,
};
use futures_util::{StreamExt, stream};

pub use socket::Socket;
pub use state::Connection;

use super::{Problem, body::announced_length, holding::Holding};

/// A longer body is read only as its route asks for it. actix would keep a buffer of its size with the connection.
const BODY_PIECE: usize = 8 << 10;

/// Marks the connection as busy until the answer has been sent, and lets it read the body.
pub(super) async fn occupy<B: MessageBody + 'static>(
    mut request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let connection = request.conn_data::<Arc<Connection>>().cloned();
    let connection = connection.ok_or_else(|| Problem::internal("a request has no connection"))?;
    let busy = connection.occupy();
    let length = announced_length(request.request()).unwrap_or(0);
    connection.allow(length.min(BODY_PIECE));
    let is_chunked = request.headers().contains_key(header::TRANSFER_ENCODING);
    let is_long = length > BODY_PIECE || request.head().upgrade();
    let piece = if is_chunked { Some(state::PIECE) } else { is_long.then_some(BODY_PIECE) };
    let chunks = piece.map(|piece| share_body(&mut request, connection, piece));
    let response = next.call(request).await?;
    Ok(response.map_body(|_, body| Holding::new(body.boxed(), (busy, chunks))))
}

/// Lets the connection read another `piece` whenever the route waits for more.
///
/// Once a chunked body is dropped, actix waits for its end without a time limit. If it is still held and unfinished
/// when the answer ends, actix closes the connection, as it does for a body with a length.
fn share_body(request: &mut ServiceRequest, connection: Arc<Connection>, piece: usize) -> Rc<RefCell<Payload>> {
    let body = Rc::new(RefCell::new(request.take_payload()));
    let shared = body.clone();
    let chunks = stream::poll_fn(move |context| {
        let chunk = shared.borrow_mut().poll_next_unpin(context);
        if chunk.is_pending() {
            connection.allow(piece);
        }
        chunk
    });
    request.set_payload(Payload::Stream { payload: chunks.boxed_local() });
    body
}
