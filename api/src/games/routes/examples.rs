//! Examples for the OpenAPI document. Those of answers come from a short game that the engine plays, so they are true.

use serde_json::json;
use stratego_engine::{
    AbortedBy, BySide, Command, Entry, Game, Move, Perspective, Ruleset, SeatRating, Settings, Setup, Side, Status,
    TimeControl, Timestamp, User, UserKind,
};
use uuid::{Uuid, uuid};

use crate::{
    games::receipts::MoveReceipt,
    http::openapi::{Examples, SAMPLE_ID, sample_user, schema_for},
};

pub const SAMPLE_ROWS: [&str; 4] = ["2...M9...2", "....S3....", "..B.......", "..F......."];
const BOB: Uuid = uuid!("07aa5e92-c4d3-4f18-b6e1-8a9c0d2f3b57");

pub fn add_examples(examples: &mut Examples) {
    play_a_game(examples).expect("the sample game keeps to the rules");
    examples.add("Perspective", Perspective::Spectator);
    examples.add("Score", json!({"wins": 5, "draws": 1, "losses": 3}));
    examples.add("AbortedBy", AbortedBy::Invited);
    let later = json!({
        "aborted_by": "invited", "claimable_at": "2026-01-12T10:00:00Z", "rematch_of": SAMPLE_ID,
        "tournament": {"id": SAMPLE_ID, "round": 2, "board": 1}, "from_ply": 40, "title": "Club final",
        "wishes": {"rating_range": 200, "opponents": "people"}, "importer": sample_user(),
    });
    for schema in ["Game", "GameFields", "GameSummary", "Record", "NewRecord", "FinishedEvent"] {
        examples.add(schema, &later);
    }
    examples.add("NewMove", json!({"from": "a4", "to": "a5", "after_ply": 0}));
    let rescue = json!({"rank": "miner", "square": "b2"});
    examples.add("NewMove", json!({"from": "e9", "to": "e10", "rescue": rescue, "after_ply": 40}));
    for schema in ["Move", "MovedEvent", "MoveReceipt", "RecordedMove", "NewRecordedMove"] {
        examples.add(schema, json!({"rescue": rescue}));
    }
    for schema in ["Game", "GameFields"] {
        examples.add(schema, json!({"rescues_left": {"red": 2, "blue": 1}}));
    }
    examples.add("LegalRescues", json!({"moves": {"e9": ["e10"]}, "ranks": ["miner", "scout"]}));
}

fn user(id: Uuid) -> User {
    if id == BOB { User::new(Some(BOB), "bob".to_owned(), UserKind::User) } else { sample_user() }
}

fn play_a_game(examples: &mut Examples) -> anyhow::Result<()> {
    let at = |seconds| Timestamp::UNIX_EPOCH + chrono::TimeDelta::seconds(1_767_607_200 + seconds);
    let mut settings = Settings::new(Ruleset::Barrage);
    (settings.clock, settings.invited) = (Some(TimeControl::with_increment(600, 5)?), Some(BOB));
    let (mut game, mut log) = Game::create(SAMPLE_ID, at(0), settings, Side::Red, sample_user().id.unwrap_or_default());
    let view = |game: &Game, log: &[Entry]| {
        let mut view = game.view(Some(Side::Red), None, at(log.len() as i64), user);
        view.summary.players.set_ratings(BySide::from_fn(|_| SeatRating::new(1500, true, None)));
        view
    };
    examples.add("SeatRating", SeatRating::new(1500, true, Some(162)));
    let waiting = view(&game, &log);

    let ready = |side| Setup::from_rows(&SAMPLE_ROWS, side, None).map(|setup| Command::Ready(side, Box::new(setup)));
    let ply = |side, text: &str| text.parse().map(|mv: Move| Command::Move { side, mv, rescue: None, after_ply: None });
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

    for view in [&playing, &view(&game, &log), &waiting] {
        examples.add("Game", view);
        examples.add("MoveAnswer", view);
        examples.add("GameFields", view);
        examples.add("GameMessage", json!({"type": "game", "game": view}));
        examples.add("SummaryMessage", json!({"type": "summary", "game": view.summary}));
        examples.add("GameSummary", &view.summary);
    }
    let replay = game.clone().replay(log.clone())?;
    replay.frames(1, Perspective::All).for_each(|frame| examples.add("Frame", frame));
    for schema in ["Record", "NewRecord", "AnyRecord"] {
        examples.add(schema, replay.record(user).to_json());
    }
    for (seq, entry) in (1..).zip(&log) {
        let event = game.seen(seq, entry, None, user);
        examples.add(&schema_for(event.happening.name(), "Event"), &event);
        examples.add("Event", &event);
        if entry.event.played().is_some() {
            let receipt = MoveReceipt { event, version: seq, status: Status::Playing, result: None };
            examples.add("MoveReceipt", &receipt);
            examples.add("MoveReceipt", MoveReceipt { result: game.header().result, ..receipt });
        }
    }
    examples.add("LobbyMessage", json!({"type": "lobby", "games": [waiting.summary]}));
    Ok(())
}
