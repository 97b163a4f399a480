//! Which answers are compressed. actix's own middleware would take streams and tokens too, and refuse some clients.

use std::time::Duration;

use actix_http::encoding::Encoder;
use actix_web::{
    HttpMessage,
    body::{BodySize, MessageBody},
    dev::ServiceResponse,
    http::{
        Method,
        header::{self, AcceptEncoding, ContentEncoding, Encoding, HeaderValue},
    },
};

use crate::platform::lanes::{self, Lane};

/// The estimated cost of compressing a byte. Compression runs on another thread, where it cannot be timed.
const TIME_FOR_A_BYTE: Duration = Duration::from_nanos(15);
/// A shorter answer would hardly shrink.
const SHORTEST: u64 = 256;
/// Compression can leak a secret by its length, so it is only for GETs and these paths, whose answers hold no token.
const WITHOUT_TOKENS: [&str; 3] = ["/api/v1/games", "/api/v1/imports", "/api/v1/tournaments"];

pub(super) fn compress(mut response: ServiceResponse) -> ServiceResponse {
    let accepted = is_compressible(&response).then(|| response.request().get_header::<AcceptEncoding>()).flatten();
    if accepted.and_then(|it| it.negotiate([Encoding::gzip(), Encoding::identity()].iter())) == Some(Encoding::gzip()) {
        if let BodySize::Sized(bytes) = response.response().body().size() {
            lanes::charge(TIME_FOR_A_BYTE * bytes as u32);
        }
        return response.map_body(|head, body| Encoder::response(ContentEncoding::Gzip, head, body).boxed());
    }
    if response.headers().contains_key(header::ETAG) {
        response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-encoding"));
    }
    response
}

fn is_compressible(response: &ServiceResponse) -> bool {
    let (request, kind) = (response.request(), response.headers().get(header::CONTENT_TYPE));
    let is_get = request.method() == Method::GET;
    match response.response().body().size() {
        // Compressing a game takes longer than all the rest of a move. For few bytes there is the socket.
        _ if Lane::current() == Lane::Play => false,
        BodySize::Sized(SHORTEST..) => is_get || WITHOUT_TOKENS.iter().any(|path| request.path().starts_with(path)),
        // Only exports are compressed. Other streams are live, and compression would hold their latest line back.
        BodySize::Stream => is_get && kind.is_some_and(|kind| kind != "text/event-stream"),
        _ => false,
    }
}
