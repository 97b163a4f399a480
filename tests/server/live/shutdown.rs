use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    thread,
};

use nix::sys::signal::Signal;
use serde_json::json;
use stratego_tests::{Client, Server};

use super::support::{poll_under_way, raw_request};

/// A request for a new game that the server has begun, and whose body of two bytes is still to come.
fn request_under_way(server: &Server, client: &Client) -> BufReader<TcpStream> {
    let headers = "Content-Length: 2\r\nExpect: 100-continue\r\n";
    let mut connection = BufReader::new(raw_request(server, client, "POST", "games", headers));
    assert_eq!(status_line(&mut connection), "HTTP/1.1 100 Continue");
    connection
}

fn status_line(connection: &mut BufReader<TcpStream>) -> String {
    connection.lines().map(Result::unwrap).find(|line| !line.is_empty()).unwrap()
}

#[test]
fn sigterm_ends_streams_answers_requests_under_way_and_exits_with_success() {
    let mut server = Server::start();
    let ada = server.guest();
    let (path, polling) = poll_under_way(&server, &ada);
    let (mut events, mut games) = (ada.stream(&format!("{path}/stream")), ada.stream("me/stream"));
    assert!(events.nth(1).is_some() && games.next().is_some());
    let mut creating = request_under_way(&server, &ada);

    thread::scope(|scope| {
        let stopping = scope.spawn(|| server.stop(Signal::SIGTERM));
        assert_eq!((events.next(), games.next()), (None, None));
        creating.get_mut().write_all(b"{}").unwrap();
        assert_eq!(status_line(&mut creating), "HTTP/1.1 201 Created");
        assert_eq!(polling.join().unwrap().success()["status"], "waiting");
        assert!(stopping.join().unwrap().success());
    });
    assert_eq!(server.count("games"), 2);
}

#[test]
fn a_server_that_is_waiting_to_stop_does_not_count_as_alive() {
    let mut server = Server::start();
    let ada = server.guest();
    ada.post("games", json!({}));
    let mut games = ada.stream("me/stream");
    games.next().unwrap();
    // It keeps the server for its whole grace of 3 s, in which no move is taken.
    let _stalled = request_under_way(&server, &ada);

    let mut database = server.database().connect();
    thread::scope(|scope| {
        let stopping = scope.spawn(|| server.stop(Signal::SIGTERM));
        assert_eq!(games.next(), None);
        database.batch_execute("CREATE TEMPORARY TABLE closed AS SELECT stratego_now() AS since").unwrap();
        assert!(stopping.join().unwrap().success());
    });
    let beat_on = database.query("SELECT FROM heartbeat, closed WHERE at > since + interval '2 s'", &[]).unwrap();
    assert!(beat_on.is_empty(), "players were charged for the wait");
}
