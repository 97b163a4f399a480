//! The rulesets in which games can be played.

use actix_web::{get, web::Json};
use serde::Serialize;
use stratego_engine::{Rank, Rules, Ruleset};
use utoipa::ToSchema;

use crate::{
    accounts::Visitor,
    http::{ApiResult, Paging, Query, limits::Cost, page},
};

/// A ruleset with its options and its pieces.
#[derive(Serialize, ToSchema)]
pub struct RulesetInfo {
    /// What a new game asks for.
    name: Ruleset,
    /// One sentence about it.
    description: &'static str,
    /// Its options.
    rules: Rules,
    /// The ranks of its army, strongest first.
    ranks: Vec<RankInfo>,
}

/// A rank as one ruleset shows it.
#[derive(Serialize, ToSchema)]
pub struct RankInfo {
    /// Its name in the API.
    rank: Rank,
    /// Its character in the rows of a setup.
    symbol: char,
    /// What the theme calls it.
    label: &'static str,
    /// The number that the theme prints on it; `null` for the bomb and the flag.
    number: Option<u8>,
    /// How many each side has.
    count: u8,
}

page! {
    /// A page of rulesets.
    RulesetList of RulesetInfo
}

impl From<Ruleset> for RulesetInfo {
    fn from(name: Ruleset) -> Self {
        let rules = name.rules();
        let info = |(rank, count): (Rank, u8)| RankInfo {
            rank,
            symbol: rank.symbol(),
            label: rules.theme.label(rank),
            number: rules.theme.number(rank),
            count,
        };
        Self { name, description: name.description(), rules, ranks: rules.army.counts().map(info).collect() }
    }
}

/// List the rulesets
///
/// A ruleset never changes; a game may override any of its options.
#[utoipa::path(
    operation_id = "list_rulesets", tag = "starting", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(Paging),
    responses((status = 200, description = "The rulesets.", body = RulesetList)),
    extensions(("x-cost" = json!(Cost::general(&[])))),
)]
#[get("/rulesets")]
pub async fn list(_: Visitor, Query(paging): Query<Paging>) -> ApiResult<Json<RulesetList>> {
    let page = paging.parse::<Ruleset>()?;
    let rest = Ruleset::PLAYABLE.iter().copied().filter(|&ruleset| Some(ruleset) > page.cursor).collect();
    Ok(Json(page.cut(rest, |&ruleset| ruleset).into()))
}
