//! Every query that picks games agrees with the one rule of who may see them, as `GET /games/{id}` applies it.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Match, Server, eventually, path_of};

use crate::live::ratings::{begun, play};

const VISIBILITIES: [&str; 3] = ["public", "unlisted", "private"];

fn ids(games: impl IntoIterator<Item = Value>, field: &str) -> BTreeSet<String> {
    games.into_iter().filter_map(|game| Some(game[field].as_str()?.to_owned())).collect()
}

fn exported(client: &Client, path: &str) -> BTreeSet<String> {
    ids(client.send("GET", path, "").text.lines().map(|line| line.parse().unwrap()), "id")
}

/// A rated game of each visibility, and an import for each change from one visibility to another.
fn every_kind_of_game(ada: &Client, bob: &Client) -> Vec<String> {
    let mut paths = Vec::new();
    for first in VISIBILITIES {
        let wanted = json!({"ruleset": "classic", "visibility": first, "opponent": {"user": "bob"}, "rated": true, "clock": {"initial_s": 600}});
        let game = begun(ada, bob, wanted);
        play(&game, 2);
        paths.push(path_of(&game.act(Side::Red, "resign")));
        for then in VISIBILITIES {
            let import = ada
                .send("POST", &format!("imports?visibility={first}"), Match::shuttle_record(4 + paths.len() as u16))
                .success();
            paths.push(path_of(&ada.call("PATCH", &path_of(&import), json!({"visibility": then})).success()));
        }
    }
    paths
}

#[test]
fn lists_exports_histories_scores_and_the_explorer_show_just_what_the_rule_allows() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let paths = every_kind_of_game(&ada, &bob);
    let pending = ["setup_backlog", "games WHERE position IS NULL"];
    eventually("the jobs are done", || pending.iter().all(|rows| server.count(rows) == 0).then_some(()));

    for (caller, opened) in [(&server.anonymous(), 8), (&server.guest(), 8), (&bob, 9), (&ada, 12)] {
        let answers = paths.iter().map(|path| caller.send("GET", path, ""));
        let games: Vec<Value> = answers.filter(|answer| answer.status != 404).map(|answer| answer.success()).collect();
        assert_eq!(games.len(), opened);
        let those = |rule: &dyn Fn(&Value) -> bool| ids(games.iter().filter(|game| rule(game)).cloned(), "id");
        let listed = those(&|game| game["visibility"] == "public");
        let (played, own) = (those(&|game| game["rated"] == true), those(&|game| game["you"].is_string()));

        assert_eq!(ids(caller.all("games"), "id"), listed);
        for list in ["games?player=ada", "games?player=bob&opponent=ada"] {
            assert_eq!(ids(caller.all(list), "id"), &listed & &played, "{list}");
        }
        assert_eq!(ids(caller.all("games?q=e"), "id"), &listed - &played);
        for export in ["exports", "exports?player=ada"] {
            assert_eq!(exported(caller, export), &listed & &played, "{export}");
        }
        assert_eq!(ids(caller.all("users/ada/ratings/classic"), "game"), &(&listed & &played) | &own);
        let score = caller.get("users/ada/against/bob");
        assert_eq!(
            score["wins"].as_u64().unwrap() + score["losses"].as_u64().unwrap(),
            (&listed & &played).len() as u64
        );
        assert_eq!(caller.get("explorer/setups")["setups"], 2 * listed.len());
    }
    for (client, own) in [(&server.guest(), 0), (&bob, 3), (&ada, 12)] {
        assert_eq!([client.all("me/games").len(), exported(client, "me/exports").len()], [own; 2]);
    }
}
