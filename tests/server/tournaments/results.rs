//! How boards get their results.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, MINUTE, Server, at_once, column, eventually};

use super::{
    playing::{assert_sound, boards, name},
    support::Cup,
};
use crate::community::support::administrator;

fn results(round: &Value) -> Value {
    column(&round["boards"], "result")
}

fn ready() -> Value {
    json!({"fill": true, "ready": true})
}

#[test]
fn whoever_aborts_or_is_not_ready_in_time_forfeits() {
    let server = Server::start();
    let cup = Cup::open(&server, 8, json!({"setup_s": 120})).lasting();
    let round = cup.start(1).success();
    let [aborted, late, _empty, drawn] = [0, 1, 2, 3].map(|board| cup.game_at(&round["boards"][board]));
    aborted.players.red.put(&aborted.at("setup"), ready());
    aborted.act(Side::Red, "abort");
    late.players.red.put(&late.at("setup"), ready());
    let drawn = drawn.begin_filled();
    drawn.act(Side::Red, "draw/offer");
    drawn.act(Side::Blue, "draw/accept");
    server.skip(2 * MINUTE);
    assert_eq!(results(&cup.decided(1)), json!(["red_forfeits", "blue_forfeits", "both_forfeit", "draw"]));
    assert_eq!(late.view(Side::Red)["result"], json!({"winner": null, "reason": "aborted"}));
    assert!(
        drawn
            .players
            .red
            .call("POST", &drawn.at("rematch"), json!({}))
            .refused(409, "wrong_status")
            .contains("rematch")
    );
}

/// Plays a round in which `player1` aborts.
fn forfeit_first(cup: &Cup, number: u32) {
    for board in boards(&cup.start(number).success()) {
        match Side::BOTH.into_iter().find(|side| name(&board[side.name()]) == "player1") {
            Some(side) => cup.game_at(board).act(side, "abort"),
            None => cup.game_at(board).begin_filled().act(Side::Blue, "resign"),
        };
    }
    cup.decided(number);
}

fn entry(cup: &Cup) -> Value {
    cup.players[0].get(&cup.path)["entry"].take()
}

#[test]
fn two_forfeits_in_a_row_withdraw_a_player_who_may_come_back_to_a_swiss() {
    let server = Server::start();
    let cup = Cup::open(&server, 6, json!({"rounds": 5}));
    forfeit_first(&cup, 1);
    assert_eq!(entry(&cup), "playing");
    forfeit_first(&cup, 2);
    assert_eq!(entry(&cup), "withdrawn");
    cup.join(&cup.players[0]).success();
    cup.rule(2, 1, "draw").success();
    assert_eq!((entry(&cup), boards(&cup.start(3).success()).len()), (json!("playing"), 3));
}

#[test]
fn correcting_either_forfeit_undoes_the_withdrawal_unless_the_player_has_chosen_to_leave() {
    let server = Server::start();
    let Cup { organiser, players, .. } = Cup::open(&server, 4, json!({}));
    for (round, has_left, expected) in [(1, false, "playing"), (2, false, "playing"), (2, true, "withdrawn")] {
        let cup = Cup { players: players.clone(), ..Cup::of(&organiser, json!({})) };
        players.iter().for_each(|player| drop(cup.join(player).success()));
        (1..=2).for_each(|number| forfeit_first(&cup, number));
        if has_left {
            cup.withdraw(&cup.players[0]).success();
        }
        let own = boards(&cup.paired(round)).iter().position(|board| board.to_string().contains("player1")).unwrap();
        cup.rule(round, own as u32 + 1, "both_forfeit").success();
        assert_eq!(entry(&cup), "withdrawn");
        cup.rule(round, own as u32 + 1, "draw").success();
        assert_eq!(entry(&cup), expected);
    }
    assert_sound(&server);
}

#[test]
fn a_withdrawn_player_forfeits_the_rest_of_a_round_robin_without_games() {
    let server = Server::start();
    let cup = Cup::open(&server, 3, json!({"system": "round_robin", "cycles": 1, "pause_s": 0}));
    let first = cup.start(1).success();
    cup.withdraw(&cup.players[0]).success();
    cup.let_red_win(&first);
    for (number, result) in [(2, "red_forfeits"), (3, "blue_forfeits")] {
        let board = cup.paired(number)["boards"][0].take();
        assert_eq!((&board["result"], &board["game"]), (&json!(result), &Value::Null));
    }
    assert_eq!((&cup.view()["status"], server.count("games")), (&json!("finished"), 1));
}

