use nix::sys::signal::Signal;
use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Match, Server, path_of};

#[test]
fn the_database_refuses_to_change_an_event() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    let (before, mut sql) = (server.anonymous().get(&game.at("events")), server.database().connect());
    for (statement, complaint) in [
        ("UPDATE events SET at = now()", "append-only"),
        ("DELETE FROM events WHERE seq = 6", "append-only"),
        ("TRUNCATE events", "append-only"),
        ("INSERT INTO events SELECT * FROM events", "duplicate key"),
    ] {
        let error = sql.batch_execute(statement).unwrap_err();
        assert!(error.as_db_error().unwrap().message().contains(complaint), "{statement}: {error:?}");
    }
    assert_eq!(server.anonymous().get(&game.at("events")), before);
}

#[test]
fn a_corrupt_log_fails_that_game_alone_and_only_the_servers_log_says_why() {
    let mut server = Server::start();
    let damages = [
        "UPDATE events SET event = '{\"type\": \"nonsense\"}' WHERE seq = 7",
        "UPDATE events SET event = '[]' WHERE seq = 1",
        "UPDATE events SET format = 999 WHERE seq = 4",
        "UPDATE events SET event = replace(event::text, 'a1', 'e5')::json WHERE seq = 7",
        "DELETE FROM events WHERE seq = 5",
    ];
    let (healthy, games) = (Match::endless(&server, json!({})), damages.map(|_| Match::endless(&server, json!({}))));
    for (game, damage) in games.iter().zip(damages) {
        game.shuttle(0);
        assert_eq!(server.database().tamper(&format!("{damage} AND game_id = '{}'", game.id())), 1);
    }
    server.stop(Signal::SIGKILL);
    server.resume();

    for game in &games {
        let blue = game.players.blue.at(&server);
        for answer in [blue.send("GET", &game.path, ""), blue.call("POST", &game.at("moves"), Match::shuttle_move(1))] {
            assert_eq!(answer.refused(500, "internal"), "Something went wrong on the server.");
        }
        assert!(server.log().contains(&format!("game {}", game.id())));
    }
    let red = healthy.players[Side::Red].at(&server);
    assert_eq!(red.post(&healthy.at("moves"), Match::shuttle_move(0))["ply"], 1);
    assert_eq!(red.all("games?limit=1").last().map(path_of), Some(healthy.path));
}
