//! The database commits, and the server never hears of it.

use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Match, eventually};

use super::proxy::{COMMIT, Loss, MOVE, Proxy};

#[test]
fn a_move_whose_answer_is_lost_is_unavailable_yet_streamed_and_its_repeat_changes_nothing() {
    let (proxy, server) = Proxy::with_server();
    let game = Match::endless(&server, json!({}));
    let mut stream = server.anonymous().stream(&game.at("stream?after=6"));
    for (ply, loss) in [(0, Loss::HangUp), (1, Loss::Silence)] {
        let send = || game.players[Side::to_move_after(ply)].call("POST", &game.at("moves"), Match::shuttle_move(ply));
        proxy.lose_answer(MOVE, loss, send).refused(503, "unavailable");
        assert_eq!(stream.next().unwrap().data["ply"], ply + 1);
        let repeated = send().success();
        assert_eq!([&repeated["ply"], &repeated["version"]], [ply + 1, ply + 7]);
    }
}

#[test]
fn another_move_is_refused_in_place_of_one_whose_answer_was_lost() {
    let (proxy, server) = Proxy::with_server();
    let game = Match::endless(&server, json!({}));
    let send = |to| game.players.red.call("POST", &game.at("moves"), json!({"from": "a1", "to": to, "after_ply": 0}));
    proxy.lose_answer(MOVE, Loss::HangUp, || send("a2")).refused(503, "unavailable");
    // The server's cache still has the game before the move.
    send("a3").refused(409, "stale_ply");
    assert_eq!(game.view(Side::Red)["recent_moves"][0]["to"], "a2");
}

#[test]
fn a_new_game_whose_answer_is_lost_is_found_by_its_idempotency_key() {
    let (proxy, server) = Proxy::with_server();
    let ada = server.guest().with("Idempotency-Key", "once");
    proxy.lose_answer(COMMIT, Loss::HangUp, || ada.send("POST", "games", "{}")).refused(503, "unavailable");
    let stored = ada.all("me/games");
    assert_eq!(ada.send("POST", "games", "{}").success()["id"], stored[0]["id"]);
    assert_eq!(ada.all("me/games"), stored);
}

#[test]
fn a_rating_whose_commit_goes_unanswered_counts_its_game_once() {
    let (proxy, server) = Proxy::with_server();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let rated = json!({"ruleset": "duel", "rated": true, "clock": {"initial_s": 600}});
    let [won, lost] = [(); 2].map(|()| Match::seated(&ada, &bob, rated.clone()).begin_filled());
    proxy.lose_answer(COMMIT, Loss::HangUp, || bob.post(&won.at("resign"), json!({})));
    ada.post(&lost.at("resign"), json!({}));
    let rating = eventually("the second game is counted", || {
        Some(ada.get("users/ada")["ratings"]["duel"].take()).filter(|rating| rating["losses"] == 1)
    });
    assert_eq!(rating["wins"], 1);
}
