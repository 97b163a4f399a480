//! The routes of replays, analysis and the explorer, and their wire types.

mod analysis;
mod explorer;
mod replay;

use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::http::openapi::Examples;

pub fn register(config: &mut ServiceConfig) {
    config.service(replay::frame).service(replay::frames);
    config.service(analysis::beliefs).service(analysis::chances).service(analysis::show).service(analysis::ask);
    config.service(explorer::public).service(explorer::mine);
}

pub fn add_examples(examples: &mut Examples) {
    let piece = json!({"square": "e7", "side": "blue", "chances": {"scout": 0.6, "captain": 0.3, "marshal": 0.1}});
    examples.add("Beliefs", json!({"ply": 40, "pieces": [piece]}));
    examples.add("Chances", json!({"red": [0.5, 0.52, 0.47], "has_analysis": false}));
    let [none, one] = [0, 1].map(|mistakes| json!({"inaccuracies": 0, "mistakes": mistakes, "blunders": 0}));
    let ply = json!({"ply": 1, "best": {"from": "e4", "to": "e5"}, "loss": 0.12, "verdict": "mistake"});
    let sides = json!({"red": one, "blue": none});
    examples
        .add("Analysis", json!({"status": "running", "analysed": 1, "analyser": "1", "plies": [ply], "sides": sides}));
    let placings = json!({"count": 3, "score": 0.5});
    examples.add("SetupStatistics", json!({"setups": 40, "squares": {"a1": {"flag": placings}}}));
    examples.add("Placings", placings);
}
