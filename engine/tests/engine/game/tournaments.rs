//! A tournament's game: its own setup time, forfeits, and being stopped.

use chrono::TimeDelta;
use serde_json::json;
use stratego_engine::{
    BySide, Command, Event, Game, Origin, Ruleset, Settings, Setup,
    Side::{self, Blue, Red},
    TimeControl, TournamentBoard,
};
use uuid::Uuid;

use crate::support::{BOB, GAME, Session, skirmish, start};

const ROWS: [&str; 4] = ["2...M9...2", "....S3....", "..B.......", "..F......."];

fn settings() -> Settings {
    let mut settings = Settings::new(Ruleset::Barrage);
    settings.clock = TimeControl::per_move(3600).ok();
    settings.origin = Origin::Tournament { board: TournamentBoard { id: GAME, round: 2, board: 7 }, setup_s: 30 };
    settings
}

fn seated() -> Game {
    Game::seated(GAME, start(), settings(), BySide { red: Uuid::max(), blue: BOB }).0
}

#[test]
fn its_place_and_its_setup_time_are_stored_in_a_field_of_their_own() {
    let json = Event::Created(settings()).encode();
    let ending = r#""origin":"created","tournament":{"id":"00000000-0000-0000-0000-00000000006a","round":2,"board":7,"setup_s":30}}"#;
    assert!(json.ends_with(ending), "{json}");
    assert_eq!(Event::decode(1, &json).unwrap(), Event::Created(settings()));
    assert!(Event::decode(1, &json.replace(r#""round""#, r#""handicap":1,"round""#)).is_err());
    assert_eq!(Event::Stopped.encode(), r#"{"type":"stopped"}"#);
    assert_eq!(Event::decode(1, r#"{"type":"stopped"}"#).unwrap(), Event::Stopped);
}

#[test]
fn the_setup_time_is_its_own_and_outlasts_any_outage() {
    let (mut game, back) = (seated(), start() + TimeDelta::days(8));
    assert_eq!(game.header().deadline(), Some(start() + TimeDelta::seconds(30)));
    game.execute(&Command::GiveBack { from: start(), until: back }, back).unwrap();
    assert_eq!(game.header().deadline(), Some(back + TimeDelta::seconds(30)));
}

#[test]
fn whoever_aborts_or_is_not_ready_in_time_forfeits() {
    let ready = |side| Command::Ready(side, Box::new(Setup::from_rows(&ROWS, side, None).unwrap()));
    for (commands, forfeits) in [
        (vec![], [true, true]),
        (vec![ready(Red)], [false, true]),
        (vec![ready(Blue)], [true, false]),
        (vec![ready(Red), Command::Abort(Red)], [true, false]),
        (vec![Command::Abort(Blue)], [false, true]),
        (vec![ready(Red), ready(Blue), Command::Resign(Red)], [false, false]),
    ] {
        let mut game = seated();
        for command in &commands {
            game.execute(command, start()).unwrap();
        }
        game.execute(&Command::Expire, start() + TimeDelta::seconds(30)).unwrap();
        assert_eq!(Side::BOTH.map(|side| game.header().is_forfeited_by(side)), forfeits, "{commands:?}");
    }
}

#[test]
fn a_game_that_is_stopped_in_play_is_aborted_and_shows_no_more_than_before() {
    let mut session = Session::playing(settings(), &skirmish());
    session.play("b4-b5");
    let viewers = [None, Some(Red), Some(Blue)];
    let seen = |session: &Session| viewers.map(|it| (session.view(it).table.pieces, session.events(it, "ready")));
    let before = seen(&session);
    assert_eq!(session.run(Command::Stop), Ok(vec!["finished"]));
    assert_eq!(session.run(Command::Stop), Ok(vec![]));
    assert_eq!(seen(&session), before);
    let last = &session.events(None, "finished")[0];
    assert_eq!((&last["result"], &last["setups"]), (&json!({"winner": null, "reason": "aborted"}), &json!(null)));
    assert!(Game::audit(GAME, &session.log).unwrap().replay(session.log).is_err());
}

#[test]
fn a_game_that_is_adjudicated_in_play_has_the_winner_and_a_replay_and_one_before_play_is_aborted() {
    let mut session = Session::playing(settings(), &skirmish());
    session.play("b4-b5");
    assert_eq!(session.run(Command::Adjudicate(Some(Blue))), Ok(vec!["finished"]));
    assert_eq!(session.run(Command::Adjudicate(Some(Red))), Ok(vec![]));
    assert_eq!(session.events(None, "finished")[0]["result"], json!({"winner": "blue", "reason": "adjudicated"}));
    assert!(Game::audit(GAME, &session.log).unwrap().replay(session.log).is_ok());
    assert_eq!(seated().decide(&Command::Adjudicate(Some(Blue)), start()), Ok(vec![Event::Stopped]));
}
