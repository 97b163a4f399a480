//! Folding and auditing logs that cannot be right.

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use stratego_engine::{
    Command, Entry, Event, EventFault, Fight, Game, GameResult, IllegalMove, Origin, Outcome, Perspective, Ply, Rank,
    Reason, Ruleset, Settings, Side, Square, TimeControl, TimeLeft, Timestamp, UnreadableEvent, User, UserKind,
};

use crate::support::{ADA, GAME, Session, mv, random_rules, random_setups, seeded, skirmish, sq, start};

/// Events 7 to 9 are the plies, the first of them a fight; event 10 is the end.
fn log() -> Vec<Entry> {
    let mut session = Session::barrage();
    session.play("a4-a7 b7-b6 f4-f7");
    session.log
}

fn replaced(seq: usize, event: Event) -> Vec<Entry> {
    let mut log = log();
    log[seq - 1].event = event;
    log
}

fn moved(ply: u16, text: &str, fight: Option<Fight>) -> Event {
    Event::Moved { ply, played: Ply::new(mv(text), fight, None), clock: None }
}

fn finished(reason: Reason) -> Event {
    Event::Finished { result: GameResult::won(Side::Blue, reason), by: None }
}

type Fault = Option<(u32, u16, EventFault)>;

/// What `from_log` and `audit` say.
fn faults(log: &[Entry]) -> [Fault; 2] {
    [Game::from_log, Game::audit].map(|fold| fold(GAME, log).err().map(|bad| (bad.seq, bad.ply, bad.fault)))
}

#[test]
fn every_beginning_of_a_sound_log_is_sound() {
    let log = log();
    for length in 1..=log.len() {
        assert_eq!(faults(&log[..length]), [None; 2]);
    }
}

#[test]
fn a_log_begins_with_a_dated_creation() {
    let mut undated = log();
    undated[0].at = None;
    for log in [&[][..], &log()[1..], &undated] {
        assert_eq!(faults(log), [Some((1, 0, EventFault::NotCreated)); 2]);
    }
}

#[test]
fn an_event_that_comes_twice_is_named() {
    for (seq, ply) in (1..).zip([0, 0, 0, 0, 0, 0, 1, 2, 3, 3]) {
        let mut log = log();
        log.insert(seq, log[seq - 1].clone());
        assert_eq!(faults(&log), [Some((seq as u32 + 1, ply, EventFault::OutOfOrder)); 2]);
    }
}

#[test]
fn a_draw_is_offered_only_in_play_and_not_while_an_offer_stands() {
    let offer = |side| Event::DrawOffered { side }.at(start());
    let before_play = [&log()[..5], &[offer(Side::Red)]].concat();
    assert_eq!(faults(&before_play), [Some((6, 0, EventFault::OutOfOrder)); 2]);
    let crossing = [&log()[..6], &[offer(Side::Red), offer(Side::Blue)]].concat();
    assert_eq!(faults(&crossing), [Some((8, 0, EventFault::OutOfOrder)); 2]);
}

#[test]
fn nothing_follows_the_end() {
    let mut aborted = Session::seated(Settings::new(Ruleset::Barrage));
    aborted.run(Command::Abort(Side::Red)).unwrap();
    for event in [log().remove(3).event, finished(Reason::Aborted)] {
        let log = [&aborted.log[..], &[event.at(start())]].concat();
        assert_eq!(faults(&log), [Some((5, 0, EventFault::OutOfOrder)); 2]);
    }
}

#[test]
fn a_gap_is_named_with_how_far_the_replay_got() {
    let mut log = log();
    log.remove(7);
    let bad = Game::from_log(GAME, &log).unwrap_err();
    assert_eq!(bad.to_string(), "event 8, after ply 1: it cannot happen at this point of the game");
}

#[test]
fn a_move_must_fit_the_board() {
    let wrong_rank = Fight { attacker: Rank::Scout, defender: Rank::Bomb, outcome: Outcome::DefenderWins };
    for (text, fight) in [("c4-c3", None), ("b7-b6", None), ("a4-a7", None), ("a4-a7", Some(wrong_rank))] {
        assert_eq!(faults(&replaced(7, moved(1, text, fight))), [Some((7, 0, EventFault::ContradictsBoard)); 2]);
    }
}

#[test]
fn only_the_audit_judges_by_the_rules() {
    let upset = Fight { attacker: Rank::Scout, defender: Rank::Miner, outcome: Outcome::AttackerWins };
    let mut short = skirmish().red;
    short.set(sq("j4"), None);
    for (seq, ply, event, fault) in [
        (4, 0, Event::Ready { side: Side::Red, setup: Box::new(short) }, EventFault::IllegalSetup),
        (7, 0, moved(1, "a4-a7", Some(upset)), EventFault::WrongOutcome),
        (8, 1, moved(2, "b7-b5", None), EventFault::IllegalMove(IllegalMove::TooFar(sq("b7")))),
        (10, 3, finished(Reason::Resigned), EventFault::WrongResult),
        (10, 3, moved(4, "b6-b5", None), EventFault::WrongResult),
    ] {
        assert_eq!(faults(&replaced(seq as usize, event)), [None, Some((seq, ply, fault))]);
    }
}

