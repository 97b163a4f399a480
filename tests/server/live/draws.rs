use serde_json::{Value, json};
use stratego_engine::Side::{self, Blue, Red};
use stratego_tests::{Match, Server, together};

use super::support::{log, moved_to};

fn agreed() -> Value {
    json!({"winner": null, "reason": "agreed_draw"})
}

/// Does it twice: the repeat must change nothing.
#[track_caller]
fn twice(game: &Match, side: Side, action: &str) -> Value {
    let first = game.act(side, action);
    assert_eq!(game.act(side, action), first);
    first
}

#[track_caller]
fn refused(game: &Match, side: Side, action: &str, code: &str) {
    game.players[side].call("POST", &game.at(action), json!({})).refused(409, code);
}

/// The type and side of each event since play began.
fn story(server: &Server, game: &Match) -> Vec<String> {
    let tell = |event: &Value| format!("{} {}", event["side"].as_str().unwrap(), event["type"].as_str().unwrap());
    log(server, &game.path)[6..].iter().map(tell).collect()
}

#[test]
fn an_offer_stands_through_its_makers_move_and_can_be_accepted() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    refused(&game, Blue, "draw/accept", "no_draw_offer");
    refused(&game, Blue, "draw/decline", "no_draw_offer");
    assert_eq!(twice(&game, Red, "draw/offer")["draw_offer"], "red");
    refused(&game, Red, "draw/accept", "no_draw_offer");
    server.guest().call("POST", &game.at("draw/accept"), json!({})).refused(403, "not_a_player");
    assert_eq!(game.shuttle(0)["draw_offer"], "red");

    let ended = twice(&game, Blue, "draw/accept");
    assert_eq!((&ended["result"], &ended["draw_offer"]), (&agreed(), &Value::Null));
    refused(&game, Blue, "draw/decline", "wrong_status");

    let unbegun = Match::seated(&game.players.red, &game.players.blue, json!({}));
    refused(&unbegun, Red, "draw/offer", "wrong_status");
}

#[test]
fn a_declined_offer_can_be_renewed_only_after_a_move() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    game.act(Red, "draw/offer");
    assert_eq!(twice(&game, Blue, "draw/decline")["draw_offer"], Value::Null);
    refused(&game, Red, "draw/offer", "draw_already_offered");
    refused(&game, Blue, "draw/accept", "no_draw_offer");

    game.shuttle(0);
    game.act(Red, "draw/offer");
    assert_eq!(game.shuttle(1)["draw_offer"], Value::Null);
    refused(&game, Red, "draw/offer", "draw_already_offered");
    let told =
        ["red draw_offered", "blue draw_declined", "red moved", "red draw_offered", "blue draw_declined", "blue moved"];
    assert_eq!(story(&server, &game), told);
}

#[test]
fn offers_that_cross_on_two_servers_agree() {
    let server = Server::start();
    let (other, ada, bob) = (server.sibling(), server.guest(), server.guest());
    for _ in 0..5 {
        let game = Match::endless_between(&ada, &bob, json!({}));
        together(&[(&game, Red), (&moved_to(&other, &game), Blue)], |(game, side)| game.act(*side, "draw/offer"));
        let ended = game.view(Red);
        assert_eq!((&ended["result"], &ended["version"]), (&agreed(), &json!(8)));
    }
}
