//! A short game played by the engine, so that the document's examples are true.

use serde_json::{Value, json};
use stratego_engine::{
    Command, Entry, Game, Move, Perspective, Ruleset, Settings, Setup, Side, TimeControl, Timestamp, User, UserKind,
};
use uuid::{Uuid, uuid};

use super::schemas::event_schema;

pub(super) const GAME: Uuid = uuid!("6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21");
pub(super) const ROWS: [&str; 4] = ["2...M9...2", "....S3....", "..B.......", "..F......."];
const ADA: Uuid = uuid!("91be4c1d-7f0a-4c0b-8a67-2f3e5d1b9c40");
const BOB: Uuid = uuid!("07aa5e92-c4d3-4f18-b6e1-8a9c0d2f3b57");

pub(super) fn ada() -> User {
    user(ADA)
}

fn user(id: Uuid) -> User {
    User::new(Some(id), if id == ADA { "ada" } else { "bob" }.to_owned(), UserKind::User)
}

/// Examples by the names of their schemas, the best first; and the game as text.
pub(super) fn examples() -> anyhow::Result<(Vec<(String, Value)>, String)> {
    let at = |seconds| Timestamp::UNIX_EPOCH + chrono::TimeDelta::seconds(1_767_607_200 + seconds);
    let mut settings = Settings::new(Ruleset::Barrage);
    (settings.clock, settings.invited) = (Some(TimeControl::with_increment(600, 5)?), Some(BOB));
    let (mut game, mut log) = Game::create(GAME, at(0), settings, Side::Red, ADA);
    let view = |game: &Game, log: &[Entry]| game.view(Some(Side::Red), None, at(log.len() as i64), user);
    let waiting = view(&game, &log);

    let ready = |side| Setup::from_rows(&ROWS, side, None).map(|setup| Command::Ready(side, Box::new(setup)));
    let ply = |side, text: &str| text.parse().map(|mv: Move| Command::Move { side, mv, after_ply: None });
    let opening = [
        Command::Join { account: BOB, is_guest: false },
        ready(Side::Red)?,
        ready(Side::Blue)?,
        ply(Side::Red, "a4-a7")?,
        Command::OfferDraw(Side::Red),
        Command::GiveBack { from: at(7), until: at(8) },
        ply(Side::Blue, "e7-e6")?,
        Command::OfferDraw(Side::Blue),
    ];
    for command in opening {
        log.extend(game.execute(&command, at(log.len() as i64))?);
    }
    let playing = view(&game, &log);
    log.extend(game.execute(&Command::Resign(Side::Blue), at(log.len() as i64))?);

    let mut examples = Vec::new();
    for view in [&playing, &view(&game, &log), &waiting] {
        examples.extend([("Game".to_owned(), json!(view)), ("GameSummary".to_owned(), json!(view.summary))]);
    }
    examples.extend(game.replay(&log)?.frames(1, Perspective::All).map(|frame| ("Frame".to_owned(), json!(frame))));
    examples.push(("Record".to_owned(), json!(game.replay(&log)?.record(user).to_json())));
    for (seq, entry) in (1..).zip(&log) {
        let event = game.seen(seq, entry, None, user);
        examples.extend([event_schema(event.happening.name()), "Event".to_owned()].map(|name| (name, json!(event))));
    }
    Ok((examples, playing.to_string()))
}
