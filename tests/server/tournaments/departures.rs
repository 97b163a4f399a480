use serde_json::{Value, json};
use stratego_tests::{Client, PASSWORD, Server, column, eventually};

use super::{
    playing::{assert_sound, boards},
    support::Cup,
};
use crate::community::support::{administrator, moderate};

fn wait_for_end(server: &Server, cup: &Cup) {
    eventually("it ends", || (cup.view()["status"] == "finished").then_some(()));
    assert_sound(server);
}

fn delete(account: &Client) {
    account.post("me/delete", json!({"password": PASSWORD}));
}

fn suspend(admin: &Client, name: &str) {
    moderate(admin, name, json!({"suspended": true, "reason": "rude"})).success();
}

#[test]
fn a_deleted_or_suspended_player_forfeits_and_is_not_paired_again() {
    let server = Server::start();
    let (admin, cup) = (administrator(&server, "root"), Cup::open(&server, 4, json!({"rounds": 2, "pause_s": 0})));
    let later = Cup::of(&cup.organiser, json!({}));
    cup.players.iter().for_each(|player| drop(later.join(player).success()));
    cup.start(1).success();
    delete(&cup.players[0]);
    suspend(&admin, "player2");
    assert_eq!(later.view()["players"], 2);

    let last = cup.paired(2);
    assert_eq!(boards(&last).len(), 1);
    cup.let_red_win(&last);
    wait_for_end(&server, &cup);
    let standings = admin.all(&cup.at("standings"));
    let first_rounds: Value =
        standings.iter().map(|it| json!([it["withdrawn"], it["results"][0]["outcome"]])).collect();
    let (stayed, left) = (json!([false, "forfeit_win"]), json!([true, "forfeit_loss"]));
    assert_eq!(first_rounds, json!([stayed, stayed, left, left]));
    assert!(!json!([standings, cup.paired(1)]).to_string().contains("player1"));
}

#[test]
fn a_tournament_goes_on_without_its_organiser_if_it_can_and_ends_if_not() {
    for is_deleted in [true, false] {
        let server = Server::start();
        let (admin, by_itself) = (administrator(&server, "root"), Cup::open(&server, 4, json!({"pause_s": 0})));
        let another = |changes| Cup { players: by_itself.players.clone(), ..Cup::of(&by_itself.organiser, changes) };
        let (by_hand, unplanned) = (another(json!({})), another(json!({"pause_s": 0})));
        let planned = another(json!({"starts_at": "2999-01-05T19:00:00Z", "pause_s": 0}));
        by_hand.players.iter().for_each(|player| drop(by_hand.join(player).success()));
        for cup in [&by_itself, &by_hand] {
            cup.start(1).success();
        }
        if is_deleted {
            delete(&by_itself.organiser)
        } else {
            suspend(&admin, "organiser")
        }
        let statuses = [&by_itself, &by_hand, &unplanned, &planned].map(|cup| admin.get(&cup.path)["status"].take());
        assert_eq!(statuses, ["running", "finished", "finished", "open"]);

        let [by_hand, by_itself] = [by_hand, by_itself].map(|cup| Cup { organiser: server.anonymous(), ..cup });
        by_hand.let_red_win(&by_hand.paired(1));
        assert_eq!(column(&by_hand.decided(1)["boards"], "result"), json!(["red", "red"]));
        (1..=3).for_each(|round| by_itself.let_red_win(&by_itself.paired(round)));
        wait_for_end(&server, &by_itself);
    }
}

#[test]
fn arbiters_carry_on_without_the_organiser_and_it_ends_when_the_last_has_gone() {
    let server = Server::start();
    let (cup, judge) = (Cup::open(&server, 4, json!({})), server.account("judge"));
    cup.organiser.put(&cup.at("arbiters/judge"), json!({}));
    delete(&cup.organiser);
    let cup = Cup { organiser: judge, ..cup };
    cup.start(1).success();
    delete(&cup.organiser);
    let ended = server.anonymous().get(&cup.path);
    assert_eq!((&ended["ending"]["cause"], &ended["arbiters"]), (&json!("no_arbiter"), &json!([])));
}