#[test]
fn only_an_import_may_claim_an_ending_that_the_board_does_not_show() {
    for reason in [Reason::FlagCaptured, Reason::NoMoves, Reason::QuietLimit, Reason::MoveLimit] {
        let mut log = replaced(9, finished(reason));
        log.truncate(9);
        assert_eq!(faults(&log), [None, Some((9, 2, EventFault::WrongResult))]);
        let mut settings = Settings::new(Ruleset::Barrage);
        settings.origin = Origin::Import(ADA);
        log[0].event = Event::Created(settings);
        assert_eq!(faults(&log), [None; 2]);
    }
}

#[test]
fn an_unreadable_event_is_refused_without_being_quoted() {
    let stored = log()[3].event.encode();
    assert!(matches!(Event::decode(Event::FORMAT + 1, &stored), Err(UnreadableEvent::Format(_))));
    for damaged in [stored.replace("marshal", "marshall"), stored[..40].to_owned(), format!("{stored}{stored}")] {
        let message = Event::decode(Event::FORMAT, &damaged).unwrap_err().to_string();
        assert!(message.starts_with("it is damaged") && !message.contains("marshal"), "{message}");
    }
}

fn damage(log: &mut Vec<Entry>, rng: &mut StdRng) {
    let (index, other) = (rng.random_range(0..log.len()), rng.random_range(0..log.len()));
    let square = Square::from_index(rng.random_range(0..100)).unwrap();
    let ms = *[i64::MIN, -1, 0, i64::MAX].choose(rng).unwrap();
    let time = *[Timestamp::MIN_UTC, start(), Timestamp::MAX_UTC].choose(rng).unwrap();
    let clock = TimeLeft { red_ms: ms, blue_ms: ms };
    match (rng.random_range(0..9), &mut log[index].event) {
        (0, _) => log.swap(index, other),
        (1, _) => log.insert(index, log[other].clone()),
        (2, _) => log[index].at = rng.random_bool(0.8).then_some(time),
        (3, _) => log.insert(index, Event::ClockAdjusted { given_back_ms: ms, until: time, clock }.at(time)),
        (4, Event::Moved { played, .. }) => played.mv.to = square,
        (5, Event::Moved { clock: stored, .. }) => *stored = Some(clock),
        (6, Event::Moved { played: Ply { fight: Some(fight), .. }, .. }) => {
            fight.outcome = *Outcome::ALL.choose(rng).unwrap()
        }
        (4..=6, Event::Ready { setup, .. }) => setup.set(square, Rank::ALL.choose(rng).copied()),
        (_, event) => {
            let mut bytes = event.encode().into_bytes();
            let place = rng.random_range(0..bytes.len());
            bytes[place] = *b"0123456789abj\"}".choose(rng).unwrap();
            match Event::decode(Event::FORMAT, str::from_utf8(&bytes).unwrap()) {
                Ok(changed) => *event = changed,
                Err(_) => log.truncate(index.max(1)),
            }
        }
    }
}

/// Asks for everything that a server would.
fn use_fully(game: &Game, log: &[Entry]) {
    let names = |id| User::new(Some(id), "someone".to_owned(), UserKind::User);
    for viewer in [Some(Side::Red), Some(Side::Blue), None] {
        let view = game.view(viewer, None, start(), names);
        assert!(serde_json::to_string(&view).is_ok() && !view.to_string().is_empty());
        for &mv in view.table.legal_moves.moves().iter().take(3) {
            let command = Command::Move { side: viewer.unwrap(), mv, rescue: None, after_ply: None };
            assert_eq!(game.clone().execute(&command, start()).is_err(), game.header().is_overdue(start()));
        }
    }
    assert!(log.iter().all(|entry| serde_json::to_string(&game.seen(1, entry, None, names)).is_ok()));
    for command in [Command::Expire, Command::GiveBack { from: start(), until: Timestamp::MAX_UTC }] {
        assert!(game.clone().execute(&command, start()).is_ok());
    }
    if let Ok(replay) = game.clone().replay(log.to_vec()) {
        assert_eq!(replay.frames(0, Perspective::Red).count(), usize::from(game.header().ply) + 1);
    }
}

#[test]
fn a_damaged_log_is_refused_or_usable_and_never_panics() {
    let (mut refused, mut usable) = (0, 0);
    for seed in 0..60 {
        let rng = &mut seeded(seed);
        let mut settings = Settings::new(Ruleset::Classic);
        (settings.rules, settings.clock) = (random_rules(seed, rng), TimeControl::with_increment(60, 1).ok());
        let setups = random_setups(&settings.rules, rng);
        let mut session = Session::playing(settings, &setups);
        session.play_randomly(&setups, seed as usize, rng);
        if session.result().is_none() && rng.random() {
            session.run(Command::Resign(Side::Red)).unwrap();
        }
        for _ in 0..50 {
            let mut log = session.log.clone();
            (0..rng.random_range(1..4)).for_each(|_| damage(&mut log, rng));
            let audited = Game::audit(GAME, &log);
            match Game::from_log(GAME, &log) {
                Ok(game) => {
                    use_fully(&game, &log);
                    usable += 1;
                }
                Err(bad) => {
                    assert!(audited.is_err_and(|first| first.seq <= bad.seq), "seed {seed}");
                    let sound = &log[..bad.seq as usize - 1];
                    assert!(sound.is_empty() || Game::from_log(GAME, sound).is_ok(), "seed {seed}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 500 && usable > 500, "{refused} refused, {usable} usable");
}
