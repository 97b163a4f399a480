//! Filling a setup without a game.

use actix_web::{post, web::Json};
use serde::{Deserialize, Serialize};
use stratego_engine::{RuleOverrides, Ruleset};
use utoipa::ToSchema;

use crate::{
    accounts::Visitor,
    http::{ApiResult, Body, Code, limits::Cost},
    lobby::playable,
    setups::{drafts::fill_rows, rows::Rows},
};

/// A setup to complete. Every field is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PartialSetup {
    /// `classic` by default.
    #[serde(default, deserialize_with = "playable")]
    ruleset: Option<Ruleset>,
    /// Changes to the ruleset, such as another army.
    rules: Option<RuleOverrides>,
    /// The pieces that stay where they are: four rows of ten symbols, front row first.
    #[schema(value_type = Option<Vec<String>>)]
    rows: Option<Rows>,
}

/// A whole army, usable as either side.
#[derive(Serialize, ToSchema)]
pub struct FilledSetup {
    /// Four rows of ten symbols, front row first.
    rows: Vec<String>,
}

/// Fill a setup
///
/// Places the rest of the army sensibly, differently each time. It needs no game, and stores nothing.
#[utoipa::path(
    operation_id = "fill_setup", tag = "setting up", security((), ("bearer" = []), ("oauth" = ["read"])),
    request_body = PartialSetup,
    responses((status = 200, description = "The whole setup.", body = FilledSetup)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::InvalidSetup])),
    ),
)]
#[post("/setups/fill")]
pub async fn fill(_: Visitor, body: Body<PartialSetup>) -> ApiResult<Json<FilledSetup>> {
    let PartialSetup { ruleset, rules, rows } = body.value;
    Ok(Json(FilledSetup { rows: fill_rows(ruleset.unwrap_or_default(), rules.unwrap_or_default(), rows)? }))
}
