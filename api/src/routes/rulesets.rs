//! The rulesets in which games can be played.

use actix_web::{get, web::Json};
use serde::Serialize;
use stratego_engine::{Rank, Rules, Ruleset};
use utoipa::ToSchema;

use super::http::{Paging, Query, Visitor, cut, page};
use crate::error::Answer;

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
    operation_id = "list_rulesets", tag = "starting", security((), ("bearer" = [])), params(Paging),
    responses((status = 200, description = "The rulesets.", body = RulesetList)),
)]
#[get("/rulesets")]
pub async fn list(_: Visitor, Query(paging): Query<Paging>) -> Answer<Json<RulesetList>> {
    let after: Option<Ruleset> = paging.cursor()?;
    let rest =
        Ruleset::PLAYABLE.iter().copied().filter(|&ruleset| Some(ruleset) > after).map(RulesetInfo::from).collect();
    let (items, next) = cut(rest, paging.limit, |info| info.name);
    Ok(Json(RulesetList { items, next }))
}
