//! A bot accepts a draw unless it is ahead.

use chrono::Utc;
use serde_json::{Value, json};
use stratego_engine::{Command, Entry, Event, Game, Move, Rank, Side};
use stratego_tests::{Client, Server, eventually, path_of};
use uuid::Uuid;

use super::support::reply;

/// The log with all its secrets.
fn stored_log(sql: &mut postgres::Client, path: &str) -> Vec<Entry> {
    let rows = "SELECT format, event::text FROM events WHERE 'games/' || game_id = $1 ORDER BY seq";
    let rows = sql.query(rows, &[&path]).unwrap();
    rows.iter().map(|row| Event::decode(row.get(0), row.get(1)).unwrap().at(Utc::now())).collect()
}

/// Stores a command's event as another server would, but wakes no bot.
fn append(sql: &mut postgres::Client, path: &str, command: Command) {
    let mut game = Game::from_log(Uuid::nil(), &stored_log(sql, path)).unwrap();
    let event = game.execute(&command, Utc::now()).unwrap()[0].event.encode();
    let append = "WITH changed AS (
            UPDATE games SET version = version + 1, ply = $2 WHERE 'games/' || id = $1 RETURNING id, version
        ) INSERT INTO events SELECT id, version, $3, stratego_now(), $4::text::json FROM changed";
    sql.execute(append, &[&path, &i32::from(game.header().ply), &Event::FORMAT, &event]).unwrap();
}

fn wake_the_bot(server: &Server) {
    server.database().connect().batch_execute("UPDATE games SET due_at = stratego_now(), awaits_bot = true").unwrap();
}

/// Red's game against the expert, and the move that loses red's scout to a major. Red's other pieces stand behind the
/// lakes, so the bot's reply cannot be a fight that evens the game.
fn with_a_scout_to_lose(server: &Server, red: &Client) -> (String, Move) {
    let settings = json!({"opponent": {"bot": "expert"}, "rules": {"army": {"flag": 1, "scout": 1, "major": 15}}});
    let path = path_of(&red.post("games", settings));
    let log = stored_log(&mut server.database().connect(), &path);
    let Event::Ready { setup: blue, .. } = &log.last().unwrap().event else { panic!("the bot is not ready") };
    let square = |column: char, row: u8| format!("{column}{row}").parse().unwrap();
    let attack = "abefij".chars().find_map(|column| {
        let to = (7..=10).map(|row| square(column, row)).find(|&to| blue.get(to).is_some())?;
        (blue.get(to) == Some(Rank::Major)).then(|| Move { from: square(column, 4), to })
    });
    let attack = attack.expect("no major can be attacked");
    red.put(&format!("{path}/setup"), json!({"rows": ["..77..77..", "..77..77..", "..77..77..", "..F7..77.."]}));
    red.put(&format!("{path}/setup/{}", attack.from), json!({"rank": "scout"}));
    red.post(&format!("{path}/ready"), json!({}));
    (path, attack)
}

#[track_caller]
fn assert_declined_and_played_on(red: &Client, view: &Value) {
    assert_eq!((&view["result"], &view["ply"]), (&Value::Null, &json!(2)));
    assert_eq!(view["captured"], json!({"red": ["scout"], "blue": []}));
    let events = red.all(&format!("{}/events", path_of(view)));
    let declined = events.iter().filter(|event| event["type"] == "draw_declined");
    assert_eq!(declined.map(|event| &event["side"]).collect::<Vec<_>>(), ["blue"]);
}

#[test]
fn a_bot_accepts_a_draw_in_an_even_game() {
    let server = Server::start();
    let ada = server.guest();
    let (path, _) = with_a_scout_to_lose(&server, &ada);
    let offered = ada.post(&format!("{path}/draw/offer"), json!({}));
    assert_eq!(reply(&ada, offered)["result"], json!({"winner": null, "reason": "agreed_draw"}));
}

#[test]
fn a_bot_that_is_ahead_declines_a_draw_on_its_opponents_turn() {
    let server = Server::start();
    let ada = server.guest();
    let (path, attack) = with_a_scout_to_lose(&server, &ada);
    reply(&ada, ada.post(&format!("{path}/moves"), json!({"from": attack.from, "to": attack.to})));
    assert_declined_and_played_on(&ada, &reply(&ada, ada.post(&format!("{path}/draw/offer"), json!({}))));
}

#[test]
fn a_bot_that_was_about_to_accept_declines_once_a_move_has_put_it_ahead() {
    let server = Server::start();
    let (ada, mut sql) = (server.guest(), server.database().connect());
    let (path, attack) = with_a_scout_to_lose(&server, &ada);
    append(&mut sql, &path, Command::OfferDraw(Side::Red));
    let offered = ada.get(&path);

    // The bot decides on the even game, and its acceptance waits for the lock while red's move overtakes it.
    sql.batch_execute("BEGIN; LOCK events IN SHARE MODE").unwrap();
    wake_the_bot(&server);
    let waiting = "pg_locks JOIN pg_stat_activity USING (pid)
                   WHERE datname = current_database() AND relation = 'events'::regclass AND NOT granted AND query NOT LIKE '%beat(%'";
    eventually("the bot tries to accept", || (server.count(waiting) > 0).then_some(()));
    append(&mut sql, &path, Command::Move { side: Side::Red, mv: attack, rescue: None, after_ply: None });
    sql.batch_execute("COMMIT").unwrap();

    wake_the_bot(&server);
    assert_declined_and_played_on(&ada, &reply(&ada, offered));
}
