//! Playing on from a moment of a finished game, and keeping its setups.

use std::sync::Arc;

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Database, Launch, Match, Server, eventually, outcome, path_of, program};

use super::support::{import, record};

fn from(source: &str, ply: u16, opponent: Value) -> Value {
    json!({"from": {"game": &source[6..], "ply": ply}, "opponent": opponent})
}

#[track_caller]
fn assert_sees_as_then(player: &Client, game: &str, source: &str, ply: u16) {
    let view = player.get(game);
    let then = player.get(&format!("{source}/replay/{ply}?perspective={}", view["you"].as_str().unwrap()));
    assert_eq!((&view["pieces"], &view["captured"]), (&then["pieces"], &then["captured"]));
    let facts = ["status", "ply", "from_ply", "rated"].map(|field| view[field].clone());
    assert_eq!(facts, [json!("playing"), json!(ply), json!(ply), json!(false)]);
}

#[test]
fn a_game_against_a_bot_goes_on_from_the_moment_and_outlives_its_source() {
    let server = Server::start();
    let ada = server.guest();
    let source = import(&ada, &record(1, 70), "private");
    let view = ada.post("games", from(&source, 60, json!({"bot": "novice"})));
    let game = path_of(&view);
    assert_sees_as_then(&ada, &game, &source, 60);
    assert_eq!(view["visibility"], "private");
    assert!(!ada.send("GET", &format!("{game}/events"), "").text.contains(&source[6..]));

    ada.send("DELETE", &source, "").success();
    let (start, ends) = view["legal_moves"].as_object().unwrap().iter().next().unwrap();
    ada.post(&format!("{game}/moves"), json!({"from": start, "to": ends[0]}));
    eventually("the bot answers", || (ada.get(&game)["ply"] == 62).then_some(()));
    ada.post(&format!("{game}/resign"), json!({}));
    assert_eq!(ada.get(&format!("{game}/export"))["moves"].as_array().unwrap().len(), 62);
    let (status, report) = outcome(program().arg("check").env("DATABASE_URL", server.database().url()));
    assert_eq!(status, 0, "{report}");
}

#[test]
fn a_game_against_a_user_begins_when_the_invitation_is_accepted() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let source = import(&ada, &record(2, 50), "public");
    let mut wanted = from(&source, 41, json!({"user": "bob"}));
    wanted["clock"] = json!({"initial_s": 600});
    let [game, late] = [(); 2].map(|()| path_of(&ada.post("games", wanted.clone())));
    assert_eq!((&bob.get(&game)["status"], &bob.get(&game)["pieces"]), (&json!("waiting"), &json!([])));
    ada.call("PUT", &format!("{game}/setup"), json!({"fill": true})).refused(409, "wrong_status");
    server.guest().send("POST", &format!("{game}/join"), "").refused(403, "forbidden");
    for _ in 0..2 {
        assert_eq!(bob.post(&format!("{game}/join"), json!({}))["turn"], "blue");
    }
    [&ada, &bob].into_iter().for_each(|player| assert_sees_as_then(player, &game, &source, 41));
    assert_eq!(ada.get(&game)["clock"]["red_ms"], 600_000);

    ada.send("DELETE", &source, "").success();
    bob.send("POST", &format!("{late}/join"), "").refused(409, "wrong_status");
    assert_eq!(bob.get(&late)["result"]["reason"], "aborted");
}

fn counted_plies(server: &Server) -> i64 {
    let summing = "SELECT coalesce(sum(plies), 0)::bigint FROM import_totals";
    server.database().connect().query_one(summing, &[]).unwrap().get(0)
}

#[test]
fn practice_counts_towards_its_creators_quota_until_it_is_deleted_or_called_off() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.account("bob"));
    let source = import(&ada, &record(1, 70), "public");
    let start = |opponent| path_of(&ada.post("games", from(&source, 60, opponent)));
    let [against_bot, joined, declined] =
        [json!({"bot": "random"}), json!({"user": "bob"}), json!({"user": "bob"})].map(start);
    assert_eq!(counted_plies(&server), 70 + 3 * 60);
    bob.post(&format!("{joined}/join"), json!({}));
    bob.post(&format!("{declined}/abort"), json!({}));
    assert_eq!((counted_plies(&server), server.count("import_totals")), (70 + 2 * 60, 1));

    let stream = bob.stream(&format!("{against_bot}/stream"));
    for (caller, game) in [(&bob, &against_bot), (&ada, &joined), (&bob, &joined)] {
        caller.send("DELETE", game, "").refused(403, "forbidden");
    }
    assert_eq!(ada.send("DELETE", &against_bot, "").status, 204);
    ada.send("GET", &against_bot, "").refused(404, "not_found");
    assert!(stream.count() <= 67);
    assert_eq!(counted_plies(&server), 70 + 60);

    start(json!({"bot": "master"}));
    ada.post("me/delete", json!({}));
    eventually("only what bob has a part in is left", || (server.count("games") == 2).then_some(()));
    assert_eq!(bob.get(&joined)["result"]["reason"], "resigned");
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[test]
fn practice_is_possible_on_a_server_that_allows_no_imports() {
    let server = Launch::with_limits().set("STRATEGO_IMPORT_QUOTA", "0").start();
    let game = Match::endless(&server, json!({}));
    game.act(Side::Red, "resign");
    game.players.red.call("POST", "imports", record(1, 2)).refused(403, "quota_exceeded");
    game.players.red.post("games", from(&game.path, 0, json!({"bot": "random"})));
}

