use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Match, Server, column};

use super::support::{drawn, ranks};

#[test]
fn only_a_finished_game_has_frames_and_each_has_its_own_address() {
    let server = Server::start();
    let (game, visitor) = (Match::endless(&server, json!({"clock": {"initial_s": 600}})), server.anonymous());
    (0..3).for_each(|ply| drop(game.shuttle(ply)));
    for route in ["replay", "replay/0", "replay/0?perspective=red"] {
        game.players.red.send("GET", &game.at(route), "").refused(409, "wrong_status");
    }
    let result = game.act(Side::Red, "resign")["result"].take();

    let frames = json!(visitor.all(&game.at("replay?limit=3")));
    assert_eq!(column(&frames, "result"), json!([null, null, null, result]));
    assert_eq!(ranks(&frames[0]), json!({"a1": "scout", "j1": "flag", "b10": "scout", "j10": "flag"}));
    assert_eq!(frames[0]["move"], Value::Null);
    for (ply, event) in (1..=3).zip(visitor.all(&game.at("events?after=6"))) {
        assert_eq!(visitor.get(&game.at(&format!("replay/{ply}"))), frames[ply]);
        assert!(event["at"].is_string() && event["clock"].is_object());
        assert_eq!([&frames[ply]["at"], &frames[ply]["clock"]], [&event["at"], &event["clock"]]);
    }
    for ply in ["4", "-1", "last", "65536"] {
        assert!(
            visitor.send("GET", &game.at(&format!("replay/{ply}")), "").refused(404, "not_found").contains("0 to 3")
        );
    }
    visitor.send("GET", &game.at("replay/0?perspective=green"), "").refused(422, "invalid_request");
}

#[test]
fn a_frame_is_drawn_from_its_perspective() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    game.act(Side::Red, "resign");
    let top_row = |perspective| {
        let text = drawn(&server.anonymous(), &game.at(&format!("replay/0?perspective={perspective}")));
        text.lines().nth(2).unwrap().split_whitespace().collect::<String>()
    };
    assert_eq!(["all", "red", "blue"].map(top_row), ["10.[2].......[F]", "10.[?].......[?]", "1(?)........(?)"]);
}
