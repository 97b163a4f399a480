//! The routes of setups, and their wire types.

mod drafts;
mod partial;
mod saved;

use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    games::routes::SAMPLE_ROWS as ROWS,
    http::openapi::{Examples, SAMPLE_ID},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(drafts::replace).service(drafts::place).service(drafts::remove).service(drafts::declare_ready);
    config.service(saved::list).service(saved::show).service(saved::save).service(saved::delete);
    config.service(partial::fill).service(partial::review);
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("SetupRows", json!({"rows": ROWS}));
    examples.add("SetupRows", json!({"game": SAMPLE_ID, "side": "red"}));
    examples.add("SavedSetup", json!({"name": "rush", "rows": ROWS}));
    examples.add("PartialSetup", json!({"ruleset": "barrage", "rows": ["2........2", ROWS[1], ROWS[2], ROWS[3]]}));
    examples.add("PartialSetup", json!({"rules": {"lakes": false}}));
    examples.add("FilledSetup", json!({"rows": ROWS}));
    let finding = json!({"code": "flag_without_bomb", "squares": ["a1"], "detail": "No bomb stands next to the flag."});
    examples.add("SetupReview", json!({"score": 0.46, "predictability": 0.17, "findings": [finding]}));
    examples.add("SetupChange", json!({"rows": ROWS, "ready": true}));
    examples.add("SetupChange", json!({"pieces": {"a1": "flag", "a2": "bomb"}, "saved": "rush", "fill": true}));
    examples.add("Placement", json!({"rank": "flag"}));
}
