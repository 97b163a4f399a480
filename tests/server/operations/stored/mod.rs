//! Databases that releases wrote, and what they answered from them. Later releases must answer the same.
//!
//! Each has a folder, named by its version, which never changes. `ADD_STORED=1 cargo test --test server stored_data`
//! adds this release's.

mod community;
mod leavers;
mod levels;
mod making;
mod public;
mod ratings;

use std::{collections::BTreeSet, fs, sync::Arc};

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Database, Launch, Match, PASSWORD, Server, eventually, stored_release, together};

use super::support::{check, rated_game};
use crate::apps::push_service;

/// Each with the number of rulesets that it could play.
const RELEASES: [(&str, usize); 3] = [("0.1.0", 5), ("0.2.0", 7), ("0.3.0", 7)];
/// Its first line has tokens. Each other has `as`, `path` and `answer`.
const ANSWERS: &str = "answers.jsonl";

fn serve(database: Database) -> Server {
    push_service::start(
        Launch::on(&Arc::new(database)).set("STRATEGO_JWT_SECRET", "signs the tokens of this test only"),
    )
}

fn log_in(server: &Server, username: &str) -> Client {
    server
        .anonymous()
        .signed_in(server.anonymous().post("auth/login", json!({"username": username, "password": PASSWORD})))
}

/// An answer with a word for each piece, such as `e5:blue:major:moved`, and without the clocks that are running.
fn condensed(answer: Value) -> Value {
    let word = |piece: &Value| {
        let names = ["square", "side", "rank"].into_iter().filter_map(|field| piece[field].as_str());
        let marks = ["moved", "revealed"].into_iter().filter(|&mark| piece[mark] == true);
        names.chain(marks).collect::<Vec<_>>().join(":")
    };
    match answer {
        Value::Array(items) if items.first().is_some_and(|item| item["square"].is_string()) => {
            items.iter().map(word).collect::<Vec<_>>().join(" ").into()
        }
        Value::Array(items) => items.into_iter().map(condensed).collect(),
        Value::Object(fields) => {
            let is_running = fields.get("deadline").is_some_and(Value::is_string);
            let steady = fields.into_iter().filter(|(name, _)| !(is_running && name.ends_with("_ms")));
            steady.map(|(name, value)| (name, condensed(value))).collect()
        }
        plain => plain,
    }
}

/// A later release may add fields.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) if !fields.is_empty() => {
            fields.iter().for_each(|(name, value)| assert_holds(&found[name], value, &format!("{place}.{name}")));
        }
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            (0..items.len()).for_each(|index| assert_holds(&found[index], &items[index], &format!("{place}[{index}]")));
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
fn stored_data_gives_the_same_answers_and_can_be_played_on() {
    if std::env::var_os("ADD_STORED").is_some() {
        making::write_files(env!("CARGO_PKG_VERSION"));
    }
    assert_eq!(RELEASES[RELEASES.len() - 1].0, env!("CARGO_PKG_VERSION"), "this release stores nothing yet");
    together(&RELEASES, |&(release, rulesets)| assert_opens(release, rulesets));
}

fn assert_opens(release: &str, rulesets: usize) {
    let answers = fs::read_to_string(stored_release(release).join(ANSWERS)).unwrap();
    let mut lines: Vec<Value> = answers.lines().map(|it| it.parse().unwrap()).collect();
    let (tokens, server) = (lines.remove(0), serve(Database::of_release(release)));
    let (ada, bob, spectator) = (log_in(&server, "ada"), log_in(&server, "bob"), server.anonymous());
    // Before 0.3.0, the explorer also counted copies of a game, and games that were not played. A tournament of that time
    // that is still running gets today's tie-breaks.
    let is_early = ["0.1.0", "0.2.0"].contains(&release);
    let running = lines.iter().filter(|line| line["answer"]["status"] == "running");
    let reranked: Vec<_> = running.map(|line| format!("{}/standings", line["path"].as_str().unwrap())).collect();
    let is_kept = |path: &str| !is_early || !path.contains("explorer") && !reranked.iter().any(|other| other == path);
    for line in lines.iter().filter(|line| is_kept(line["path"].as_str().unwrap())) {
        let (client, path) = (if line["as"] == "ada" { &ada } else { &spectator }, line["path"].as_str().unwrap());
        assert_holds(&condensed(client.get(path)), &line["answer"], &format!("{release:?}: {path} as {}", line["as"]));
    }
    eventually("the explorer is recounted", || (server.count("setup_backlog") == 0).then_some(()));
    if is_early {
        assert_eq!(spectator.get("explorer/setups?ruleset=barrage")["setups"], 2, "{release}");
    }
    let kind = |game: &Value| Some(format!("{} {}", game["ruleset"].as_str()?, game["status"].as_str()?));
    let games = lines.iter().map(|line| &line["answer"]).filter(|answer| answer["ply"].is_number());
    let kinds: BTreeSet<String> = games.filter_map(kind).collect();
    assert_eq!(kinds.len(), 4 * rulesets + 1, "each status of each ruleset, and `free`: {kinds:?}");

    assert_eq!(spectator.bearing(tokens["program"].as_str().unwrap()).get("me")["username"], "bob");
    assert_eq!(spectator.post("auth/refresh", json!({"refresh_token": tokens["refresh"]}))["user"]["kind"], "guest");
    if release != "0.1.0" {
        community::assert_goes_on(&server, &ada, &tokens);
    }
    if !is_early {
        public::assert_goes_on(&server, &ada, &tokens);
    }
    for game in ada.all("me/games?status=playing") {
        let game = Match::of(&game, &ada, &bob);
        making::advance(&game, 1);
        assert_eq!(game.act(Side::Red, "resign")["status"], "finished");
    }
    rated_game(&ada, &bob, "classic");
    let (status, report) = check(server.database());
    assert_eq!(status, 0, "{report}");
}
