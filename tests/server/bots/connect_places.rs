//! `stratego connect`: how it shares its places, and how it stops.

use nix::sys::signal::Signal;
use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{DAY, Server, eventually};

use super::{
    connect::PROGRAM,
    online::{Invitation, Online, bot_account, command, resigned_to},
    scripts::Arena,
};

fn status(game: &Invitation) -> serde_json::Value {
    game.host.get(&game.path)["status"].take()
}

#[test]
fn an_opponent_who_does_not_play_gets_one_place() {
    let server = Server::start();
    let (walker, idle, ready) = (bot_account(&server, "walker"), server.guest(), server.guest());
    let untouched = [(); 4].map(|()| Invitation::new(&idle, json!({})));
    let unplayed = [(); 4].map(|()| Invitation::ready(&ready, json!({})));
    let _online = Online::start(&server, &walker, "--bot random");
    Invitation::ready(&server.guest(), json!({})).play(1);
    assert_eq!(untouched.each_ref().map(status), ["setup", "waiting", "waiting", "waiting"]);
    assert_eq!(unplayed.each_ref().map(status), ["playing", "waiting", "waiting", "waiting"]);
    unplayed[0].play(1);
    unplayed[1].when(|game| game["status"] == "playing");
}

#[test]
fn an_opponent_with_every_place_keeps_nobody_out() {
    let server = Server::start();
    let (_online, keen) =
        (Online::start(&server, &bot_account(&server, "walker"), "--games 2 --bot random"), server.guest());
    let [first, second, third] = [(); 3].map(|()| Invitation::ready(&keen, json!({})));
    first.play(1);
    second.play(1);
    let [newcomer, late] = [(); 2].map(|()| Invitation::ready(&server.guest(), json!({})));
    newcomer.play(1);
    assert_eq!([&third, &late].map(status), ["waiting"; 2]);
    newcomer.host.post(&format!("{}/resign", newcomer.path), json!({}));
    late.play(1);
    assert_eq!(status(&third), "waiting");
}

#[test]
fn stalled_games_on_slow_clocks_make_room_at_the_bound() {
    let server = Server::start();
    let _online = Online::start(&server, &bot_account(&server, "walker"), "--games 1 --patience-s 1 --bot random");
    let games = [(); 6].map(|()| Invitation::ready(&server.guest(), json!({"clock": {"per_move_s": 86400}})));
    games[5].play(1);
    assert_eq!(games[0].result(), resigned_to(Side::Red));
    assert_eq!(status(&games[1]), "playing");
}

#[test]
fn a_stalled_game_gives_up_its_place_and_is_aborted_or_claimed() {
    let server = Server::start();
    let token = server.account("walker").post("me/tokens", json!({"name": "lasting"}))["token"].take();
    let connect = command(&server.url(), token.as_str().unwrap(), "--games 1 --patience-s 1 --bot random");
    let _online = Online::within(Arena::new(), connect);
    let unbegun = Invitation::new(&server.guest(), json!({}));
    let slow = Invitation::new(&server.guest(), json!({"clock": {"per_move_s": 86400}}));
    let unplayed = Invitation::ready(&server.guest().lasting(), json!({}));
    unplayed.when(|game| game["status"] == "playing");
    assert_eq!([&unbegun, &slow].map(|game| game.result()["reason"].take()), ["aborted"; 2]);
    server.skip(8 * DAY);
    assert_eq!(unplayed.result(), json!({"winner": "blue", "reason": "abandoned"}));
}

#[test]
fn the_first_ctrl_c_finishes_the_games_under_way_and_the_second_stops_at_once() {
    let server = Server::start();
    let (walker, ucc) = (bot_account(&server, "walker"), json!({"ruleset": "ucc"}));
    for is_pressed_twice in [false, true] {
        let mut online = Online::start(&server, &walker, &format!("--seek {PROGRAM}"));
        let (game, unbegun) =
            (Invitation::ready(&server.guest(), ucc.clone()), Invitation::new(&server.guest(), ucc.clone()));
        game.play(1);
        unbegun.when(|game| game["status"] == "setup");
        eventually("it seeks", || walker.all("me/games?status=waiting").pop());
        online.signal(Signal::SIGINT);
        assert_eq!(unbegun.result()["reason"], "aborted");
        let late = Invitation::ready(&server.guest(), ucc.clone());
        assert_eq!(game.play(2)["ply"], 6);
        if is_pressed_twice {
            online.signal(Signal::SIGINT);
        } else {
            game.host.post(&format!("{}/resign", game.path), json!({}));
        }
        assert!(online.wait().success());
        assert_eq!(game.result(), resigned_to(if is_pressed_twice { Side::Red } else { Side::Blue }));
        assert_eq!(
            walker.all("me/games?status=waiting").iter().map(|game| &game["id"]).collect::<Vec<_>>(),
            [late.id()]
        );
        late.host.post(&format!("{}/abort", late.path), json!({}));
    }
}
