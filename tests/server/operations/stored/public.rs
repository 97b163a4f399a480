//! What releases store from 0.3.0 on: championships, chat, reports, sealed setups, apps and push.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Match, Server, column, path_of};

use super::{log_in, making::advance};
use crate::{
    apps::push_service::Device,
    community::support::moderate,
    public::{chat::say, sealed::seal},
    tournaments::support::Cup,
};

/// Gives a token of `fay` that may only read. `ada` is an administrator.
pub fn gather(server: &Server, ada: &Client, bob: &Client) -> Value {
    ada.put("admin/site", json!({"name": "Our club", "contact": "ada@example.org", "terms": "Play fair."}));
    seal(bob, true);
    let sealed = Match::seated(ada, bob, json!({"ruleset": "duel"})).begin_filled();
    seal(bob, false);
    advance(&sealed, 6);
    say(bob, &sealed.at("chat"), "Viel Glück!").success();
    ada.put(&sealed.at("chat/mute"), json!({}));
    sealed.act(Side::Blue, "resign");

    server.account("slow");
    bob.post("reports", json!({"user": "slow", "reason": "stalling", "text": "Never moves."}));
    moderate(ada, "slow", json!({"suspended_until": "2099-01-01T00:00:00Z", "reason": "Stalls."})).success();
    run_tournaments(server, ada, bob);

    // She plays no game, so nothing is ever sent to her device.
    let fay = server.account("fay");
    Device::of(&fay);
    let token = json!({"name": "reader", "scopes": ["read"], "expires_at": "2099-01-01T00:00:00Z"});
    fay.post("me/tokens", token)["token"].take()
}

/// One at tables, and one whose round lasts for two weeks.
fn run_tournaments(server: &Server, organiser: &Client, arbiter: &Client) {
    let tables = Cup::of(organiser, json!({"name": "Tables", "venue": "table", "clock": null}));
    for name in ["Jürgen Müller", "Γιώργος", "Anouk", "Piet", "Sam"] {
        organiser.post(&tables.at("players"), json!({"name": name}));
    }
    tables.change_player("Piet", json!({"byes": {"1": 1}})).success();
    tables.start(1).success();
    tables.rule(1, 1, "red").success();

    let weeks = Cup::of(organiser, json!({"name": "Weeks", "rounds": 1, "window_s": 1_209_600, "seal_setups": true}));
    organiser.put(&weeks.at("arbiters/bob"), json!({}));
    let players = ["cyd", "dee"].map(|name| log_in(server, name));
    players.iter().for_each(|player| drop(weeks.join(player).success()));
    arbiter.post(&weeks.at("rounds"), json!({"round": 1}));
    say(&players[0], &weeks.at("rounds/1/boards/1/chat"), "Sunday at noon?").success();
}

/// The paths whose answers show all this, but for the tournaments' own.
pub fn questions(ada: &Client) -> Vec<String> {
    let mut paths = ["site", "admin/reports", "push/key"].map(str::to_owned).to_vec();
    let sealed = ada.all("me/games").into_iter().filter(|game| game["sealed"] == true);
    paths.extend(sealed.map(|game| format!("{}/chat", path_of(&game))));
    paths.extend(ada.all("tournaments").iter().map(|cup| format!("tournaments/{}/log", cup["id"].as_str().unwrap())));
    let analysed = ada.all("games?source=imported").into_iter().filter(|game| game["title"] == "club/final.json");
    paths.extend(analysed.map(|game| format!("{}/analysis", path_of(&game))));
    paths
}

pub fn assert_goes_on(server: &Server, ada: &Client, tokens: &Value) {
    let reader = server.anonymous().bearing(tokens["app"].as_str().unwrap());
    assert_eq!(reader.get("me")["username"], "fay");
    assert_eq!(reader.call("POST", "games", json!({})).status, 403);
    assert_eq!(column(&json!(log_in(server, "fay").all("me/push")), "host"), json!(["127.0.0.1"]));

    let named = |name: &str| {
        let cup = ada.all("tournaments").into_iter().find(|cup| cup["name"] == name).unwrap();
        Cup {
            path: format!("tournaments/{}", cup["id"].as_str().unwrap()),
            organiser: ada.clone(),
            players: Vec::new(),
        }
    };
    let (tables, weeks) = (named("Tables"), named("Weeks"));
    tables.rule(1, 2, "draw").success();
    tables.start(2).success();
    let [cyd, dee] = ["cyd", "dee"].map(|name| log_in(server, name));
    assert_eq!(dee.get(&weeks.at("rounds/1/boards/1/chat"))["items"][0]["text"], "Sunday at noon?");
    let begun = [cyd, dee].map(|player| player.post(&weeks.at("check-in"), json!({}))["game"].is_string());
    assert_eq!(begun, [false, true]);
}
