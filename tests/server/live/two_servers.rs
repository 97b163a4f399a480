use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Match, Server, path_of, together};

use super::support::{events_of, moved_to, poll_under_way, read_until};

/// Plays a game at `here`, and follows it at `there` in all three ways.
fn follow_across(here: &Server, there: &Server) {
    let (ada, bob) = (there.guest(), here.guest());
    let mut games = bob.at(there).stream("me/stream");
    let (path, polling) = poll_under_way(there, &ada);
    let mut events = there.anonymous().stream(&format!("{path}/stream"));
    read_until(&mut events, |event| event["seq"] == 2);

    bob.post(&format!("{path}/join"), json!({}));
    assert_eq!(polling.join().unwrap().success()["status"], "setup");
    assert_eq!(events.next().unwrap().data["player"], *bob.user());
    assert_eq!(path_of(&games.next().unwrap().data), path);

    bob.post(&format!("{path}/abort"), json!({}));
    assert_eq!(events.map(|message| message.event).collect::<Vec<_>>(), ["finished"]);
    assert_eq!(games.next().unwrap().data["status"], "finished");
}

#[test]
fn pushes_cross_between_servers() {
    let server = Server::start();
    follow_across(&server, &server.sibling());
}

#[test]
fn pushes_arrive_even_if_every_notification_is_lost() {
    let server = Server::start();
    let mut database = server.database().connect();
    let notifiers = "SELECT pg_get_functiondef(oid) FROM pg_proc WHERE prosrc LIKE '%pg_notify(%'";
    let notifiers = database.query(notifiers, &[]).unwrap();
    assert!(!notifiers.is_empty());
    for function in notifiers {
        database.batch_execute(&function.get::<_, &str>(0).replace("pg_notify(", "concat(")).unwrap();
    }
    follow_across(&server, &server.sibling());
}

#[test]
fn a_server_never_answers_from_a_game_that_another_has_changed() {
    let server = Server::start();
    let (other, game) = (server.sibling(), Match::endless(&server, json!({})));
    let at = [moved_to(&other, &game), game];
    for ply in 0..60 {
        // Three in a row at one server, so that the other falls behind by more than one move.
        let (mover, reader) = (&at[usize::from(ply / 3 % 2)], &at[usize::from(1 - ply / 3 % 2)]);
        let moved = mover.shuttle(ply);
        if ply % 2 == 0 {
            assert_eq!(reader.view(Side::Red), moved);
        }
    }
    at[0].act(Side::Blue, "resign");
    at[1].players.red.call("POST", &at[1].at("moves"), Match::shuttle_move(60)).refused(409, "wrong_status");
}

#[test]
fn a_move_sent_to_two_servers_at_once_is_made_once() {
    let server = Server::start();
    let (other, game) = (server.sibling(), Match::endless(&server, json!({})));
    let at = [moved_to(&other, &game), game];
    for ply in 0..20 {
        let answers = together(&at, |game| game.shuttle(ply));
        assert_eq!((&answers[0]["ply"], &answers[0]), (&json!(ply + 1), &answers[1]));
    }
    assert_eq!(events_of(&server, &at[0].path, "moved").len(), 20);
}
