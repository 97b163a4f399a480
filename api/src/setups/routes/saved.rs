//! Setups that a user keeps under a name.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, put,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use stratego_engine::Side;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{
    accounts::Caller,
    http::{
        ApiResult, Body, Code, Paging, Query,
        limits::{Allowance::*, Cost},
        page, path_text,
    },
    setups::{SetupError, Setups, rows::Rows, saved::NamedSetup},
};

/// A setup to keep: `rows`, or else `game` and `side`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetupRows {
    /// Four rows of ten symbols (`M 9 8 7 6 5 4 3 2 S B F`, `.` for empty), front row first. It may be partial.
    #[schema(value_type = Option<Vec<String>>)]
    rows: Option<Rows>,
    /// In place of `rows`: a finished game, to take a setup from.
    game: Option<Uuid>,
    /// Whose setup in that game.
    side: Option<Side>,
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

impl From<NamedSetup> for SavedSetup {
    fn from((name, reds): NamedSetup) -> Self {
        Self { name, rows: reds.rows(Side::Red).into() }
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
    fn of(request: &HttpRequest) -> Self {
        Self(path_text(request, "name"))
    }
}

/// List my saved setups
///
/// Each can be used in a game with `"saved": name`.
#[utoipa::path(
    operation_id = "list_saved_setups", tag = "setting up", security(("bearer" = []), ("oauth" = ["read"])),
    params(Paging),
    responses((status = 200, description = "A page of setups.", body = SavedSetupList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me/setups")]
pub async fn list(
    setups: Data<Setups>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<SavedSetupList>> {
    Ok(Json(setups.saved_setups(caller.id, paging.parse()?).await?.into()))
}

/// Get a saved setup
///
/// Names match exactly, letter case included.
#[utoipa::path(
    operation_id = "get_saved_setup", tag = "setting up", security(("bearer" = []), ("oauth" = ["read"])), params(Name),
    responses((status = 200, description = "The setup.", body = SavedSetup)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me/setups/{name}")]
pub async fn show(setups: Data<Setups>, caller: Caller, request: HttpRequest) -> ApiResult<Json<SavedSetup>> {
    Ok(Json(setups.saved_setup(caller.id, &Name::of(&request).0).await?.into()))
}

/// Save a setup
///
/// Replaces any of the same name. Its ranks are counted only when a game uses it, since armies differ.
#[utoipa::path(
    operation_id = "save_setup", tag = "setting up", security(("bearer" = []), ("oauth" = ["play"])),
    params(Name), request_body = SetupRows,
    responses((status = 200, description = "The setup as it is kept.", body = SavedSetup)),
    extensions(
        ("x-cost" = json!(Cost::general(&[SavedSetups, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus, Code::InvalidSetup])),
    ),
)]
#[put("/me/setups/{name}")]
pub async fn save(
    setups: Data<Setups>,
    caller: Caller,
    request: HttpRequest,
    body: Body<SetupRows>,
) -> ApiResult<Json<SavedSetup>> {
    let rows = match body.value {
        SetupRows { rows: Some(Rows(rows)), game: None, side: None } => rows,
        SetupRows { rows: None, game: Some(game), side: Some(side) } => setups.rows_in(game, side, caller.id).await?,
        _ => return Err(SetupError::SetupToSaveFields.into()),
    };
    Ok(Json(setups.save_setup(caller.id, &Name::of(&request).0, &rows).await?.into()))
}

/// Delete a saved setup
///
/// Games that have used it are not affected.
#[utoipa::path(
    operation_id = "delete_saved_setup", tag = "setting up", security(("bearer" = []), ("oauth" = ["play"])),
    params(Name),
    responses((status = 204, description = "It is deleted.")),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[delete("/me/setups/{name}")]
pub async fn delete(setups: Data<Setups>, caller: Caller, request: HttpRequest) -> ApiResult<HttpResponse> {
    setups.delete_setup(caller.id, &Name::of(&request).0).await?;
    Ok(HttpResponse::NoContent().finish())
}
