//! The frames of a game that is played out.

use rand::RngExt;
use stratego_engine::{Command, Perspective, Refusal, Ruleset, Settings, Side, TimeControl};

use crate::support::{Session, drawn, random_rules, random_setups, seeded, setups, skirmish};

#[test]
fn only_a_game_that_is_played_out_can_be_replayed() {
    let mut aborted = Session::seated(Settings::new(Ruleset::Barrage));
    aborted.run(Command::Abort(Side::Red)).unwrap();
    for session in [Session::waiting(Settings::new(Ruleset::Duel)), Session::barrage(), aborted] {
        assert!(matches!(session.game.replay(session.log), Err(Refusal::WrongStatus { .. })));
    }
}

#[test]
fn each_frame_is_what_its_viewer_saw_at_the_time() {
    for seed in 0..20 {
        let rng = &mut seeded(seed);
        let mut settings = Settings::new(Ruleset::Classic);
        settings.rules = random_rules(seed, rng);
        let setups = random_setups(&settings.rules, rng);
        let mut live = Session::playing(settings, &setups);
        let mut ended = live.clone();
        let moves = ended.play_randomly(&setups, rng.random_range(40..120), rng);
        if ended.result().is_none() {
            ended.run(Command::Resign(Side::Blue)).unwrap();
        }
        let replay = ended.game.clone().replay(ended.log.to_vec()).unwrap();
        for (ply, played) in (0..).zip(moves) {
            for viewer in [Some(Side::Red), Some(Side::Blue), None] {
                let (frame, table) = (replay.frame(ply, Perspective::of(viewer)).unwrap(), live.view(viewer).table);
                let seen = (table.pieces, table.captured, table.recent_moves.last().copied(), None);
                assert_eq!((frame.pieces, frame.captured, frame.played, frame.result), seen, "seed {seed}, ply {ply}");
            }
            live.make_rescuing(played.mv, played.rescue).unwrap();
        }
    }
}

#[test]
fn an_indexed_replay_has_the_same_frames_from_any_ply() {
    for (seed, plies) in (0..).zip([0, 1, 63, 64, 65, 128, 300, 300]) {
        let rng = &mut seeded(seed);
        let mut settings = Settings::new(if seed == 7 { Ruleset::Lightning } else { Ruleset::Classic });
        settings.rules.remember_ranks = seed % 2 == 0;
        let setups = random_setups(&settings.rules, rng);
        let mut session = Session::playing(settings, &setups);
        session.play_randomly(&setups, plies, rng);
        if session.result().is_none() {
            session.run(Command::Resign(Side::Blue)).unwrap();
        }
        let replay = session.game.replay(session.log).unwrap();
        let all: Vec<_> = replay.frames(0, Perspective::Red).collect();
        for first in (0..302).chain([u16::MAX]) {
            let expected = all.iter().skip(first.into()).take(2).cloned();
            assert!(replay.frames(first, Perspective::Red).take(2).eq(expected), "seed {seed}, ply {first}");
        }
    }
}

#[test]
fn the_last_frame_has_the_result_and_still_keeps_to_its_perspective() {
    let mut session = Session::barrage();
    session.play("f4-f7");
    let replay = session.game.clone().replay(session.log.to_vec()).unwrap();
    let known = |perspective| {
        let frame = replay.frame(1, perspective).unwrap();
        assert_eq!(frame.result, session.result());
        drawn(frame.pieces.iter().filter_map(|piece| Some((piece.square, piece.side, piece.rank?))))
    };
    let (all, scout) = (known(Perspective::All), setups("7 . . . . . r2").red);
    assert_eq!((all.red.army().size(), all.blue.army().size()), (8, 7));
    let [red, blue, spectator] = [Perspective::Red, Perspective::Blue, Perspective::Spectator].map(known);
    assert_eq!([red.red, blue.red, spectator.red], [all.red, scout.clone(), scout]);
    assert_eq!([red.blue, blue.blue, spectator.blue], [Default::default(), all.blue, Default::default()]);
}

#[test]
fn frames_carry_the_time_and_clocks_of_their_ply() {
    let mut settings = Settings::new(Ruleset::Barrage);
    settings.clock = TimeControl::with_increment(60, 0).ok();
    let mut session = Session::playing(settings, &skirmish());
    let mut expected = vec![(0, 3, None, None)];
    for (ply, text, red_ms) in [(1, "b4-b5", 59_000), (2, "a7-a6", 59_000), (3, "f4-f7", 58_000)] {
        session.wait_ms(1_000);
        session.play(text);
        expected.push((ply, 3, Some(session.now), Some(red_ms)));
    }
    let replay = session.game.clone().replay(session.log.to_vec()).unwrap();
    for first in 0..=4 {
        let frames = replay.frames(first, Perspective::All);
        let found: Vec<_> = frames.map(|it| (it.ply, it.plies, it.at, it.clock.map(|clock| clock.red_ms))).collect();
        assert_eq!(found, expected[first.into()..]);
    }
    assert_eq!(replay.frame(4, Perspective::All), None);
}
