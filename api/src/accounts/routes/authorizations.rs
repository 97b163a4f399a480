//! What the page on which a user allows an app sends.

use actix_web::{
    HttpResponse, post,
    web::{Data, Json},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    accounts::{Accounts, Owner, Scope, Visitor, apps::AuthorizationRequest},
    http::{
        ApiResult, Body, Code,
        limits::{Allowance::*, Cost},
    },
};

/// What an app asks for, as the user is shown it.
#[derive(Serialize, ToSchema)]
pub struct AuthorizationPreview {
    /// What the app calls itself. Nobody has checked that.
    name: String,
    /// The origin that gets the answer, or the app's own scheme.
    app: String,
    /// What its token could do.
    scopes: Vec<Scope>,
    /// Where to send a user who refuses.
    refusal: String,
}

/// The answer for an app that has been allowed.
#[derive(Serialize, ToSchema)]
pub struct Authorization {
    /// The app's `redirect_uri` with `code`, `state` and `iss`. The code works once, for a minute.
    redirect: String,
}

/// Check what an app asks for
///
/// For the page at `/oauth/authorize`, before it asks the user. Nothing is stored.
#[utoipa::path(
    operation_id = "preview_authorization", tag = "accounts", security((), ("bearer" = []), ("oauth" = ["read"])),
    request_body = AuthorizationRequest,
    responses((status = 200, description = "The request is valid.", body = AuthorizationPreview)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[post("/authorizations/preview")]
pub async fn preview(
    accounts: Data<Accounts>,
    _: Visitor,
    body: Body<AuthorizationRequest>,
) -> ApiResult<Json<AuthorizationPreview>> {
    let asked = body.value.check()?;
    let refusal = asked.redirect(("error", "access_denied"), &accounts.issuer);
    Ok(Json(AuthorizationPreview { name: asked.name.into(), app: asked.app, scopes: asked.scopes.list(), refusal }))
}

/// Allow an app
///
/// For the page at `/oauth/authorize`, when the user has agreed. An app itself sends the user there.
#[utoipa::path(
    operation_id = "authorize_app", tag = "accounts", security(("bearer" = [])), request_body = AuthorizationRequest,
    responses((status = 201, description = "Where to send the user.", body = Authorization)),
    extensions(
        ("x-cost" = json!(Cost::general(&[ProgramTokens, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded])),
    ),
)]
#[post("/me/authorizations")]
pub async fn create(
    accounts: Data<Accounts>,
    owner: Owner,
    body: Body<AuthorizationRequest>,
) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(Authorization { redirect: accounts.authorize(owner, &body.value).await? }))
}
