//! The topics besides `game`.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Match, Server, path_of};

use crate::tournaments::support::Cup;

fn is(kind: &str) -> impl Fn(&Value) -> bool {
    move |message| message["type"] == kind
}

#[test]
fn me_has_each_unfinished_game_and_invitation_as_lists_show_it() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.guest());
    Match::endless_between(&ada, &bob, json!({})).act(Side::Red, "resign");
    let game = Match::endless_between(&ada, &bob, json!({}));
    let other = server.sibling();
    let mut socket = ada.at(&other).socket();
    socket.follow("me");
    assert_eq!(socket.transcript.len(), 2);
    let latest = || ada.get("me/games")["items"][0].take();
    assert_eq!(socket.until(is("summary"))["game"], latest());
    game.shuttle(0);
    assert_eq!(socket.until(is("summary"))["game"], latest());
    let invitation = bob.post("games", json!({"opponent": {"user": "ada"}}));
    assert_eq!(socket.until(is("summary"))["game"], latest());
    bob.post(&format!("{}/abort", path_of(&invitation)), json!({}));
    assert_eq!(socket.until(is("summary"))["game"]["result"]["reason"], "aborted");
}

#[test]
fn the_lobby_is_each_viewers_first_page_of_open_games() {
    let server = Server::start();
    let (ada, other) = (server.guest(), server.sibling());
    let mut viewers = [ada.clone(), other.anonymous()].map(|client| (client.socket(), client));
    for (socket, _) in &mut viewers {
        socket.follow("lobby");
        assert_eq!(socket.until(is("lobby"))["games"], json!([]));
    }
    ada.post("games", json!({}));
    for (socket, client) in &mut viewers {
        assert_eq!(socket.until(is("lobby"))["games"], client.get("games?open=true")["items"]);
    }
}

#[test]
fn a_tournament_is_sent_whole_and_its_players_hear_of_a_round_or_a_bye() {
    let server = Server::start();
    let cup = Cup::open(&server, 3, json!({}));
    let (mut watcher, mut players) = (cup.organiser.socket(), Vec::from_iter(cup.players.iter().map(|it| it.socket())));
    watcher.ok(json!({"type": "follow", "topic": "tournament", "tournament": cup.id()}));
    assert_eq!(watcher.until(is("tournament"))["tournament"], cup.view());
    players.iter_mut().for_each(|socket| socket.follow("me"));
    cup.organiser.post(&cup.at("rounds"), json!({"round": 1}));
    assert_eq!(watcher.until(is("tournament"))["tournament"], cup.view());
    let mut notices: Vec<Value> = players.iter_mut().map(|socket| socket.until(is("notice"))).collect();
    notices.sort_by_key(|notice| notice["kind"].to_string());
    let notice = |kind| json!({"type": "notice", "kind": kind, "tournament": cup.id(), "round": 1, "game": null, "board": null, "line": null});
    assert_eq!(notices, ["bye", "round_started", "round_started"].map(notice));
}

#[test]
fn an_analysis_tells_when_it_is_done() {
    let server = Server::start();
    let ada = server.guest();
    let game = ada.send("POST", "imports", Match::shuttle_record(6)).success();
    ada.post(&format!("{}/analysis", path_of(&game)), json!({}));
    let mut socket = ada.socket();
    socket.ok(json!({"type": "follow", "topic": "analysis", "game": game["id"]}));
    assert_eq!(socket.until(|message| message["done"] == true)["analysed"], 6);
}
