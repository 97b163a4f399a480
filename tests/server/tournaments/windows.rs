//! Rounds that stay open for their players to meet.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{DAY, MINUTE, Response, Server, together};

use super::{playing::assert_sound, support::Cup};

fn check_in(cup: &Cup, player: usize) -> Response {
    cup.players[player].call("POST", &cup.at("check-in"), json!({}))
}

#[test]
fn a_board_gets_its_game_once_both_have_checked_in_within_five_minutes() {
    let server = Server::start();
    let cup = Cup::open(&server, 3, json!({"window_s": 14 * 86400})).lasting();
    check_in(&cup, 0).refused(409, "wrong_status");
    let round = cup.start(1).success();
    assert!(round["closes_at"].is_string() && round["boards"][0]["game"].is_null());
    check_in(&cup, 2).refused(409, "wrong_status");

    let mut socket = cup.players[1].socket();
    socket.follow("me");
    let waiting = check_in(&cup, 0).success();
    assert!(waiting["checked_in_at"]["red"].is_string() && waiting["checked_in_at"]["blue"].is_null());
    assert_eq!(
        socket.next().unwrap(),
        json!({"type": "notice", "kind": "check_in", "tournament": cup.id(), "round": 1, "game": null, "board": null, "line": null})
    );
    server.skip(6 * MINUTE);
    assert_eq!((check_in(&cup, 1).success()["game"].take(), server.count("games")), (Value::Null, 0));
    server.skip(4 * MINUTE);
    let board = check_in(&cup, 0).success();
    assert_eq!(check_in(&cup, 1).success(), board);
    cup.game_at(&board).begin_filled().act(Side::Blue, "resign");
    assert_eq!(cup.decided(1)["boards"][0]["result"], "red");
    assert_sound(&server);
}

#[test]
fn two_who_check_in_at_once_on_two_servers_get_one_game() {
    let server = Server::start();
    let (other, cup) = (server.sibling(), Cup::open(&server, 2, json!({"rounds": 1, "window_s": 3600})));
    cup.start(1).success();
    let racers = [0, 1].map(|player| [cup.players[player].clone(), cup.players[player].at(&other)]).concat();
    together(&racers, |racer| racer.post(&cup.at("check-in"), json!({})));
    assert!(cup.paired(1)["boards"][0]["game"].is_string() && server.count("games") == 1);
}

#[test]
fn a_board_without_a_game_at_the_close_waits_for_an_arbiter_who_may_also_extend_the_round() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"window_s": 86400, "pause_s": 0})).lasting();
    cup.start(1).success();
    server.skip(2 * DAY);
    assert!(check_in(&cup, 0).refused(409, "wrong_status").contains("arbiter"));
    assert_eq!(cup.paired(1)["boards"][0]["result"], Value::Null);
    cup.change(json!({"window_s": 3 * 86400})).success();
    check_in(&cup, 0).success();
    assert_sound(&server);
    for (board, result) in [(1, "blue_forfeits"), (2, "both_forfeit")] {
        cup.rule(1, board, result).success();
    }
    assert!(cup.paired(2)["closes_at"].is_string());
}
