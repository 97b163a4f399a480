//! The routes of replays, analysis and the explorer, and their wire types.

mod analysis;
mod explorer;
mod replay;

use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::http::openapi::Examples;

pub fn register(config: &mut ServiceConfig) {
    config.service(replay::frame).service(replay::frames).service(analysis::judge);
    config.service(analysis::beliefs).service(analysis::chances).service(analysis::show).service(analysis::ask);
    config.service(explorer::public).service(explorer::mine);
}

pub fn add_examples(examples: &mut Examples) {
    let piece = json!({"square": "e7", "side": "blue", "chances": {"scout": 0.6, "captain": 0.3, "marshal": 0.1}});
    examples.add("Beliefs", json!({"ply": 40, "pieces": [piece]}));
    examples.add("Chances", json!({"red": [0.5, 0.52, 0.47], "has_analysis": false}));
    let side = |mistakes, loss, luck| json!({"inaccuracies": 0, "mistakes": mistakes, "blunders": 0, "loss": loss, "luck": luck});
    let odds = json!({"wins": 0.5, "ties": 0.09, "loses": 0.41});
    let line = json!([{"from": "e4", "to": "e7", "outcome": null, "odds": odds}]);
    let ply = json!({
        "ply": 1, "best": {"from": "e4", "to": "e5"}, "loss": 0.12, "verdict": "mistake", "reason": "bad_gamble",
        "line": line, "repeats": null, "odds": odds, "luck": -0.08,
    });
    let sides = json!({"red": side(1, 0.12, -0.08), "blue": side(0, 0.0, 0.0)});
    let turns = json!([{"ply": 1, "side": "red", "swing": 0.2, "cause": "decision"}]);
    examples.add(
        "Analysis",
        json!({"status": "running", "analysed": 1, "analyser": "3", "plies": [ply], "sides": sides, "turning_points": turns}),
    );
    examples.add("AnalysedPly", ply);
    examples.add("Attempt", json!({"from": "e4", "to": "e5"}));
    let placings = json!({"count": 3, "score": 0.5});
    examples.add("SetupStatistics", json!({"setups": 40, "squares": {"a1": {"flag": placings}}}));
    examples.add("Placings", placings);
}
