//! Answers that a client may keep, and need not be sent again while they stay the same.

use actix_web::{
    HttpMessage, HttpResponse,
    body::{BoxBody, MessageBody},
    dev::ServiceResponse,
    http::{
        StatusCode,
        header::{self, EntityTag, HeaderValue, IfNoneMatch},
    },
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use crate::platform::sha256;

/// For static files. A file can change under the same name, so a client must ask before it uses its copy.
pub(super) const ANYONE: HeaderValue = HeaderValue::from_static("no-cache");
/// For a file whose address changes with it.
pub(super) const FOR_EVER: HeaderValue = HeaderValue::from_static("max-age=31536000, immutable");
/// For games. A game can be hidden or deleted, so a client must ask before it uses its copy, and no proxy may keep one.
const CALLER: HeaderValue = HeaderValue::from_static("private, no-cache");

/// Lets the caller keep this answer to a GET.
pub fn keepable(mut response: HttpResponse) -> HttpResponse {
    response.headers_mut().insert(header::CACHE_CONTROL, CALLER);
    response
}

/// Gives an answer that may be kept an `ETag`, and turns it into a 304 if the client has that version.
pub(super) fn tag(response: ServiceResponse) -> ServiceResponse {
    let may_be_kept = response.headers().get(header::CACHE_CONTROL).is_some_and(|it| it == ANYONE || it == CALLER);
    if !may_be_kept || response.status() != StatusCode::OK {
        return response;
    }
    let held = response.request().get_header();
    response.map_body(|head, body| {
        let bytes = match body.try_into_bytes() {
            Ok(bytes) => bytes,
            Err(stream) => return stream,
        };
        // Weak, since it stands for the compressed form too.
        let tag = EntityTag::new_weak(BASE64_URL_SAFE_NO_PAD.encode(&sha256(&bytes)[..18]));
        if let Ok(value) = tag.to_string().try_into() {
            head.headers.insert(header::ETAG, value);
        }
        match held {
            Some(IfNoneMatch::Items(held)) if !held.iter().any(|held| held.weak_eq(&tag)) => bytes.boxed(),
            None => bytes.boxed(),
            Some(_) => {
                head.status = StatusCode::NOT_MODIFIED;
                head.headers.remove(header::CONTENT_TYPE);
                BoxBody::new(actix_web::body::None::new())
            }
        }
    })
}
