//! Ratings, worked out again from the logs.

use std::collections::BTreeMap;

use serde_json::Value;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use stratego_engine::{Header, Reason, Ruleset, Side};
use uuid::Uuid;

use super::stored::field;

const COLUMNS: [&str; 6] = ["rating", "deviation", "volatility", "wins", "draws", "losses"];

/// `settled` are the games that have a position, in that order. All have ended within a day.
pub fn violations<'a>(settled: impl Iterator<Item = &'a Header>, rows: &[Value]) -> Vec<String> {
    let mut standings = BTreeMap::<(Uuid, &str), (Glicko2Rating, [f64; 3])>::new();
    let mut short_games = BTreeMap::<[Uuid; 2], u32>::new();
    for game in settled.filter(|game| game.settings.rated && game.is_played_out()) {
        let reason = game.result.unwrap().reason;
        if game.ply < 2 && reason == Reason::Timeout || reason == Reason::Adjudicated {
            continue;
        }
        if game.ply < 10 {
            let mut pair = Side::BOTH.map(|side| game.account(side).unwrap());
            pair.sort();
            if *short_games.entry(pair).and_modify(|count| *count += 1).or_insert(1) > 3 {
                continue;
            }
        }
        let keys = Side::BOTH.map(|side| (game.account(side).unwrap(), game.settings.ruleset.name()));
        let (outcome, tallies) = match game.result.unwrap().winner {
            Some(Side::Red) => (Outcomes::WIN, [0, 2]),
            None => (Outcomes::DRAW, [1, 1]),
            Some(Side::Blue) => (Outcomes::LOSS, [2, 0]),
        };
        let [red, blue] = keys.map(|key| standings.entry(key).or_default().0);
        let after: [_; 2] = glicko2(&red, &blue, &outcome, &Glicko2Config::new()).into();
        for ((key, rating), tally) in keys.into_iter().zip(after).zip(tallies) {
            let standing = standings.entry(key).or_default();
            standing.0 = rating;
            standing.1[tally] += 1.0;
        }
    }
    let mut found = Vec::new();
    for row in rows {
        let key = (field(row, "user_id"), field::<Ruleset>(row, "ruleset").name());
        let (Glicko2Rating { rating, deviation, volatility }, [wins, draws, losses]) =
            standings.remove(&key).unwrap_or_default();
        let logged = [rating, deviation, volatility, wins, draws, losses];
        if COLUMNS.iter().zip(logged).any(|(column, logged)| (field::<f64>(row, column) - logged).abs() > 1e-6) {
            found.push(format!("the rating {row} should be {logged:?}"));
        }
    }
    found.extend(standings.keys().map(|key| format!("the rating of {key:?} is missing")));
    found
}
