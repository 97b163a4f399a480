//! Setups that a user keeps under a name.

use actix_web::{HttpRequest, HttpResponse, delete, get, put, web::Json};
use serde::{Deserialize, Serialize};
use stratego_engine::{Setup, Side};
use utoipa::{IntoParams, ToSchema};

use super::http::{Body, Caller, Paging, Query, Services, cut, label, page, path_text};
use crate::{
    error::{Answer, Code, Problem},
    limits::Quota,
};

/// A setup to keep.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetupRows {
    /// Four rows of ten symbols (`M 9 8 7 6 5 4 3 2 S B F`, `.` for empty), front row first. It may be partial.
    rows: Vec<String>,
}

/// A setup that is kept, usable as either side.
#[derive(Serialize, ToSchema)]
pub struct SavedSetup {
    /// What its owner calls it.
    name: String,
    /// Four rows of ten symbols, front row first.
    rows: Vec<String>,
}

page! {
    /// A page of saved setups, newest first.
    SavedSetupList of SavedSetup
}

impl SavedSetup {
    fn new(name: &str, reds: &Setup) -> Self {
        Self { name: name.to_owned(), rows: reds.rows(Side::Red).into() }
    }
}

#[derive(IntoParams)]
#[into_params(names("name"), parameter_in = Path)]
struct Name(
    /// The setup's name: 1 to 64 characters.
    #[param(example = "rush")]
    String,
);

impl Name {
    fn of(request: &HttpRequest) -> Answer<Self> {
        label("name", &path_text(request, "name")).map(|name| Self(name.to_owned()))
    }
}

fn no_such_setup() -> Problem {
    Code::NotFound.because("You have no setup of that name.")
}

/// List my saved setups
///
/// Each can be used in a game with `"saved": name`.
#[utoipa::path(
    operation_id = "list_saved_setups", tag = "setting up", security(("bearer" = [])), params(Paging),
    responses((status = 200, description = "A page of setups.", body = SavedSetupList)),
)]
#[get("/me/setups")]
pub async fn list(services: Services, caller: Caller, Query(paging): Query<Paging>) -> Answer<Json<SavedSetupList>> {
    let fetched = services.db.saved_setups(caller.id, paging.cursor()?, paging.limit.to_fetch()).await?;
    let (rows, next) = cut(fetched, paging.limit, |row| row.number);
    let items =
        rows.iter().map(|row| Ok(SavedSetup::new(&row.name, &row.for_side(Side::Red)?))).collect::<Answer<_>>()?;
    Ok(Json(SavedSetupList { items, next }))
}

/// Get a saved setup
///
/// Names match exactly, letter case included.
#[utoipa::path(
    operation_id = "get_saved_setup", tag = "setting up", security(("bearer" = [])), params(Name),
    responses((status = 200, description = "The setup.", body = SavedSetup)),
)]
#[get("/me/setups/{name}")]
pub async fn show(services: Services, caller: Caller, request: HttpRequest) -> Answer<Json<SavedSetup>> {
    let Name(name) = Name::of(&request).map_err(|_| no_such_setup())?;
    let row = services.db.saved_setup(caller.id, &name).await?.ok_or_else(no_such_setup)?;
    Ok(Json(SavedSetup::new(&name, &row.for_side(Side::Red)?)))
}

/// Save a setup
///
/// Replaces any of the same name. Its ranks are counted only when a game uses it, since armies differ.
#[utoipa::path(
    operation_id = "save_setup", tag = "setting up", security(("bearer" = [])), params(Name), request_body = SetupRows,
    responses((status = 200, description = "The setup as it is kept.", body = SavedSetup)),
    extensions(("x-errors" = json!([Code::QuotaExceeded, Code::InvalidSetup]))),
)]
#[put("/me/setups/{name}")]
pub async fn save(
    services: Services,
    caller: Caller,
    request: HttpRequest,
    body: Body<SetupRows>,
) -> Answer<Json<SavedSetup>> {
    let (Name(name), setup) = (Name::of(&request)?, Setup::from_rows(&body.value.rows, Side::Red, None)?);
    let account = services.accounts.of_caller(caller.id).await?;
    let held = services.db.count_other_setups(account.id, &name);
    let _room = services.limits.quotas.find_room(Quota::SAVED_SETUPS, account.id, held).await?;
    services.db.save_setup(account.id, &name, &setup).await?;
    Ok(Json(SavedSetup::new(&name, &setup)))
}

/// Delete a saved setup
///
/// Games that have used it are not affected.
#[utoipa::path(
    operation_id = "delete_saved_setup", tag = "setting up", security(("bearer" = [])), params(Name),
    responses((status = 204, description = "It is deleted.")),
)]
#[delete("/me/setups/{name}")]
pub async fn delete(services: Services, caller: Caller, request: HttpRequest) -> Answer<HttpResponse> {
    let Name(name) = Name::of(&request).map_err(|_| no_such_setup())?;
    if services.db.delete_setup(caller.id, &name).await? {
        Ok(HttpResponse::NoContent().finish())
    } else {
        Err(no_such_setup())
    }
}
