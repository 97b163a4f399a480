//! The server's own texts.

use actix_web::{
    HttpResponse, get, put,
    web::{Data, Json},
};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    accounts::{Admin, Visitor},
    http::{ApiResult, Body, Code, keepable, limits::Cost},
    moderation::{
        Moderation,
        site::{NewSite, Site},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(show).service(set);
}

/// Get the site's texts
///
/// Its name, contact, announcement, terms and privacy notice, for a client to show.
#[utoipa::path(
    operation_id = "get_site", tag = "moderation", security((), ("bearer" = []), ("oauth" = ["read"])),
    responses((status = 200, description = "The texts.", body = Site), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
    ),
)]
#[get("/site")]
async fn show(moderation: Data<Moderation>, _: Visitor) -> ApiResult<HttpResponse> {
    Ok(keepable(HttpResponse::Ok().json(moderation.site().await?)))
}

/// Set the site's texts
///
/// For administrators. It replaces all of them.
#[utoipa::path(
    operation_id = "set_site", tag = "moderation", security(("bearer" = [])),
    request_body = NewSite,
    responses((status = 200, description = "The texts.", body = Site)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[put("/admin/site")]
async fn set(moderation: Data<Moderation>, admin: Admin, body: ApiResult<Body<NewSite>>) -> ApiResult<Json<Site>> {
    Ok(Json(moderation.set_site(admin, body?.value).await?))
}
