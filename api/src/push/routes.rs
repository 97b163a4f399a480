//! The routes of push.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, post,
    web::{Data, Json},
};
use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use url::Url;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    Push,
    error::PushError,
    store::subscriptions::{self as store, SubscriptionRow},
    subscriptions::NewPushSubscription,
};
use crate::{
    accounts::{Caller, Visitor},
    http::{
        ApiResult, Body, Code, Paging, Query,
        limits::{Allowance::*, Cost},
        openapi::{Examples, SAMPLE_ID},
        page, path_id,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(key).service(subscribe).service(list).service(unsubscribe);
}

pub fn add_examples(examples: &mut Examples) {
    // The keys of the example in RFC 8291. No server sends to this host.
    let public = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    let keys = json!({"p256dh": public, "auth": "BTBZMqHH6r4Tts7J_aSIgg"});
    examples.add("PushKey", json!({"key": public}));
    examples.add("NewPushSubscription", json!({"endpoint": "https://push.example/send/Yk3v", "keys": keys}));
    examples.add("PushKeys", keys);
    let listed = json!({"id": SAMPLE_ID, "host": "push.example", "created_at": "2026-01-05T10:00:00Z"});
    examples.add("PushSubscription", listed);
}

/// The key by which push services know this server.
#[derive(Serialize, ToSchema)]
pub struct PushKey {
    /// The public VAPID key in base64url, which a browser takes as `applicationServerKey`.
    key: String,
}

/// A device that is sent push messages.
#[derive(Serialize, ToSchema)]
pub struct PushSubscription {
    /// Names it when it is to be deleted.
    id: Uuid,
    /// Its push service. The rest of its endpoint is a secret.
    host: String,
    /// When it was made.
    created_at: DateTime<Utc>,
}

impl From<SubscriptionRow> for PushSubscription {
    fn from(SubscriptionRow { id, endpoint, created_at, .. }: SubscriptionRow) -> Self {
        let host = Url::parse(&endpoint).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default();
        Self { id, host, created_at }
    }
}

page! {
    /// A page of push subscriptions, newest first.
    PushSubscriptionList of PushSubscription
}

/// Get the key for push
///
/// All servers on one database have the same, and it does not change.
#[utoipa::path(
    operation_id = "get_push_key", tag = "following", security((), ("bearer" = []), ("oauth" = ["read"])),
    responses((status = 200, description = "The key.", body = PushKey)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/push/key")]
async fn key(push: Data<Push>, _: Visitor) -> ApiResult<Json<PushKey>> {
    Ok(Json(PushKey { key: push.services.public_key().await?.to_owned() }))
}

/// Subscribe to push messages
///
/// Each is `{kind, game, tournament, opponent}`: two ids and a username, any of them `null`. The kinds are `invitation`,
/// `game_started`, `your_turn`, `low_time`, `game_over`, `round_started` and `check_in`. The subscription ends with the
/// session or token that made it. Sending an endpoint again renews it.
#[utoipa::path(
    operation_id = "subscribe_to_push", tag = "following", security(("bearer" = []), ("oauth" = ["play"])),
    request_body = NewPushSubscription,
    responses((status = 201, description = "The subscription.", body = PushSubscription)),
    extensions(
        ("x-cost" = json!(Cost::general(&[PushSubscriptions, Storage]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[post("/me/push")]
async fn subscribe(push: Data<Push>, caller: Caller, body: Body<NewPushSubscription>) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(PushSubscription::from(push.subscribe(caller, &body.value).await?)))
}

/// List my push subscriptions
///
/// A session gets all of the account's, and a program's or an app's token only its own.
#[utoipa::path(
    operation_id = "list_push_subscriptions", tag = "following", security(("bearer" = []), ("oauth" = ["play"])),
    params(Paging),
    responses((status = 200, description = "A page of subscriptions.", body = PushSubscriptionList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me/push")]
async fn list(push: Data<Push>, caller: Caller, Query(paging): Query<Paging>) -> ApiResult<Json<PushSubscriptionList>> {
    let page = paging.parse()?;
    let rows = store::list(&push.db, caller, page.cursor, page.to_fetch()).await?;
    Ok(Json(page.cut(rows, |row| row.number).into()))
}

/// Delete a push subscription
///
/// Messages that wait for it are not sent.
#[utoipa::path(
    operation_id = "unsubscribe_from_push", tag = "following", security(("bearer" = []), ("oauth" = ["play"])),
    params(("id" = Uuid, Path, description = "The subscription's id.")),
    responses((status = 204, description = "It is deleted.")),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[delete("/me/push/{id}")]
async fn unsubscribe(push: Data<Push>, caller: Caller, request: HttpRequest) -> ApiResult<HttpResponse> {
    let id = path_id(&request).ok_or(PushError::NoSuchSubscription)?;
    if !store::delete(&push.db, caller, id).await? {
        return Err(PushError::NoSuchSubscription.into());
    }
    Ok(HttpResponse::NoContent().finish())
}