#[test]
fn the_practice_that_a_release_has_stored_is_counted_for_its_creator() {
    let server = Launch::on(&Arc::new(Database::of_release("0.2.0"))).start();
    let created = "events WHERE seq = 1 AND event -> 'practice' IS NOT NULL";
    let counted = "practice_games JOIN events USING (game_id)
        WHERE seq = 2 AND event -> 'player' ->> 'account' = user_id::text AND plies = 6";
    assert_eq!([server.count(created), server.count(counted)], [1, 1]);
    assert_eq!(counted_plies(&server), 50 * (1 + server.count("games WHERE imported AND ply < 50")));
}

#[test]
fn what_cannot_be_practised_is_refused_with_the_reason() {
    let server = Server::start();
    let ada = server.account("ada");
    let won = json!({
        "rules": {"army": {"flag": 1, "scout": 1}}, "moves": [{"from": "a1", "to": "a10"}],
        "setups": {"red": {"j1": "flag", "a1": "scout"}, "blue": {"a10": "flag", "b10": "scout"}},
    });
    let source = import(&ada, &won, "public");
    for (ply, more, words) in [
        (1, json!({}), "over at ply 1"),
        (2, json!({}), "0 to 1"),
        (0, json!({"opponent": null}), "needs an `opponent`"),
        (0, json!({"ruleset": "barrage"}), "leave out `ruleset`"),
        (0, json!({"rated": true}), "cannot be `rated`"),
    ] {
        let mut wanted = from(&source, ply, json!({"bot": "random"}));
        wanted.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let detail = ada.call("POST", "games", wanted).refused(422, "invalid_request");
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn either_sides_setup_can_be_saved_and_used() {
    let (server, record) = (Server::start(), record(3, 2));
    let ada = server.guest();
    let id = &import(&ada, &record, "private")[6..];
    for side in ["red", "blue"] {
        ada.put("me/setups/theirs", json!({"game": id, "side": side}));
        let game = path_of(&ada.post("games", json!({"side": side})));
        let pieces = ada.put(&format!("{game}/setup"), json!({"saved": "theirs"}))["pieces"].take();
        let placed = pieces.as_array().unwrap().iter().map(|it| (it["square"].as_str().unwrap(), it["rank"].clone()));
        assert_eq!(placed.collect::<Value>(), record["setups"][side]);
    }
    for body in [json!({}), json!({"game": id}), json!({"game": id, "side": "red", "rows": []})] {
        ada.call("PUT", "me/setups/theirs", body).refused(422, "invalid_request");
    }
}

#[test]
fn practice_counts_in_no_score_and_its_record_keeps_the_mark() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let game = path_of(&ada.post("games", from(&import(&ada, &record(1, 8), "public"), 6, json!({"user": "bob"}))));
    ["join", "resign"].iter().for_each(|action| drop(bob.post(&format!("{game}/{action}"), json!({}))));
    assert_eq!(ada.get("users/ada/against/bob"), json!({"wins": 0, "draws": 0, "losses": 0}));
    assert_eq!(eventually("it is exported", || Some(ada.get("exports")).filter(|line| !line.is_null()))["from_ply"], 6);
    for format in ["json", "gravon"] {
        let file = ada.send("GET", &format!("{game}/export?format={format}"), "").bytes;
        let again = ada.send("POST", "imports?visibility=public", file).success();
        assert_eq!([&again["from_ply"], &ada.get(&format!("{}/export", path_of(&again)))["from_ply"]], [6, 6]);
    }
    eventually("all is counted", || (server.count("setup_backlog") == 0).then_some(()));
    assert_eq!(ada.get("explorer/setups")["setups"], 2);
}

#[test]
fn its_rematch_starts_from_the_same_position_even_if_the_source_is_gone() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let source = import(&ada, &record(1, 8), "private");
    let game = path_of(&ada.post("games", from(&source, 6, json!({"user": "bob"}))));
    let first = bob.post(&format!("{game}/join"), json!({}));
    bob.post(&format!("{game}/resign"), json!({}));
    ada.send("DELETE", &source, "").success();
    bob.post(&format!("{game}/rematch"), json!({}));
    let again = ada.post(&format!("{game}/rematch"), json!({}));
    for field in ["status", "ply", "from_ply", "you", "pieces"] {
        assert_eq!(again[field], first[field], "{field}");
    }
}

#[test]
fn deleting_an_import_withdraws_the_invitations_to_practise_from_it() {
    let server = Server::start();
    let (ada, bob, eve) = (server.guest(), server.account("bob"), server.guest());
    let [source, other] = [1, 2].map(|seed| import(&ada, &record(seed, 8), "public"));
    let invite = |inviter: &Client, source| path_of(&inviter.post("games", from(source, 6, json!({"user": "bob"}))));
    let games = [invite(&ada, &source), invite(&eve, &source), invite(&eve, &source), invite(&ada, &other)];
    bob.post(&format!("{}/join", games[2]), json!({}));
    ada.send("DELETE", &source, "").success();
    assert_eq!(games.map(|game| bob.get(&game)["status"].take()), ["finished", "finished", "playing", "waiting"]);
}
