//! Joining, declaring ready, moving, resigning and aborting.

use stratego_engine::{
    Command, GameResult, IllegalMove, Reason, Refusal, Ruleset, Settings, Setup,
    Side::{self, Blue, Red},
    Status, Visibility,
};

use crate::support::{ADA, BOB, EVE, Session, mv, skirmish, sq};

fn barrage() -> Settings {
    Settings::new(Ruleset::Barrage)
}

fn move_after(side: Side, text: &str, after_ply: u32) -> Command {
    Command::Move { side, mv: mv(text), rescue: None, after_ply: Some(after_ply) }
}

#[track_caller]
fn assert_wrong_status(session: &mut Session, command: Command) {
    let answer = session.run(command.clone());
    assert!(matches!(answer, Err(Refusal::WrongStatus { .. })), "{command:?} gave {answer:?}");
}

#[test]
fn a_game_goes_from_waiting_to_finished() {
    let mut session = Session::waiting(barrage());
    let state = |session: &Session| (session.game.header().status, session.game.header().version);
    assert_eq!(state(&session), (Status::Waiting, 2));
    assert_eq!((session.join(BOB), state(&session)), (Ok(vec!["joined"]), (Status::Setup, 3)));
    assert_eq!((session.ready(Blue, &skirmish().blue), state(&session)), (Ok(vec!["ready"]), (Status::Setup, 4)));
    assert_eq!(session.ready(Red, &skirmish().red), Ok(vec!["ready", "started"]));
    assert_eq!(state(&session), (Status::Playing, 6));
    assert_eq!((session.make(mv("f4-f7")), state(&session)), (Ok(vec!["moved", "finished"]), (Status::Finished, 8)));
    assert_eq!(session.result(), Some(GameResult::won(Red, Reason::FlagCaptured)));
}

#[test]
fn joining_twice_changes_nothing_and_a_third_finds_the_game_full() {
    let mut session = Session::waiting(barrage());
    assert_eq!(session.join(ADA), Ok(vec![]));
    assert_eq!([BOB, BOB, EVE].map(|id| session.join(id)), [Ok(vec!["joined"]), Ok(vec![]), Err(Refusal::GameFull)]);
    assert_eq!([ADA, BOB, EVE].map(|id| session.game.header().side_of(id)), [Some(Red), Some(Blue), None]);
}

#[test]
fn a_private_game_is_for_its_creator_and_the_invited() {
    let mut settings = barrage();
    (settings.invited, settings.visibility) = (Some(BOB), Visibility::Private);
    let mut session = Session::waiting(settings);
    assert_eq!([EVE, BOB].map(|id| session.join(id)), [Err(Refusal::NotInvited), Ok(vec!["joined"])]);
    assert_eq!(session.game.header().invited(), None);
}

#[test]
fn a_guest_joins_only_unrated_games() {
    for (rated, answer) in [(false, Ok(vec!["joined"])), (true, Err(Refusal::GuestInRatedGame))] {
        let mut settings = barrage();
        settings.rated = rated;
        assert_eq!(Session::waiting(settings).run(Command::Join { account: BOB, is_guest: true }), answer);
    }
}

#[test]
fn the_creator_may_be_ready_before_anyone_joins() {
    let mut session = Session::waiting(barrage());
    assert_wrong_status(&mut session, Command::Ready(Blue, Box::new(skirmish().blue)));
    assert_eq!(session.ready(Red, &skirmish().red), Ok(vec!["ready"]));
    assert_eq!(session.game.header().status, Status::Waiting);
    session.join(BOB).unwrap();
    assert_eq!(session.ready(Blue, &skirmish().blue), Ok(vec!["ready", "started"]));
}

#[test]
fn ready_needs_a_complete_setup_and_fixes_it() {
    let mut session = Session::seated(barrage());
    assert!(matches!(session.ready(Red, &Setup::default()), Err(Refusal::InvalidSetup(_))));
    assert_eq!(session.game.header().check_setting_up(Red), Ok(()));
    session.ready(Red, &skirmish().red).unwrap();
    assert_eq!(session.game.header().check_setting_up(Red), Err(Refusal::AlreadyReady));
    assert_eq!(session.ready(Red, &Setup::default()), Ok(vec![]));
    assert!(session.game.is_ready_with(Red, &skirmish().red, false));
    assert!(!session.game.is_ready_with(Red, &Setup::default(), false));
    assert!(session.game.is_ready_with(Red, &Setup::default(), true));
    assert!(!session.game.is_ready_with(Red, &skirmish().blue, true));
}

