//! A bot's turn is due work in the database.

use std::{
    thread::{available_parallelism, sleep},
    time::{Duration, Instant},
};

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_engine::Ruleset;
use stratego_tests::{Client, Server, at_once, eventually, path_of};

use super::LEVELS;

const USUAL_THOUGHT: Duration = Duration::from_millis(250);

/// How many of a server's threads think.
fn threads() -> usize {
    available_parallelism().unwrap().get().div_ceil(2)
}

/// The first event of play in a new game in which the bot is red.
fn opening(blue: &Client, mut wish: Value) -> Value {
    wish["side"] = json!("blue");
    let path = path_of(&blue.post("games", wish));
    blue.put(&format!("{path}/setup"), json!({"fill": true, "ready": true}));
    let mut events = blue.stream(&format!("{path}/stream"));
    events.find(|message| ["moved", "finished"].contains(&&*message.event)).unwrap().data
}

/// Red's game against an expert without miners, in which red can [`pace`] behind its bombs for as long as it likes.
fn besieged(red: &Client) -> String {
    let army = json!({"flag": 1, "bomb": 4, "scout": 6, "sergeant": 6, "major": 4});
    let wish = json!({"opponent": {"bot": "expert"}, "rules": {"army": army, "two_squares_limit": null}});
    let rows = ["..........", "2222224444", "BBB44777..", "F7.B......"];
    let path = path_of(&red.post("games", wish));
    red.put(&format!("{path}/setup"), json!({"rows": rows, "ready": true}));
    path
}

/// Makes red's move of this number, from 0.
fn pace(red: &Client, path: &str, turn: u64) -> Value {
    let (from, to) = if turn.is_multiple_of(2) { ("b1", "c1") } else { ("c1", "b1") };
    red.post(&format!("{path}/moves"), json!({"from": from, "to": to, "after_ply": 2 * turn}))
}

/// Red's game against the expert, in which a4-a7 nearly always runs into a major.
fn with_a_scout_to_lose(red: &Client) -> String {
    let wish = json!({"opponent": {"bot": "expert"}, "rules": {"army": {"flag": 1, "scout": 1, "major": 38}}});
    let path = path_of(&red.post("games", wish));
    red.put(&format!("{path}/setup"), json!({"pieces": {"a4": "scout"}, "fill": true, "ready": true}));
    path
}

fn is_behind(view: &Value) -> bool {
    view["captured"] == json!({"red": ["scout"], "blue": []})
}

/// The game once the bot has no more to say to this view of it.
fn reply(red: &Client, mut view: Value) -> Value {
    let poll = format!("{}?wait=5&after=", path_of(&view));
    eventually("the bot replies", || {
        view = red.get(&format!("{poll}{}", view["version"]));
        (view["turn"] != "blue" && view["draw_offer"].is_null()).then(|| view.clone())
    })
}

#[test]
fn a_turn_that_was_under_way_outlives_a_kill_and_two_servers_play_it_once() {
    let mut server = Server::start();
    let (ada, mut sql) = (server.guest(), server.database().connect());
    let path = besieged(&ada);
    // Keeps the bot's move out of the log, so that the kill cannot come too late.
    sql.batch_execute("ALTER TABLE games ADD CONSTRAINT held_back CHECK (ply < 2)").unwrap();
    let moved = pace(&ada, &path, 0);
    eventually("the bot has taken the turn on", || server.log().contains("held_back").then_some(()));
    server.stop(Signal::SIGKILL);
    sql.batch_execute("ALTER TABLE games DROP CONSTRAINT held_back").unwrap();

    let servers = at_once(2, |_| server.sibling());
    assert_eq!(reply(&ada.at(&servers[0]), moved)["ply"], 2);
    for (turn, server) in (1..5).zip(servers.iter().cycle()) {
        let ada = ada.at(server);
        let replied = reply(&ada, pace(&ada, &path, turn));
        assert_eq!([&replied["ply"], &replied["version"]], [2 * turn + 2, 2 * turn + 8]);
    }
}

