//! Request bodies: JSON whatever `Content-Type` says.

use std::{fs::File, time::Duration};

use actix_web::{
    FromRequest, HttpMessage, HttpRequest,
    dev::{Payload, ServiceRequest},
    http::header,
};
use futures_util::{FutureExt, StreamExt, future::LocalBoxFuture, stream};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::{io::AsyncWriteExt, time::timeout};

use super::{
    ApiResult, Code, Problem,
    json::{malformed, read_json},
    limits::{Allowance, Hold, Limits},
    shared,
};
use crate::platform::{ServerError, deadline};

const LARGEST: usize = 64 << 10;
/// More than any request needs, unless it is padded.
const SMALL: usize = 8 << 10;
const PATIENCE: Duration = Duration::from_secs(30);
const LONG_PATIENCE: Duration = Duration::from_secs(600);

/// A body read as `T`.
pub struct Body<T> {
    pub value: T,
    /// The JSON as it was sent.
    pub text: String,
}

/// For routes that take nothing, so that a field sent to them is refused by name.
pub type NoBody = Body<NoFields>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        read_text(request.clone(), payload.take()).map(|bytes| parse(bytes?)).boxed_local()
    }
}

/// A body as `application/x-www-form-urlencoded`. `None` if it is no `T`.
pub async fn read_form<T: DeserializeOwned>(request: HttpRequest, body: Payload) -> ApiResult<Option<T>> {
    Ok(serde_urlencoded::from_bytes(&read_text(request, body).await?).ok())
}

/// Returns once the whole body is here. The route then reads it as usual.
pub async fn await_body(request: &mut ServiceRequest) -> ApiResult<()> {
    let bytes = read_text(request.request().clone(), request.take_payload()).await?;
    request.set_payload(Payload::Stream { payload: stream::iter([Ok(bytes.into())]).boxed_local() });
    Ok(())
}

/// A body that turns out not to be small counts against its client's transfers until the request ends. It counts twice,
/// since it is held both as text and as what that means.
async fn read_text(request: HttpRequest, payload: Payload) -> ApiResult<Vec<u8>> {
    let reserve = |length| {
        if length > SMALL && !request.extensions().contains::<Hold>() {
            let transfer = shared::<Limits>(&request)?.hold(Allowance::Transfers, 2 * LARGEST as u64)?;
            request.extensions_mut().insert(transfer);
        }
        Ok(())
    };
    read_body(payload, LARGEST, Vec::new(), reserve).await
}

/// A large body, which counts against its client's transfers until it is dropped.
pub struct Upload {
    bytes: Vec<u8>,
    _transfer: Hold,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Reads a large body. Before reading, it charges `Transfers` the announced length, or else `largest`.
pub async fn read_upload(request: &HttpRequest, body: Payload, largest: usize) -> ApiResult<Upload> {
    let room = announced_length(request).map_or(largest, |length| length.min(largest));
    let _transfer = shared::<Limits>(request)?.hold(Allowance::Transfers, room as u64)?;
    Ok(Upload { bytes: read_body(body, largest, Vec::with_capacity(room), |_| Ok(())).await?, _transfer })
}

/// A body that is too large for memory, in a file without a name.
pub async fn spool_upload(request: &HttpRequest, mut body: Payload, largest: usize) -> ApiResult<File> {
    let no_room = |error| Problem::from(ServerError::Unavailable(format!("an upload cannot be kept: {error}")));
    if announced_length(request).is_some_and(|length| length > largest) {
        return Err(too_large(largest));
    }
    let (mut file, mut size) = (tokio::fs::File::from_std(tempfile::tempfile().map_err(no_room)?), 0);
    let reading = async {
        while let Some(chunk) = timeout(PATIENCE, body.next()).await.map_err(|_| late(PATIENCE))? {
            let chunk = chunk.map_err(|_| broken_off())?;
            size += chunk.len();
            if size > largest {
                return Err(too_large(largest));
            }
            file.write_all(&chunk).await.map_err(no_room)?;
        }
        file.flush().await.map_err(no_room)
    };
    timeout(LONG_PATIENCE, reading).await.map_err(|_| late(LONG_PATIENCE))??;
    deadline::renew();
    Ok(file.into_std().await)
}

fn too_large(largest: usize) -> Problem {
    let (size, unit) = if largest >= 1 << 20 { (largest >> 20, "MiB") } else { (largest >> 10, "KiB") };
    Code::TooLarge.because(format_args!("The body is larger than {size} {unit}."))
}

fn broken_off() -> Problem {
    Code::MalformedRequest.because("The body broke off.")
}

fn late(patience: Duration) -> Problem {
    Code::MalformedRequest.because(format_args!("The body did not arrive within {} s.", patience.as_secs()))
}

pub(super) fn announced_length(request: &HttpRequest) -> Option<usize> {
    request.headers().get(header::CONTENT_LENGTH)?.to_str().ok()?.trim().parse().ok()
}

async fn read_body(
    mut payload: Payload,
    largest: usize,
    mut bytes: Vec<u8>,
    may_grow_to: impl Fn(usize) -> ApiResult<()>,
) -> ApiResult<Vec<u8>> {
    let reading = async {
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|_| broken_off())?;
            if bytes.len() + chunk.len() > largest {
                return Err(too_large(largest));
            }
            may_grow_to(bytes.len() + chunk.len())?;
            bytes.extend_from_slice(&chunk);
        }
        deadline::renew();
        Ok(bytes)
    };
    timeout(PATIENCE, reading).await.map_err(|_| late(PATIENCE))?
}

fn parse<T: DeserializeOwned>(bytes: Vec<u8>) -> ApiResult<Body<T>> {
    let text = std::str::from_utf8(&bytes).map_err(|_| malformed("it is not UTF-8"))?;
    let text = Some(text.trim_start_matches('\u{feff}').trim()).filter(|text| !text.is_empty()).unwrap_or("{}");
    Ok(Body { value: read_json(text)?, text: text.to_owned() })
}
