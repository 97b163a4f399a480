//! What one address may store in a day, at a hundredth of the usual allowance.

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Match, PASSWORD, Response, Server, assert_says, eventually, path_of};

use super::support::{guest_at, launch};
use crate::tournaments::support::Cup;

const ALLOWANCE: i64 = 10_000_000;

fn start() -> Server {
    launch().set("STRATEGO_DAILY_STORAGE", (ALLOWANCE / 1_000_000).to_string()).start()
}

/// Without the space that rows have left behind, which PostgreSQL uses again.
fn database_bytes(server: &Server) -> i64 {
    let mut sql = server.database().connect();
    eventually("the jobs have caught up", || (server.count("setup_backlog") == 0).then_some(()));
    let tables = sql.query("SELECT relname::text FROM pg_stat_user_tables", &[]).unwrap();
    tables.iter().for_each(|table| sql.batch_execute(&format!("VACUUM FULL {}", table.get::<_, &str>(0))).unwrap());
    sql.query_one("SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables", &[]).unwrap().get(0)
}

/// Repeats something from one address, as a new guest each hundred times, until it is refused for its storage.
#[track_caller]
fn exhaust(server: &Server, store: impl Fn(&Client) -> Response) {
    let guests = std::iter::repeat_with(|| guest_at(server, 1)).flat_map(|guest| std::iter::repeat_n(guest, 100));
    let refusal = guests.take(5000).map(|guest| store(&guest)).find(|answer| answer.status >= 300).unwrap();
    assert_says(&refusal.refused(429, "rate_limited"), &["stored in a day", "try again in"]);
}

fn create_and_abort(guest: &Client) -> Response {
    let created = guest.call("POST", "games", json!({}));
    if created.status == 201 { guest.send("POST", &format!("{}/abort", path_of(&created.json())), "") } else { created }
}

/// Games can still be created when imports no longer fit.
fn fill(server: &Server) {
    exhaust(server, |guest| guest.send("POST", "imports", Match::shuttle_record(5000)));
    exhaust(server, |guest| guest.send("POST", "imports", Match::shuttle_record(0)));
    create_and_abort(&guest_at(server, 1)).success();
    exhaust(server, create_and_abort);
}

#[track_caller]
fn assert_is_charged_in_full(store: impl Fn(&Client) -> Response) {
    let server = start();
    let before = database_bytes(&server);
    exhaust(&server, &store);
    let grown = database_bytes(&server) - before;
    assert!((ALLOWANCE / 10..ALLOWANCE).contains(&grown), "{grown} bytes");
    store(&guest_at(&server, 2)).success();
}

#[test]
fn aborted_games_take_no_more_than_they_are_charged() {
    assert_is_charged_in_full(create_and_abort);
}

#[test]
fn long_imports_take_no_more_than_they_are_charged() {
    assert_is_charged_in_full(|guest| guest.send("POST", "imports", Match::shuttle_record(2000)));
}

#[test]
fn imports_with_long_names_take_no_more_than_they_are_charged() {
    assert_is_charged_in_full(|guest| {
        let name = || (0..255).map(|_| rand::random_range('\u{20000}'..'\u{2a000}')).collect::<String>();
        let mut record: Value = Match::shuttle_record(0).parse().unwrap();
        record["players"] = json!({"red": name(), "blue": name()});
        guest.call("POST", "imports?visibility=public", record)
    });
}

#[test]
fn when_the_allowance_is_used_up_a_timed_game_goes_on_and_its_players_can_still_get_in() {
    let server = start();
    let (red, blue) = (server.account("ada").with("X-Forwarded-For", "192.0.2.1"), guest_at(&server, 1));
    let timed = Match::endless_between(&red, &blue, json!({"clock": {"initial_s": 600}}));
    let untimed = Match::endless_between(&red, &blue, json!({}));
    fill(&server);
    // Moves without a clock may use more than anything new, and then they are refused too.
    let play = |game: &Match, ply| {
        game.players[Side::to_move_after(ply)].call("POST", &game.at("moves"), Match::shuttle_move(ply))
    };
    let last = (0..6000).find(|&ply| play(&untimed, ply).status == 429).unwrap();
    assert!(last > 2000, "{last}");

    (0..20).for_each(|ply| drop(play(&timed, ply).success()));
    red.post("auth/refresh", json!({"refresh_token": red.session["refresh_token"]}));
    red.post("auth/login", json!({"username": "ada", "password": PASSWORD}));
    assert_eq!(untimed.act(Side::Red, "resign")["status"], "finished");
}

#[test]
fn the_last_of_the_allowance_is_kept_for_tournaments() {
    let server = launch().set("STRATEGO_DAILY_STORAGE", "30").start();
    let cup = Cup::open(&server, 2, json!({"rounds": 1}));
    let [ada, bob] = [0, 1].map(|place| cup.players[place].with("X-Forwarded-For", "192.0.2.1"));
    let casual = Match::seated(&ada, &bob, json!({"clock": {"initial_s": 600}}));
    cup.organiser.post(&cup.at("rounds"), json!({"round": 1}));
    let board = path_of(&ada.get("me/games")["items"][0]);
    fill(&server);
    let ready = |player: &Client, game: &str| {
        player.call("PUT", &format!("{game}/setup"), json!({"fill": true, "ready": true})).status
    };
    assert_eq!([&ada, &bob].map(|player| ready(player, &casual.path)), [200, 429]);
    assert_eq!([&ada, &bob].map(|player| ready(player, &board)), [200, 200]);
}

#[test]
fn timed_games_pay_in_advance_and_get_back_what_they_have_not_used_on_any_server() {
    let server = start();
    let (other, ada) = (server.sibling(), guest_at(&server, 1));
    let begin = || {
        let game = ada.call("POST", "games", json!({"opponent": {"bot": "random"}, "clock": {"initial_s": 600}}));
        let path = (game.status == 201).then(|| path_of(&game.json()))?;
        ada.put(&format!("{path}/setup"), json!({"fill": true, "ready": true}));
        Some(path)
    };
    // The longest game takes 2.5 MB.
    let games: Vec<String> = std::iter::from_fn(begin).collect();
    assert_eq!(games.len(), 3);
    let refusal = ada.call("POST", "games", json!({"opponent": {"bot": "random"}, "clock": {"initial_s": 600}}));
    assert_eq!(refusal.header("retry-after"), Some("30"));
    ada.post(&format!("{}/resign", games[0]), json!({}));
    assert!(begin().is_some() && begin().is_none());
    ada.at(&other).post(&format!("{}/resign", games[1]), json!({}));
    eventually("the first server has noticed", begin);
}

#[test]
fn repeating_a_refresh_token_stores_no_more_and_each_tab_keeps_its_session() {
    let server = Server::start();
    let (ada, refresh) = (server.guest(), |session: &Value| json!({"refresh_token": session["refresh_token"]}));
    let tabs: Vec<Value> = (0..30).map(|_| ada.post("auth/refresh", refresh(&ada.session))).collect();
    assert_eq!(server.count("refresh_tokens"), 10);
    tabs[25..].iter().for_each(|session| drop(ada.post("auth/refresh", refresh(session))));
}
