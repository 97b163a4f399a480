//! Why a game was lost, trying a move again, and the review of a setup.

use serde_json::{Value, json};
use stratego_tests::{Match, Server, column};

use super::support::{analysed, import};

/// Red's scout shows blue's marshal, and red's general then attacks it.
fn lesson(more: &str) -> Value {
    let moves = format!("e4-e6 e7-e6 e3-e4 e6-e5 {more}");
    let moves: Vec<_> = moves.split_whitespace().map(|mv| json!({"from": mv[..2], "to": mv[3..]})).collect();
    json!({
        "setups": {
            "red": {"a1": "flag", "a2": "bomb", "b4": "scout", "e4": "scout", "e3": "general", "i4": "marshal", "i3": "spy", "f3": "miner"},
            "blue": {"a7": "scout", "b9": "flag", "c9": "bomb", "e7": "marshal", "f7": "general", "f8": "spy", "i7": "miner", "j7": "scout"},
        },
        "moves": moves,
    })
}

#[test]
fn an_error_has_its_reason_and_line_and_is_the_turning_point() {
    let server = Server::start();
    let ada = server.guest();
    let analysis = analysed(&ada, &import(&ada, &lesson("e4-e5"), "private"));
    let (row, turn) = (&analysis["plies"][4], &analysis["turning_points"][0]);
    assert_eq!((&row["reason"], &row["odds"], &row["luck"]), (&json!("hangs_piece"), &Value::Null, &json!(0.0)));
    assert_eq!(row["line"][0], json!({"from": "e4", "to": "e5", "outcome": "defender_wins", "odds": null}));
    assert_eq!((&turn["ply"], &turn["side"], &turn["cause"]), (&json!(5), &json!("red"), &json!("decision")));
    assert!(analysis["sides"]["red"]["loss"].as_f64() >= row["loss"].as_f64(), "{analysis}");
}

#[test]
fn anybody_who_sees_a_game_has_a_move_judged_as_its_analysis_would() {
    let server = Server::start();
    let (ada, stranger) = (server.guest(), server.anonymous());
    let path = import(&ada, &lesson("e4-e5"), "public");
    let attempt =
        |ply, from, to| stranger.call("POST", &format!("{path}/replay/{ply}/judge"), json!({"from": from, "to": to}));
    assert_eq!(attempt("4", "e4", "e5").success(), analysed(&ada, &path)["plies"][4]);
    assert_eq!(attempt("4", "e4", "e3").success()["verdict"], Value::Null);

    let gamble = attempt("4", "b4", "b9").success();
    let chances = ["wins", "ties", "loses"].map(|ending| gamble["odds"][ending].as_f64().unwrap());
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 0.001 && chances[0] < 0.9, "{gamble}");
    assert!(gamble["loss"] == 0.0 && gamble["luck"].as_f64().unwrap() > 0.2, "it takes the flag: {gamble}");

    attempt("4", "e5", "e4").refused(422, "not_your_piece");
    attempt("4", "a2", "a3").refused(422, "immovable_piece");
    attempt("4", "e4", "f5").refused(422, "illegal_path");
    assert_eq!(attempt("5", "e5", "e4").success()["ply"], 6);
    for ply in ["6", "70000", "-1", "x"] {
        attempt(ply, "e4", "e3").refused(404, "not_found");
    }
}

#[test]
fn nothing_is_judged_in_play_or_after_the_flag_has_fallen() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    let red = &game.players.red;
    red.call("POST", &game.at("replay/0/judge"), json!({"from": "a1", "to": "a2"})).refused(409, "wrong_status");
    let path = import(red, &lesson("b4-b9"), "private");
    red.call("POST", &format!("{path}/replay/5/judge"), json!({"from": "e5", "to": "e4"})).refused(409, "wrong_status");
    server
        .guest()
        .call("POST", &format!("{path}/replay/4/judge"), json!({"from": "e4", "to": "e3"}))
        .refused(404, "not_found");
}

#[test]
fn a_review_finds_an_open_flag_and_prefers_a_covered_one() {
    let server = Server::start();
    let review =
        |rows: [&str; 4]| server.anonymous().call("POST", "setups/review", json!({"ruleset": "barrage", "rows": rows}));
    let open = review(["F...M9...2", "....S...32", "..........", ".......B.."]).success();
    let covered = review(["....M9...2", "....S...32", "B.........", "F........."]).success();
    assert_eq!(column(&open["findings"], "code"), json!(["flag_in_reach", "flag_without_bomb"]));
    assert_eq!((&open["findings"][0]["squares"], &covered["findings"]), (&json!(["a4"]), &json!([])));
    let [worse, better] = [&open, &covered].map(|it| it["score"].as_f64().unwrap());
    assert!(0.0 < worse && worse < better && better < 1.0, "{worse}, {better}");

    let partial = review(["F.........", "..........", "..........", "........B."]).success();
    assert_eq!(partial["findings"], open["findings"]);
    let walled = server
        .anonymous()
        .post("setups/review", json!({"rows": ["BB..BB..BB", "..........", "..........", ".........."]}));
    assert_eq!(walled["findings"][0]["code"], "pieces_shut_in");
    review(["FF........", "..........", "..........", ".........."]).refused(422, "invalid_setup");
}
