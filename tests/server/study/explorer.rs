//! The running totals of setups.

use std::sync::Arc;

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{
    Client, Database, Launch, Match, Server, assert_says, eventually, outcome, program, scratch_folder,
};

use super::support::{import, record};
use crate::operations::support::run_example;

/// The totals, once every change is counted.
fn explore(server: &Server, client: &Client, route: &str) -> Value {
    eventually("the backlog is empty", || (server.count("setup_backlog") == 0).then_some(()));
    client.get(route)
}

fn shuttled(game: Match, plies: u16) -> Match {
    (0..plies).for_each(|ply| drop(game.shuttle(ply)));
    game
}

fn check(server: &Server) -> (i32, String) {
    outcome(program().arg("check").env("DATABASE_URL", server.database().url()))
}

#[test]
fn setups_are_turned_to_reds_seat_and_counted_for_whoever_may_see_them() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    // Red's flag is on j1, and blue's on j10.
    let played = |settings| shuttled(Match::endless_between(&ada, &bob, settings), 2);
    let won = played(json!({}));
    won.act(Side::Blue, "resign");
    played(json!({"visibility": "unlisted"})).act(Side::Red, "resign");
    played(json!({}));
    Match::seated(&ada, &bob, json!({})).act(Side::Red, "abort");
    let practice = ada.post("games", json!({"from": {"game": won.id(), "ply": 0}, "opponent": {"bot": "random"}}));
    ada.post(&format!("games/{}/resign", practice["id"].as_str().unwrap()), json!({}));

    let flags = |client: &Client, route: &str| {
        let found = explore(&server, client, route);
        assert_eq!(found["squares"].as_object().unwrap().len(), 40);
        json!([found["setups"], found["squares"]["j1"]["flag"], found["squares"]["a1"]["flag"]])
    };
    let [win, loss] = [1.0, 0.0].map(|score| json!({"count": 1, "score": score}));
    assert_eq!(flags(&server.anonymous(), "explorer/setups"), json!([2, win, loss]));
    assert_eq!(flags(&ada, "explorer/setups?ruleset=classic&player=BOB"), json!([1, null, loss]));
    assert_eq!(flags(&ada, "me/explorer/setups"), json!([2, {"count": 2, "score": 0.5}, null]));
    for nothing in ["explorer/setups?ruleset=barrage", "explorer/setups?player=nobody", "explorer/setups?player=%00"] {
        assert_eq!(flags(&ada, nothing), json!([0, null, null]));
    }
}

#[test]
fn the_totals_follow_an_imports_visibility_and_its_deletion() {
    let server = Server::start();
    let ada = server.guest();
    import(&ada, &record(1, 2), "public");
    let (before, path) = (explore(&server, &ada, "explorer/setups"), import(&ada, &record(2, 2), "unlisted"));
    assert_eq!((&before["setups"], &explore(&server, &ada, "explorer/setups")), (&json!(2), &before));
    ada.call("PATCH", &path, json!({"visibility": "public"})).success();
    assert_eq!(explore(&server, &ada, "explorer/setups")["setups"], 4);
    assert_eq!(ada.get("explorer/setups?player=%C3%A5se")["setups"], 2);
    assert_eq!(ada.get("me/explorer/setups")["setups"], 0);
    ada.call("PATCH", &path, json!({"visibility": "private"})).success();
    assert_eq!(explore(&server, &ada, "explorer/setups"), before);
    ada.call("PATCH", &path, json!({"visibility": "public"})).success();
    explore(&server, &ada, "explorer/setups");
    assert_eq!(check(&server).0, 0);
    ada.send("DELETE", &path, "").success();
    assert_eq!(explore(&server, &ada, "explorer/setups"), before);
}

#[test]
fn a_game_counts_once_and_only_if_both_sides_have_played() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let setups = |query: &str| explore(&server, &ada, &format!("explorer/setups?{query}"))["setups"].take();
    let played = |plies| {
        let game = shuttled(Match::endless_between(&ada, &bob, json!({})), plies);
        game.act(Side::Red, "resign");
        ada.get(&game.at("export"))
    };
    for unplayed in [played(0), played(1)] {
        import(&ada, &unplayed, "public");
    }
    assert_eq!(setups(""), 0);
    // Two games that were played here are two, however alike.
    import(&bob, &[played(3), played(3)][0], "public");
    assert_eq!([setups(""), setups("player=ada"), setups("player=ada&source=imported")], [4, 2, 1]);

    let mut corrected = record(1, 4);
    (corrected["players"]["red"], corrected["result"]) =
        (json!("Hanna"), json!({"winner": "red", "reason": "resigned"}));
    let copies = [(&ada, &record(1, 4)), (&ada, &record(1, 4)), (&bob, &corrected)];
    let copies = copies.map(|(importer, record)| (importer, import(importer, record, "public")));
    assert_eq!([setups(""), setups("player=bo"), setups("player=A%CC%8Ase"), setups("player=hanna")], [6, 1, 1, 1]);
    server.account("hanna");
    assert_eq!(["", "played", "imported"].map(|source| setups(&format!("player=hanna&source={source}"))), [0, 0, 1]);
    ada.send("GET", "explorer/setups?source=imported", "").refused(422, "invalid_request");
    for ((importer, copy), left) in copies.into_iter().zip([6, 6, 4]) {
        importer.send("DELETE", &copy, "").success();
        assert_eq!((setups(""), check(&server).0), (json!(left), 0));
    }
}

#[test]
fn the_check_names_what_is_counted_wrongly_and_a_recount_mends_it() {
    let server = Server::start();
    let ada = server.guest();
    let [kept, _] = [1, 2].map(|seed| import(&ada, &record(seed, 2), "public"));
    explore(&server, &ada, "explorer/setups");
    server.database().tamper("UPDATE setup_totals SET counts[7] = counts[7] + 1 WHERE collection = 'all'");
    let (status, report) = check(&server);
    assert_eq!(status, 1);
    assert_says(&report, &["setup_totals of all in classic", "faults: 1 "]);
    server.database().tamper(&format!("DELETE FROM counted_setups WHERE game_id = '{}'", &kept[6..]));
    assert_says(&check(&server).1, &[&format!("game {}: counted_setups", &kept[6..]), "setup_totals of name:bo"]);

    run_example("setup_backlog", scratch_folder().path(), &Launch::on(server.database()));
    // A new game spares the wait for the job's next round.
    import(&ada, &record(3, 2), "public");
    assert_eq!((&explore(&server, &ada, "explorer/setups")["setups"], check(&server).0), (&json!(6), 0));
}

#[test]
fn the_games_of_the_first_release_are_counted_after_an_upgrade() {
    let database = Arc::new(Database::of_release("0.1.0"));
    let server = Launch::on(&database).start();
    let public =
        server.count("games WHERE ruleset = 'classic' AND visibility = 'public' AND reason <> 'aborted' AND ply > 1");
    assert!(public > 0);
    assert_eq!(explore(&server, &server.anonymous(), "explorer/setups")["setups"], 2 * public);
}
