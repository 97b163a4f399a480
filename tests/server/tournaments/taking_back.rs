//! Taking a round back.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Match, Server, at_once};

use super::{
    playing::{assert_sound, boards},
    support::Cup,
};

fn first_move(game: &Match) -> Value {
    let view = game.view(Side::Red);
    let (from, targets) = view["legal_moves"].as_object().unwrap().iter().next().unwrap();
    json!({"from": from, "to": targets[0]})
}

#[test]
fn without_round_one_it_is_open_again_and_its_games_are_aborted_with_their_secrets() {
    let server = Server::start();
    let cup = Cup::open(&server, 5, json!({"pause_s": 0}));
    let game = cup.game_at(&cup.start(1).success()["boards"][0]).begin_filled();
    cup.withdraw(&cup.players[4]).success();
    let seen = game.view(Side::Red)["pieces"].take();
    cup.players[0].send("DELETE", &cup.at("rounds/1"), "").refused(403, "forbidden");
    assert_eq!(cup.take_back(1).status, 204);
    cup.take_back(1).refused(404, "not_found");
    assert_eq!(
        (&game.view(Side::Red)["result"]["reason"], &game.view(Side::Red)["pieces"]),
        (&json!("aborted"), &seen)
    );
    assert_eq!(json!(["status", "round", "players"].map(|field| cup.view()[field].take())), json!(["open", 0, 4]));
    assert_sound(&server);

    cup.join(&cup.players[4]).success();
    cup.let_red_win(&cup.start(1).success());
    cup.paired(2);
    cup.take_back(1).refused(409, "wrong_status");
    cup.take_back(2).success();
    assert_eq!((&cup.view()["round"], &cup.view()["next_round_at"]), (&json!(1), &Value::Null));
    assert_sound(&server);
    assert_eq!(boards(&cup.start(2).success()).len(), 2);
}

#[test]
fn a_round_with_a_result_stands() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({}));
    let round = cup.start(1).success();
    cup.game_at(&round["boards"][0]).act(Side::Red, "abort");
    assert!(cup.take_back(1).refused(409, "wrong_status").contains("a result or a move"));
    assert_eq!(cup.game_at(&round["boards"][1]).view(Side::Red)["status"], "setup");
}

#[test]
fn of_a_first_move_and_taking_the_round_back_exactly_one_happens() {
    let server = Server::start();
    let other = server.sibling();
    let Cup { organiser, players, .. } = Cup::open(&server, 4, json!({}));
    for _ in 0..6 {
        let cup = Cup { players: players.clone(), ..Cup::of(&organiser, json!({})) };
        players.iter().for_each(|player| drop(cup.join(player).success()));
        let round = cup.start(1).success();
        let game = cup.game_at(&round["boards"][1]).begin_filled();
        let mv = first_move(&game);
        let statuses = at_once(2, |racer| match racer {
            0 => cup.take_back(1).status,
            _ => game.players.red.at(&other).call("POST", &game.at("moves"), mv.clone()).status,
        });
        let bystander = cup.game_at(&round["boards"][0]).view(Side::Red)["status"].take();
        assert!(
            [json!([[204, 409], "finished"]), json!([[409, 200], "setup"])].contains(&json!([statuses, bystander]))
        );
    }
    assert_sound(&server);
}