#[test]
fn play_commands_need_a_game_in_play() {
    let mut finished = Session::barrage();
    finished.play("f4-f7");
    for mut session in [Session::waiting(barrage()), Session::seated(barrage()), finished] {
        assert_wrong_status(&mut session, move_after(Blue, "a1-j10", 77));
        for command in [Command::Resign, Command::OfferDraw, Command::AcceptDraw, Command::DeclineDraw] {
            assert_wrong_status(&mut session, command(Red));
        }
    }
}

#[test]
fn a_move_is_checked_for_its_ply_then_its_turn_then_the_rules() {
    let mut session = Session::barrage();
    assert_eq!(session.run(move_after(Blue, "a1-j10", 5)), Err(Refusal::StalePly { ply: 0, after_ply: 5 }));
    assert_eq!(session.run(move_after(Blue, "a1-j10", 0)), Err(Refusal::NotYourTurn(Red)));
    assert_eq!(session.run(move_after(Red, "a1-j10", 0)), Err(IllegalMove::ImmovablePiece(sq("a1")).into()));
    assert_eq!(session.game.header().version, 6);
}

#[test]
fn a_move_sent_again_with_its_ply_changes_nothing_even_after_the_end() {
    let mut session = Session::barrage();
    assert_eq!(session.run(move_after(Red, "b4-b5", 0)), Ok(vec!["moved"]));
    assert_eq!(session.run(move_after(Red, "b4-b5", 0)), Ok(vec![]));
    session.play("a7-a6 f4-f7");
    for command in [move_after(Red, "b4-b5", 0), move_after(Blue, "a7-a6", 1), move_after(Red, "f4-f7", 2)] {
        assert_eq!(session.run(command), Ok(vec![]));
    }
}

#[test]
fn any_other_mismatch_of_the_ply_is_stale() {
    let mut session = Session::barrage();
    session.play("b4-b5 a7-a6");
    let cases = [(Red, "e4-e5", 0), (Blue, "b4-b5", 0), (Red, "b4-b5", 1), (Red, "b4-b5", 65_536), (Red, "e4-e5", !0)];
    for (side, text, after_ply) in cases {
        assert_eq!(session.run(move_after(side, text, after_ply)), Err(Refusal::StalePly { ply: 2, after_ply }));
    }
}

#[test]
fn either_side_may_resign_and_only_it_may_say_so_again() {
    for side in Side::BOTH {
        let mut session = Session::barrage();
        assert_eq!(session.run(Command::Resign(side)), Ok(vec!["finished"]));
        assert_eq!(session.run(Command::Resign(side)), Ok(vec![]));
        assert_wrong_status(&mut session, Command::Resign(side.opponent()));
        assert_eq!(session.result(), Some(GameResult::won(side.opponent(), Reason::Resigned)));
    }
}

#[test]
fn a_game_can_be_aborted_only_before_play() {
    for mut session in [Session::waiting(barrage()), Session::seated(barrage())] {
        assert_eq!(session.run(Command::Abort(Blue)), Ok(vec!["finished"]));
        assert_eq!(session.result(), Some(GameResult::undecided(Reason::Aborted)));
        assert_eq!(session.run(Command::Abort(Blue)), Ok(vec![]));
        assert_wrong_status(&mut session, Command::Abort(Red));
        assert_wrong_status(&mut session, Command::Join { account: BOB, is_guest: false });
        assert_wrong_status(&mut session, Command::Ready(Red, Box::new(skirmish().red)));
    }
    assert_wrong_status(&mut Session::barrage(), Command::Abort(Red));
}

#[test]
fn withdrawing_aborts_only_a_waiting_game() {
    assert_eq!(Session::waiting(barrage()).run(Command::Withdraw), Ok(vec!["finished"]));
    assert_eq!(Session::seated(barrage()).run(Command::Withdraw), Ok(vec![]));
}

#[test]
fn a_refusal_for_the_status_says_how_far_the_game_has_come() {
    let settings = barrage();
    let (mut aborted, mut won) = (Session::seated(settings), Session::barrage());
    aborted.run(Command::Abort(Red)).unwrap();
    won.play("f4-f7");
    for (mut session, state) in [
        (Session::waiting(settings), "is waiting for a second player"),
        (Session::seated(settings), "has not begun, since not both are ready"),
        (aborted, "was aborted"),
        (won, "is finished"),
    ] {
        let refusal = session.run(Command::Resign(Blue)).unwrap_err();
        assert_eq!(refusal.to_string(), format!("Resigning is not possible now: the game {state}."));
    }
}
