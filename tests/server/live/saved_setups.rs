use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Match, Server, path_of};

use super::support::ROWS;

fn rank_at<'a>(game: &'a Value, square: &str) -> &'a Value {
    &game["pieces"].as_array().unwrap().iter().find(|piece| piece["square"] == square).unwrap()["rank"]
}

#[test]
fn setups_are_kept_listed_replaced_and_deleted_by_their_owner_alone() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let sloppy = ["4444 3333 35", ROWS[1], ROWS[2], "m9sbbbbbbf"];
    let saved = ada.put("me/setups/caf%C3%A9%20wall", json!({"rows": sloppy}));
    assert_eq!(saved, json!({"name": "café wall", "rows": ROWS}));
    ada.put("me/setups/second", json!({"rows": ROWS}));
    let replaced =
        ada.put("me/setups/second", json!({"rows": ["..........", "..........", "..........", "F........."]}));
    assert_eq!(ada.get("me/setups/second"), replaced);
    assert_eq!(ada.all("me/setups?limit=1"), [replaced, saved.clone()]);

    assert!(bob.all("me/setups").is_empty());
    for method in ["GET", "DELETE"] {
        bob.send(method, "me/setups/second", "").refused(404, "not_found");
    }
    assert_eq!(ada.send("DELETE", "me/setups/second", "").status, 204);
    ada.send("GET", "me/setups/second", "").refused(404, "not_found");

    ada.call("PUT", "me/setups/short", json!({"rows": ROWS[..3]})).refused(422, "invalid_setup");
    for name in ["n".repeat(65), "a%00b".to_owned()] {
        ada.call("PUT", &format!("me/setups/{name}"), json!({"rows": ROWS})).refused(422, "invalid_request");
    }
    assert_eq!(ada.all("me/setups"), [saved]);
}

#[test]
fn a_saved_setup_serves_either_side_and_must_fit_the_army() {
    let server = Server::start();
    let game = Match::seated(&server.guest(), &server.guest(), json!({}));
    for (side, front_left, flag) in [(Side::Red, "a4", "j1"), (Side::Blue, "j7", "a10")] {
        game.players[side].put("me/setups/wall", json!({"rows": ROWS}));
        let view = game.players[side].put(&game.at("setup"), json!({"saved": "wall", "ready": true}));
        assert_eq!([rank_at(&view, front_left), rank_at(&view, flag)], ["sergeant", "flag"]);
    }

    let ada = &game.players.red;
    let setup = format!("{}/setup", path_of(&ada.post("games", json!({"ruleset": "duel"}))));
    ada.call("PUT", &setup, json!({"saved": "wall"})).refused(422, "invalid_setup");
    assert!(ada.call("PUT", &setup, json!({"saved": "moat"})).refused(422, "invalid_request").contains("moat"));
    ada.put("me/setups/corner", json!({"rows": ["..........", "..........", "..........", "FB........"]}));
    let filled = ada.put(&setup, json!({"saved": "corner", "fill": true, "ready": true}));
    assert_eq!([rank_at(&filled, "a1"), rank_at(&filled, "b1")], ["flag", "bomb"]);
}
