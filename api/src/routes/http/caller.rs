//! Who is asking. Each of these also counts the request against its rate limit.

use std::net::{IpAddr, Ipv4Addr};

use actix_web::{FromRequest, HttpRequest, dev::Payload, http::header};
use futures_util::{FutureExt, future::LocalBoxFuture};
use uuid::Uuid;

use super::Services;
use crate::{
    accounts::Bearer,
    error::{Answer, Code, Problem},
    limits::Client,
};

/// Somebody with a valid token.
#[derive(Clone, Copy)]
pub struct Caller {
    pub id: Uuid,
    pub bearer: Bearer,
}

/// Somebody with a valid token or with none.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub id: Option<Uuid>,
    pub bearer: Option<Bearer>,
    pub client: Client,
}

/// Where a request comes from, for the routes that do not look at a token.
pub struct Address(pub IpAddr);

impl From<Caller> for Visitor {
    fn from(Caller { id, bearer }: Caller) -> Self {
        Self { id: Some(id), bearer: Some(bearer), client: Client::Account(id) }
    }
}

impl FromRequest for Caller {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Answer<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let required = |bearer: Option<Bearer>| bearer.ok_or_else(|| Code::Unauthenticated.plainly());
        identify(request.clone())
            .map(move |visitor| required(visitor?.bearer).map(|bearer| Self { id: bearer.account, bearer }))
            .boxed_local()
    }
}

impl FromRequest for Visitor {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Answer<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        identify(request.clone()).boxed_local()
    }
}

impl FromRequest for Address {
    type Error = Problem;
    type Future = std::future::Ready<Answer<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        std::future::ready(anonymous(request).map(Self))
    }
}

async fn identify(request: HttpRequest) -> Answer<Visitor> {
    let Some(authorization) = request.headers().get(header::AUTHORIZATION) else {
        return Ok(Visitor { id: None, bearer: None, client: Client::Address(anonymous(&request)?) });
    };
    let services = services(&request)?;
    let token = authorization
        .to_str()
        .ok()
        .and_then(|text| text.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let (_, token) = token
        .ok_or_else(|| Code::Unauthenticated.because("Write the Authorization header as `Bearer` and the token."))?;
    let bearer = services.accounts.tokens.read(token.trim())?;
    services.limits.requests_by_account.spend(&bearer.account)?;
    services.accounts.tokens.check_in_force(&bearer).await?;
    Ok(Caller { id: bearer.account, bearer }.into())
}

fn anonymous(request: &HttpRequest) -> Answer<IpAddr> {
    let limits = &services(request)?.limits;
    let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
    // A client's own bytes must not hide what the proxy appended to the same line.
    let lines: Vec<_> = request
        .headers()
        .get_all(header::X_FORWARDED_FOR)
        .map(|line| String::from_utf8_lossy(line.as_bytes()))
        .collect();
    let address = limits.address(peer, lines.iter().flat_map(|line| line.split(',')));
    limits.requests_by_address.spend(&address).map(|()| address)
}

fn services(request: &HttpRequest) -> Answer<&Services> {
    request.app_data().ok_or_else(|| Problem::internal("the app has no services"))
}
