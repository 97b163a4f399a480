//! The routes of reports.

use actix_web::{
    HttpResponse, get, patch, post,
    web::{Data, Json},
};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    ReportError, Reports,
    view::{NewReport, Report, ReportChange, ReportReceipt, ReportStatus},
};
use crate::{
    accounts::{Admin, Caller},
    chat::routes::sample_line,
    http::{
        ApiResult, Body, Code, Paging, Problem, Query, extractor,
        limits::{Allowance, Cost},
        openapi::{Examples, SAMPLE_ID, sample_user},
        page, path_id,
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(file).service(list).service(change);
}

pub fn sample_report() -> Value {
    let (at, text) = ("2026-01-05T10:00:00Z", "Lets the clock run out in a lost game.");
    json!({
        "id": SAMPLE_ID, "created_at": at, "reporter": sample_user(), "user": sample_user(), "reason": "stalling", "text": text,
        "game": SAMPLE_ID, "tournament": SAMPLE_ID, "chat": [sample_line()], "status": "closed", "note": "Warned.",
        "closed_at": at, "closed_by": sample_user(),
    })
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("NewReport", json!({"user": "bob", "reason": "stalling", "text": sample_report()["text"]}));
    examples.add("NewReport", json!({"game": SAMPLE_ID, "tournament": SAMPLE_ID}));
    examples.add("ReportReceipt", json!({"id": SAMPLE_ID, "created_at": "2026-01-05T10:00:00Z", "status": "open"}));
    examples.add("ReportChange", json!({"status": "closed", "note": "Warned."}));
    examples.add("Report", sample_report());
}

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
struct ReportId(
    /// The report's id.
    Uuid,
);

extractor!(ReportId, async |request| Ok(Self(path_id(&request).ok_or(ReportError::NoSuchReport)?)));

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Filters {
    /// Only reports with this status.
    #[param(value_type = Option<ReportStatus>)]
    status: Option<String>,
    /// Only reports on the account of this name.
    #[param(example = "bob")]
    user: Option<String>,
}

impl Filters {
    fn statuses(&self) -> ApiResult<Vec<ReportStatus>> {
        let named = self.status.as_deref().unwrap_or("open,closed").split(',').map(str::parse);
        let named: Vec<ReportStatus> = named
            .collect::<Result<_, _>>()
            .map_err(|_| Problem::invalid("`status`: use open or closed.").at_field("status"))?;
        Ok([ReportStatus::Open, ReportStatus::Closed].into_iter().filter(|status| named.contains(status)).collect())
    }
}

page! {
    /// A page of reports, newest first. One with long chats has fewer than `limit`.
    ReportList of Report
}

/// Report a user
///
/// Only administrators read it, and the user is not told. An account may make 10 reports a day.
#[utoipa::path(
    operation_id = "create_report", tag = "moderation", security(("bearer" = []), ("oauth" = ["chat"])),
    request_body = NewReport,
    responses((status = 201, description = "The report is made.", body = ReportReceipt)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Allowance::Reports, Allowance::Storage]))),
        ("x-errors" = json!([Code::NotFound])),
    ),
)]
#[post("/reports")]
async fn file(reports: Data<Reports>, caller: Caller, body: Body<NewReport>) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(reports.file(caller.id, body.value).await?))
}

/// List reports
///
/// For administrators. A closed report is kept for a year.
#[utoipa::path(
    operation_id = "list_reports", tag = "moderation", security(("bearer" = [])),
    params(Filters, Paging),
    responses((status = 200, description = "A page of reports.", body = ReportList)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[get("/admin/reports")]
async fn list(
    reports: Data<Reports>,
    admin: Admin,
    Query(filters): Query<Filters>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<ReportList>> {
    let user = reports.accounts.id_to_match(filters.user.as_deref()).await?;
    Ok(Json(reports.list(admin, &filters.statuses()?, user, paging.parse()?).await?.into()))
}

/// Close or reopen a report
///
/// For administrators. It does nothing to the user, and nobody is told.
#[utoipa::path(
    operation_id = "change_report", tag = "moderation", security(("bearer" = [])),
    params(ReportId), request_body = ReportChange,
    responses((status = 200, description = "The report.", body = Report)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[patch("/admin/reports/{id}")]
async fn change(
    reports: Data<Reports>,
    admin: Admin,
    id: ApiResult<ReportId>,
    body: ApiResult<Body<ReportChange>>,
) -> ApiResult<Json<Report>> {
    Ok(Json(reports.change(admin, id?.0, body?.value).await?))
}
