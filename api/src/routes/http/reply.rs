//! Answers that are JSON, or a drawn board for whoever prefers text.

use std::{
    convert::Infallible,
    fmt::Display,
    future::{Ready, ready},
};

use actix_web::{
    FromRequest, HttpRequest, HttpResponse, HttpResponseBuilder,
    dev::Payload,
    http::header::{self, Accept, ContentType, Header, Quality},
};
use serde::Serialize;
use uuid::Uuid;

use super::view_json::ViewJson;
use crate::{
    error::{Answer, Problem},
    games::{Outcome, Snapshot},
    services::Services,
};

/// Room for a full board, so that the buffer need not grow.
const USUAL_BYTES: usize = 8192;

/// The form in which the caller wants a game.
#[derive(Clone, Copy)]
pub struct Reply {
    as_text: bool,
}

impl FromRequest for Reply {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    /// Many libraries send `application/json, text/plain, */*`, so text must be rated above JSON or named alone.
    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let accept = request.headers().contains_key(header::ACCEPT).then(|| Accept::parse(request).ok()).flatten();
        let quality = |kind: &str| {
            let named = accept.iter().flat_map(|accept| accept.iter()).filter(|offer| offer.item.essence_str() == kind);
            named.map(|offer| offer.quality).max().unwrap_or(Quality::ZERO)
        };
        ready(Ok(Self { as_text: quality("text/plain") > quality("application/json") }))
    }
}

impl Reply {
    pub async fn game(
        self,
        services: &Services,
        snapshot: &Snapshot,
        caller: impl Into<Option<Uuid>>,
    ) -> Answer<HttpResponse> {
        let view = services.games.view(snapshot, caller.into()).await?;
        self.either(HttpResponse::Ok(), &ViewJson::from(&view), &view)
    }

    /// 201 with `Location` if the request created the game.
    pub async fn outcome(self, services: &Services, outcome: &Outcome, caller: Uuid) -> Answer<HttpResponse> {
        let view = services.games.view(&outcome.snapshot, Some(caller)).await?;
        let mut response = if outcome.created { HttpResponse::Created() } else { HttpResponse::Ok() };
        if outcome.created {
            response.insert_header((header::LOCATION, format!("/api/v1/games/{}", view.summary.id)));
        }
        self.either(response, &ViewJson::from(&view), &view)
    }

    pub fn either(
        self,
        mut response: HttpResponseBuilder,
        json: &impl Serialize,
        text: &impl Display,
    ) -> Answer<HttpResponse> {
        if self.as_text {
            return Ok(response.content_type(ContentType::plaintext()).body(text.to_string()));
        }
        let mut bytes = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut bytes, json).map_err(Problem::internal)?;
        Ok(response.content_type(header::HeaderValue::from_static("application/json")).body(bytes))
    }
}
