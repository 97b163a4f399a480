//! The routes by which games begin, and their wire types.

mod blocks;
mod pairing;
mod rulesets;
mod starting;

use serde_json::json;
use stratego_engine::Ruleset;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::http::openapi::{Examples, SAMPLE_ID};
use rulesets::RulesetInfo;

pub fn register(config: &mut ServiceConfig) {
    config.service(starting::create).service(starting::rematch).service(starting::join).service(starting::abort);
    config.service(pairing::pair).service(rulesets::list).service(blocks::block);
}

pub fn add_examples(examples: &mut Examples) {
    let clock = json!({"initial_s": 600, "increment_s": 5});
    examples.add("RulesetInfo", RulesetInfo::from(Ruleset::Barrage));
    // The first examples of a game, a setup and a move work one after the other.
    examples.add("NewGame", json!({"ruleset": "barrage", "side": "red", "opponent": {"bot": "novice"}}));
    let invitation = json!({
        "rules": {"lakes": false}, "opponent": {"user": "bob"}, "visibility": "private", "clock": clock, "rated": false,
    });
    examples.add("NewGame", invitation);
    examples.add("NewGame", json!({"from": {"game": SAMPLE_ID, "ply": 40}}));
    examples.add("Opponent", json!({"user": "bob"}));
    examples.add("RuleOverrides", Ruleset::Barrage.rules());
    for schema in ["ClockChoice", "TimeControl", "Clock"] {
        examples.add(schema, json!({"per_move_s": 86400}));
        examples.add(schema, json!({"initial_s": 720, "delay_s": 4}));
    }
    examples.add("Seek", json!({"ruleset": "barrage", "clock": {"initial_s": 600, "increment_s": 5}, "rated": false}));
    examples
        .add("Seek", json!({"clock": {"per_move_s": 86400}, "rating_range": 200, "opponents": "people", "keep": true}));
}