#[test]
fn a_game_that_is_ruled_on_in_play_is_adjudicated_and_like_any_other_but_unrated() {
    let server = Server::start();
    let cup = Cup::open(&server, 2, json!({"rated": true, "rounds": 1}));
    let game = cup.game_at(&cup.start(1).success()["boards"][0]).begin_filled();
    let stream = server.anonymous().stream(&game.at("stream"));
    assert_eq!(game.view(Side::Red)["ruling"], Value::Null);

    let board = cup.rule(1, 1, "red_forfeits").success();
    assert_eq!((&board["reason"], &board["ruled_by"]), (&json!("Played at the table."), cup.organiser.user()));
    assert_eq!(stream.last().unwrap().data["result"], json!({"winner": "blue", "reason": "adjudicated"}));
    let ruling = json!({"result": "red_forfeits", "reason": "Played at the table.", "by": cup.organiser.user()});
    let (listed, export) = (game.players.blue.all("me/games?result=won"), cup.organiser.get(&game.at("export")));
    assert_eq!([&game.view(Side::Red)["ruling"], &listed[0]["ruling"], &export["ruling"]], [&ruling; 3]);
    assert_eq!(export["tournament"], json!({"id": cup.id(), "round": 1, "board": 1}));
    assert_eq!(cup.organiser.post("imports", export.clone())["result"], export["result"]);
    assert_eq!(cup.standings("/results/0/ruled"), json!([true, true]));

    let is_seen = "games WHERE reported AND position IS NOT NULL";
    eventually("the jobs have seen the game", || (server.count(is_seen) == 1).then_some(()));
    assert_eq!((&cup.paired(1)["boards"][0], server.count("ratings")), (&board, 0));
    let version = cup.view()["version"].take();
    assert_eq!((cup.rule(1, 1, "red_forfeits").success(), cup.view()["version"].take()), (board, version));
    let line = server.anonymous().get(&format!("exports?tournament={}", cup.id()));
    assert_eq!((&line["ruling"], &line["tournament"]), (&ruling, &export["tournament"]));
    assert_sound(&server);
}

#[test]
fn a_ruling_that_races_the_games_end_stands() {
    let server = Server::start();
    let other = server.sibling();
    let cup = Cup::open(&server, 8, json!({"rounds": 1}));
    for (board, number) in boards(&cup.start(1).success()).iter().zip(1..) {
        let game = cup.game_at(board).begin_filled();
        let answers = at_once(2, |racer| match racer {
            0 => cup.rule(1, number, "draw"),
            _ => game.players.blue.at(&other).call("POST", &game.at("resign"), json!({})),
        });
        answers[0].success();
        let reason = if answers[1].status == 200 { "resigned" } else { "adjudicated" };
        assert_eq!(game.view(Side::Red)["result"]["reason"], reason);
    }
    eventually("every game is seen", || (server.count("games WHERE reported") == 4).then_some(()));
    assert_eq!((results(&cup.paired(1)), &cup.view()["status"]), (json!(vec!["draw"; 4]), &json!("finished")));
}

#[test]
fn a_correction_needs_a_reason_and_leaves_the_game_as_it_was() {
    let server = Server::start();
    let (cup, admin) = (Cup::open(&server, 2, json!({"rounds": 1})), administrator(&server, "root"));
    cup.let_red_win(&cup.start(1).success());
    let game = cup.game_at(&cup.decided(1)["boards"][0]);
    let correct = |client: &Client, reason: &str| {
        client.call("PUT", &cup.at("rounds/1/boards/1"), json!({"result": "blue", "reason": reason}))
    };
    correct(&cup.players[1], "I won").refused(403, "forbidden");
    for reason in [" ", "a\0b", &"x".repeat(201)] {
        assert!(correct(&cup.organiser, reason).refused(422, "invalid_request").contains("`reason`"));
    }
    for change in [json!({"result": "blue"}), json!({"result": null, "reason": "Again"}), json!({"reason": "Again"})] {
        cup.organiser.call("PUT", &cup.at("rounds/1/boards/1"), change).refused(422, "invalid_request");
    }
    assert!(cup.rule(1, 1, "white").refused(422, "invalid_request").contains("result"));
    for (round, board) in [(1, 0), (1, 2), (2, 1)] {
        cup.rule(round, board, "red").refused(404, "not_found");
    }

    assert_eq!(correct(&admin, "<b>'Swapped'</b>").success()["reason"], "<b>'Swapped'</b>");
    assert_eq!((results(&cup.paired(1)), &game.view(Side::Red)["result"]["winner"]), (json!(["blue"]), &json!("red")));
    assert_eq!(game.view(Side::Red)["ruling"]["result"], "blue");
    assert_eq!(admin.all("admin/log")[0]["action"], "set_result");
}

#[test]
fn the_organiser_can_decide_the_board_of_a_damaged_game() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"pause_s": 0}));
    cup.start(1).success();
    assert_eq!(server.database().tamper("UPDATE events SET event = '[]' WHERE seq = 2"), 2);
    let other = server.sibling();
    let cup = Cup { organiser: cup.organiser.at(&other), ..cup };
    cup.rule(1, 1, "red").success();
    cup.rule(1, 2, "draw").success();
    assert_eq!(boards(&cup.paired(2)).len(), 2);
}

#[test]
fn an_export_gives_an_unlisted_tournaments_games_and_no_others() {
    let server = Server::start();
    let cup = Cup::open(&server, 6, json!({"visibility": "unlisted"}));
    let other = Cup { players: cup.players[..2].to_vec(), ..Cup::of(&cup.organiser, json!({"rounds": 1})) };
    other.players.iter().for_each(|player| drop(other.join(player).success()));
    other.let_red_win(&other.start(1).success());
    cup.start(1).success();
    cup.rule(1, 3, "draw").success();
    let round = cup.paired(1);
    cup.let_red_win(&round);
    eventually("all are settled", || (server.count("games WHERE position IS NOT NULL") == 4).then_some(()));

    let exported = |filter: &str| -> Vec<Value> {
        let lines = server.anonymous().send("GET", &format!("exports?tournament={}{filter}", cup.id()), "").text;
        lines.lines().map(|line| line.parse::<Value>().unwrap()["id"].take()).collect()
    };
    let games = column(&round["boards"], "game");
    assert_eq!(exported(""), games.as_array().unwrap()[..2]);
    assert_eq!(exported("&player=player2"), [games[1].clone()]);
    assert_eq!(exported("&ruleset=classic"), [Value::Null; 0]);
}