#[test]
fn a_bot_accepts_a_draw_in_an_even_game() {
    let server = Server::start();
    let ada = server.guest();
    let offered = ada.post(&format!("{}/draw/offer", besieged(&ada)), json!({}));
    assert_eq!(reply(&ada, offered)["result"], json!({"winner": null, "reason": "agreed_draw"}));
}

#[test]
fn a_bot_that_is_ahead_declines_a_draw_on_either_turn_and_plays_on() {
    let server = Server::start();
    let ada = server.guest();
    for waits_for_the_move in [true, false] {
        // Now and then a fight evens the game instead: the scouts meet, or the bot's runs into a major.
        let view = eventually("red alone loses its scout", || {
            let path = with_a_scout_to_lose(&ada);
            let moved = ada.post(&format!("{path}/moves"), json!({"from": "a4", "to": "a7"}));
            if waits_for_the_move {
                reply(&ada, moved);
            }
            let view = reply(&ada, ada.post(&format!("{path}/draw/offer"), json!({})));
            Some(view).filter(is_behind)
        });
        assert_eq!((&view["status"], &view["ply"]), (&json!("playing"), &json!(2)));
        let events = ada.all(&format!("{}/events", path_of(&view)));
        let declined = events.iter().filter(|event| event["type"] == "draw_declined");
        assert_eq!(declined.map(|event| &event["side"]).collect::<Vec<_>>(), ["blue"]);
    }
}

#[test]
fn a_bot_does_not_accept_an_offer_once_a_move_has_put_it_ahead() {
    let server = Server::start();
    let ada = server.guest();
    // While these thoughts take up its threads, its answer to the offer has to wait.
    let busy: Vec<_> = (0..2 * threads()).map(|_| besieged(&ada)).collect();
    let mut turns = 0..;
    let view = eventually("red loses its scout before the bot has answered", || {
        let (path, turn) = (with_a_scout_to_lose(&ada), turns.next()?);
        let paced = at_once(busy.len(), |index| pace(&ada, &busy[index], turn));
        ada.post(&format!("{path}/draw/offer"), json!({}));
        sleep(USUAL_THOUGHT / 5);
        let moved = ada.call("POST", &format!("{path}/moves"), json!({"from": "a4", "to": "a7"}));
        paced.into_iter().for_each(|view| drop(reply(&ada, view)));
        Some(moved.json()).filter(is_behind).map(|view| reply(&ada, view))
    });
    assert_eq!((&view["result"], &view["ply"]), (&Value::Null, &json!(2)));
}

#[test]
fn every_level_opens_in_every_ruleset() {
    let server = Server::start();
    let ada = server.guest();
    for (ruleset, level) in Ruleset::PLAYABLE.iter().flat_map(|ruleset| LEVELS.map(|level| (ruleset, level))) {
        let opening = opening(&ada, json!({"ruleset": ruleset, "opponent": {"bot": level}}));
        assert_eq!([&opening["type"], &opening["side"]], ["moved", "red"], "{level} in {ruleset}");
    }
}

// A slow machine only adds time, so the next two ask whether a bot can ever be quicker than its usual thought.

#[test]
fn the_expert_thinks_less_on_a_short_clock() {
    let server = Server::start();
    let ada = server.guest();
    eventually("the expert spares its clock", || {
        let opening = opening(&ada, json!({"opponent": {"bot": "expert"}, "clock": {"initial_s": 2}}));
        let spent = Duration::from_millis(2000 - opening["clock"]["red_ms"].as_u64()?);
        (spent < USUAL_THOUGHT).then_some(())
    });
}

#[test]
fn the_expert_thinks_less_when_many_games_wait_and_answers_each() {
    const GAMES_A_THREAD: u32 = 16;
    let server = Server::start();
    let ada = server.guest();
    let paths: Vec<_> = (0..GAMES_A_THREAD as usize * threads()).map(|_| besieged(&ada)).collect();
    let mut turns = 0..;
    eventually("the expert hurries", || {
        let (turn, began) = (turns.next()?, Instant::now());
        let views = at_once(paths.len(), |index| reply(&ada, pace(&ada, &paths[index], turn)));
        assert!(views.iter().all(|view| view["ply"] == 2 * turn + 2));
        (began.elapsed() < GAMES_A_THREAD * USUAL_THOUGHT).then_some(())
    });
}
