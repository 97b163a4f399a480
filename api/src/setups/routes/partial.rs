//! Filling and reviewing a setup without a game.

use actix_web::{
    post,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use stratego_engine::{RuleOverrides, Rules, Ruleset, Setup, Side, bot::analysis::SetupReview};
use utoipa::ToSchema;

use crate::{
    accounts::Visitor,
    http::{ApiResult, Body, Code, limits::Cost},
    lobby::playable,
    setups::{SetupResult, Setups, drafts::draft_of, rows::Rows},
};

/// A setup, which may be partial. Every field is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PartialSetup {
    /// `classic` by default.
    #[serde(default, deserialize_with = "playable")]
    ruleset: Option<Ruleset>,
    /// Changes to the ruleset, such as another army.
    rules: Option<RuleOverrides>,
    /// The pieces that are placed: four rows of ten symbols, front row first.
    #[schema(value_type = Option<Vec<String>>)]
    rows: Option<Rows>,
}

impl PartialSetup {
    fn draft(self) -> SetupResult<(Setup, Rules)> {
        draft_of(self.ruleset.unwrap_or_default(), self.rules.unwrap_or_default(), self.rows)
    }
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
    let (draft, rules) = body.value.draft()?;
    Ok(Json(FilledSetup { rows: draft.filled(&rules, Side::Red, &mut rand::rng()).rows(Side::Red).into() }))
}

/// Review a setup
///
/// Tells how it would score against setups like people's, how easily it is guessed, and what weaknesses it has. A
/// partial one is judged as `fill` would complete it. It needs no game, and stores nothing.
#[utoipa::path(
    operation_id = "review_setup", tag = "setting up", security((), ("bearer" = []), ("oauth" = ["read"])),
    request_body = PartialSetup,
    responses((status = 200, description = "The review.", body = SetupReview)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::InvalidSetup])),
    ),
)]
#[post("/setups/review")]
pub async fn review(setups: Data<Setups>, _: Visitor, body: Body<PartialSetup>) -> ApiResult<Json<SetupReview>> {
    let (draft, rules) = body.value.draft()?;
    Ok(Json(setups.review(draft, rules).await?))
}
