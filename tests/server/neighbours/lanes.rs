//! Play has connections of its own, and the others are shared out by address.

use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Launch, Match, Raw, allow_many_sockets, eventually};

use super::support::{blocked_queries, guest_at, launch, unread};

#[test]
fn only_a_games_own_players_are_in_plays_lane() {
    let server = Launch::on_new_database().set("STRATEGO_DATABASE_CONNECTIONS", "2").start();
    let (game, eve) = (Match::endless(&server, json!({})), server.guest());
    let mut sql = server.database().connect();
    // This takes the general lane's one connection, for longer than a view needs.
    sql.batch_execute("BEGIN; LOCK blocks").unwrap();
    let jam = unread(&server, 1, &eve, "GET me/blocks", "");
    eventually("the pool is full", || (blocked_queries(&server) == 1).then_some(()));
    let mut spectator = unread(&server, 1, &eve, &format!("GET {}", game.path), "");
    (0..4).for_each(|ply| drop(game.shuttle(ply)));
    let (is_answered, is_jam_over) = (spectator.has_news(), blocked_queries(&server) == 0);
    assert!(!is_answered || is_jam_over);
    drop(jam);
    assert_eq!(spectator.status(), Some(200));
}

#[test]
fn a_game_is_played_while_other_requests_have_every_connection_that_they_can_get() {
    let server = launch().set("STRATEGO_DATABASE_CONNECTIONS", "4").start();
    let settings = json!({"rules": {"army": {"flag": 1, "scout": 1}}, "clock": {"initial_s": 600}});
    let game = Match::seated(&guest_at(&server, 1), &guest_at(&server, 2), settings);
    let (eve, mut sql) = (server.guest(), server.database().connect());
    sql.batch_execute("BEGIN; LOCK blocks").unwrap();
    let _jam: Vec<Raw> = (1..=10).map(|host| unread(&server, host, &eve, "GET me/blocks", "")).collect();
    eventually("the pool is full", || (blocked_queries(&server) == 2).then_some(()));

    let mut stream = game.players.blue.stream(&game.at("stream?after=6"));
    let game = game.begin(json!({"j1": "flag", "a1": "scout"}), json!({"j10": "flag", "b10": "scout"}));
    game.shuttle(0);
    assert_eq!(stream.next().unwrap().event, "moved");
    assert_eq!(game.view(Side::Blue)["ply"], 1);
    assert_eq!(game.act(Side::Blue, "resign")["result"]["winner"], "red");
}

#[test]
fn an_address_has_one_query_at_a_time_which_stops_when_its_client_has_gone() {
    let server = launch().start();
    let (guests, mut sql) = ([(); 8].map(|()| server.guest()), server.database().connect());
    sql.batch_execute("BEGIN; LOCK blocks").unwrap();
    let waiting: Vec<Raw> = guests.iter().map(|guest| unread(&server, 1, guest, "GET me/blocks", "")).collect();
    let blocked = "SELECT pid FROM pg_locks WHERE NOT granted AND relation = 'blocks'::regclass AND database =
        (SELECT oid FROM pg_database WHERE datname = current_database())";
    let session: i32 = eventually("a query waits", || sql.query(blocked, &[]).unwrap().pop()).get(0);
    guest_at(&server, 2).get("me/games");
    assert_eq!(blocked_queries(&server), 1);

    drop(waiting);
    let version: String = sql.query_one("SHOW server_version_num", &[]).unwrap().get(0);
    // PostgreSQL 13 notices only at the statement's time-out.
    let ending = if version.as_str() < "14" { "statement timeout" } else { "connection to client lost" };
    let is_ending = |line: &str| line.contains(&format!("[{session}]")) && line.contains(ending);
    eventually("the query is stopped", || server.database().log().lines().any(is_ending).then_some(()));
}

#[test]
fn a_neighbour_that_fills_the_connections_of_an_address_does_not_shut_a_player_out() {
    allow_many_sockets();
    let server = Launch::with_limits().with_open_files(512).start();
    let (game, eve) = (Match::endless(&server, json!({})), server.guest());
    let mut streams: Vec<Raw> = Vec::new();
    for _ in 0..250 {
        streams.push(unread(&server, 1, &eve, "GET me/stream", ""));
        assert_eq!(streams.last_mut().unwrap().status(), Some(200));
    }
    game.players.red.at(&server).post(&game.at("moves"), Match::shuttle_move(0));
}

#[test]
fn a_flood_of_other_requests_leaves_a_player_its_moves() {
    let server = Launch::with_limits().start();
    let game = Match::endless(&server, json!({}));
    let anyone = server.anonymous();
    assert!((0..20_000).any(|_| anyone.send("GET", "rulesets?limit=1", "").status == 429));
    let refresh = json!({"refresh_token": game.players.red.session["refresh_token"]});
    anyone.signed_in(anyone.post("auth/refresh", refresh)).post(&game.at("moves"), Match::shuttle_move(0));
}

#[test]
fn revoking_a_token_makes_no_server_check_the_tokens_of_other_accounts() {
    let server = launch().start();
    let (other, game, eve) = (server.sibling(), Match::endless(&server, json!({})), server.guest());
    let token = eve.post("me/tokens", json!({"name": "bot"}));
    let (red, program) = (game.players.red.at(&other), eve.at(&other).bearing(token["token"].as_str().unwrap()));
    let (mut stream, revoked) = (red.stream(&game.at("stream?after=6")), program.stream("me/stream"));
    red.get(&game.path);
    eve.send("DELETE", &format!("me/tokens/{}", token["id"].as_str().unwrap()), "").success();
    assert_eq!(revoked.count(), 0);

    let mut sql = server.database().connect();
    sql.batch_execute("BEGIN; LOCK program_tokens").unwrap();
    red.post(&game.at("moves"), Match::shuttle_move(0));
    assert_eq!(stream.next().unwrap().event, "moved");
}
