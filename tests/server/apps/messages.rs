//! Which push messages are sent, and when. A device gets them in order, so the next one shows that none came before it.

use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{HOUR, Launch, Match, SECOND, Server, eventually, path_of};

use super::push_service::{Device, start};
use crate::tournaments::support::Cup;

fn wait_for_watches(server: &Server) {
    let busy = "push_watches WHERE due_at <= stratego_now() + interval '2 s'";
    eventually("each watch has looked", || (server.count(busy) == 0).then_some(()));
}

#[test]
fn a_game_is_told_of_from_its_invitation_to_its_end_and_nothing_of_its_board() {
    let server = start(Launch::on_new_database());
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let (hers, his) = (Device::of(&ada), Device::of(&bob));
    let created = ada.post("games", json!({"opponent": {"user": "bob"}, "visibility": "private"}));
    let message =
        |kind, opponent| json!({"kind": kind, "game": created["id"], "tournament": null, "opponent": opponent});
    assert_eq!(his.next(), message("invitation", "ada"));
    bob.post(&format!("{}/join", path_of(&created)), json!({}));
    let game = Match::of(&created, &ada, &bob).begin_filled();
    game.act(Side::Blue, "resign");
    for kind in ["game_started", "game_over"] {
        assert_eq!((hers.next(), his.next()), (message(kind, "bob"), message(kind, "ada")));
    }

    ada.send("POST", "imports", Match::shuttle_record(4)).success();
    ada.post(&format!("{}/abort", path_of(&ada.post("games", json!({})))), json!({}));
    bob.post(&game.at("rematch"), json!({}));
    hers.expect(&["invitation"]);
    eventually("nothing is left", || (server.count("push_messages") + server.count("push_watches") == 0).then_some(()));
}

#[test]
fn a_turn_is_told_of_once_when_it_has_lasted_twenty_seconds() {
    for settings in [json!({}), json!({"clock": {"initial_s": 60_000, "delay_s": 30}})] {
        let server = start(Launch::on_new_database());
        let game = Match::endless(&server, settings);
        let (red, blue) = (Device::of(&game.players.red), Device::of(&game.players.blue));
        for ply in 0..3 {
            server.skip(9 * SECOND);
            wait_for_watches(&server);
            game.shuttle(ply);
        }
        server.skip(20 * SECOND);
        blue.expect(&["your_turn"]);
        server.skip(HOUR / 2);
        assert_eq!(server.count("push_watches WHERE due_at IS NULL"), 1);

        game.shuttle(3);
        server.skip(20 * SECOND);
        red.expect(&["your_turn"]);
        game.act(Side::Red, "resign");
        [red, blue].iter().for_each(|device| device.expect(&["game_over"]));
        eventually("the watch has ended", || (server.count("push_watches") == 0).then_some(()));
    }
}

#[test]
fn a_slow_clock_warns_when_a_tenth_is_left() {
    let server = start(Launch::on_new_database());
    let (ada, bob) = (server.guest().lasting(), server.guest().lasting());
    let device = Device::of(&ada);
    let game = Match::endless_between(&ada, &bob, json!({"clock": {"per_move_s": 36_000}}));
    device.expect(&["game_started"]);
    for ply in [0, 2] {
        server.skip(9 * HOUR - 100 * SECOND);
        device.expect(&["your_turn"]);
        wait_for_watches(&server);
        assert!(server.count("push_messages WHERE kind = 'low_time'") == 0 && device.has_nothing());
        server.skip(100 * SECOND);
        device.expect(&["low_time"]);
        game.shuttle(ply);
        game.shuttle(ply + 1);
    }
}

#[test]
fn a_round_and_a_check_in_are_told_of() {
    let server = start(Launch::on_new_database());
    let cup = Cup::open(&server, 3, json!({"rounds": 2, "window_s": 6000}));
    let devices: Vec<Device> = cup.players.iter().map(Device::of).collect();
    cup.start(1).success();
    let message = |kind, opponent| json!({"kind": kind, "game": null, "tournament": cup.id(), "opponent": opponent});
    for (device, opponent) in devices.iter().zip([Some("player2"), Some("player1"), None]) {
        assert_eq!(device.next(), message("round_started", opponent));
    }
    for player in [0, 0, 1] {
        cup.players[player].post(&cup.at("check-in"), json!({}));
    }
    assert_eq!(devices[1].next(), message("check_in", Some("player1")));
    let started = devices[1].next();
    assert_eq!((&started["kind"], &started["tournament"]), (&json!("game_started"), &json!(cup.id())));
}

#[test]
fn inviting_and_withdrawing_again_and_again_does_not_keep_a_phone_ringing() {
    let server = start(Launch::with_limits());
    let (device, pest) = (Device::of(&server.account("ada")), server.guest());
    let invitation = json!({"opponent": {"user": "ada"}});
    for _ in 0..5 {
        let game = pest.post("games", invitation.clone());
        eventually("it is dealt with", || (server.count("push_messages") == 0).then_some(()));
        pest.post(&format!("{}/abort", path_of(&game)), json!({}));
    }
    server.account("bob").post("games", invitation);
    device.expect(&["invitation"; 3]);
    assert_eq!(device.next()["opponent"], "bob");
}
