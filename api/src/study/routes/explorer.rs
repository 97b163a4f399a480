//! Where people put their pieces.

use actix_web::{
    get,
    web::{Data, Json},
};
use serde::Deserialize;
use stratego_engine::Ruleset;
use utoipa::IntoParams;

use crate::{
    accounts::{Caller, Visitor},
    games::routes::Source,
    http::{ApiResult, Problem, Query, limits::Cost},
    study::{Study, explorer::SetupStatistics},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfRuleset {
    /// `classic` by default.
    ruleset: Option<Ruleset>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfPlayer {
    /// Only the setups of the account with this name or, if there is none, of that name in imports.
    #[param(example = "ada")]
    player: Option<String>,
    /// With `player`: `played` means the account, and `imported` the name in imports, even if an account has it too.
    #[param(inline, example = "imported")]
    source: Option<Source>,
}

/// Explore setups
///
/// Counts the public games that were played to their end, imports included, each once. Games for practice, and those
/// given up before both sides had moved, are left out. It follows a change within seconds.
#[utoipa::path(
    operation_id = "explore_setups", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(OfRuleset, OfPlayer),
    responses((status = 200, description = "The totals.", body = SetupStatistics)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/explorer/setups")]
pub async fn public(
    study: Data<Study>,
    _: Visitor,
    Query(of): Query<OfRuleset>,
    Query(by): Query<OfPlayer>,
) -> ApiResult<Json<SetupStatistics>> {
    if by.source.is_some() && by.player.is_none() {
        return Err(Problem::invalid("`source` says which `player` is meant: give that too."));
    }
    let player = by.player.as_deref().map(|name| (name, by.source));
    Ok(Json(study.public_setups(of.ruleset.unwrap_or_default(), player).await?))
}

/// Explore my setups
///
/// The same for the caller's own side of all their games, private ones too.
#[utoipa::path(
    operation_id = "explore_my_setups", tag = "replaying", security(("bearer" = []), ("oauth" = ["read"])),
    params(OfRuleset),
    responses((status = 200, description = "The totals.", body = SetupStatistics)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/me/explorer/setups")]
pub async fn mine(study: Data<Study>, caller: Caller, Query(of): Query<OfRuleset>) -> ApiResult<Json<SetupStatistics>> {
    Ok(Json(study.own_setups(of.ruleset.unwrap_or_default(), caller.id).await?))
}
