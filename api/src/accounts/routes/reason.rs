//! An administrator's reason for a `DELETE`.

use actix_web::{FromRequest, HttpRequest, dev::Payload};
use futures_util::{FutureExt, future::LocalBoxFuture};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::{ApiResult, Body, Problem, Query};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct GivenReason {
    /// For the administrators' log. A JSON body can have it too, which keeps it out of a proxy's log.
    #[param(max_length = 500, example = "Spam")]
    pub reason: Option<String>,
}

impl FromRequest for GivenReason {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (query, body) = (Query::<Self>::extract(request), Body::<Self>::from_request(request, payload));
        async { Ok(Self { reason: query.await?.0.reason.or(body.await?.value.reason) }) }.boxed_local()
    }
}
