//! A move that asks for a rescue, as a command and in the log.

use serde_json::json;
use stratego_engine::{Command, Event, EventFault, Game, Ply, Rank, Refusal, Ruleset, Settings, Side::*};

use crate::support::{GAME, Session, changed, mv, rescue, setups};

/// Red has lost a scout, a miner and a scout. Its captain on `e8` can reach `e10`, and blue's marshal on `f10` from `f9`.
fn near_the_back_row() -> Session {
    let mut settings = Settings::new(Ruleset::Lightning);
    settings.rules =
        changed(Ruleset::Lightning, json!({"army": {"marshal": 1, "captain": 1, "miner": 1, "scout": 2, "flag": 1}}));
    let board = "10 .  .  .  .  .  bM .  .  .  bF
                  7 b6 .  .  .  .  .  .  b3 b2 b2
                  4 r2 r3 .  .  r6
                  3 r2
                  1 rF rM";
    let mut session = Session::playing(settings, &setups(board));
    session.play("a4-a7 a7-b6 e4-e6 b6-b4 e6-e8 b4-a3");
    session
}

#[test]
fn only_the_side_to_move_is_told_its_rescues() {
    let session = near_the_back_row();
    let told = [Some(Red), Some(Blue), None].map(|viewer| json!(session.view(viewer))["legal_rescues"].clone());
    assert_eq!(told, [json!({"moves": {"e8": ["e10"]}, "ranks": ["miner", "scout"]}), json!(null), json!(null)]);
    assert!(session.view(Some(Red)).to_string().ends_with("e8-e10 may rescue: miner, scout\n"));
}

#[test]
fn the_first_captured_piece_of_its_rank_comes_back() {
    let mut session = near_the_back_row();
    assert_eq!(session.make_rescuing(mv("e8-e10"), Some(rescue("scout j1"))), Ok(vec!["moved"]));
    let view = session.view(None);
    assert_eq!(view.table.captured.red, [Rank::Miner, Rank::Scout]);
    assert_eq!(json!(view.table.recent_moves[1].rescue), json!({"rank": "scout", "square": "j1"}));
    assert!(view.to_string().contains("Ply 7: red e8-e10, rescues scout to j1\n"), "{view}");
}

#[test]
fn a_move_is_a_repeat_only_with_the_same_rescue_or_one_that_lapsed() {
    let again = |session: &mut Session, text, rescue, ply| {
        session.run(Command::Move { side: Red, mv: mv(text), rescue, after_ply: Some(ply) })
    };
    let asked = [None, Some(rescue("scout j1")), Some(rescue("miner j1"))];
    for first in asked {
        let mut session = near_the_back_row();
        again(&mut session, "e8-e10", first, 6).unwrap();
        for second in asked {
            let expected = if second == first { Ok(vec![]) } else { Err(Refusal::StalePly { ply: 7, after_ply: 6 }) };
            assert_eq!(again(&mut session, "e8-e10", second, 6), expected);
        }
    }
    let mut session = near_the_back_row();
    session.play("e8-f9 j7-j6");
    assert_eq!(again(&mut session, "f9-f10", asked[1], 8), Ok(vec!["moved"]));
    assert_eq!(again(&mut session, "f9-f10", asked[1], 8), Ok(vec![]));
}

#[test]
fn a_log_with_an_impossible_rescue_is_damaged() {
    let mut session = near_the_back_row();
    session.make_rescuing(mv("e8-e10"), Some(rescue("scout j1"))).unwrap();
    let with = |text| {
        let mut log = session.log.clone();
        let Event::Moved { played: Ply { rescue: Some(stored), .. }, .. } = &mut log.last_mut().unwrap().event else {
            panic!("no rescue")
        };
        *stored = rescue(text);
        [Game::from_log, Game::audit].map(|fold| fold(GAME, &log).err().map(|bad| bad.fault))
    };
    for text in ["marshal j1", "scout a1", "scout e10"] {
        assert_eq!(with(text), [Some(EventFault::ContradictsBoard); 2], "{text}");
    }
    assert!(matches!(with("scout j5"), [None, Some(EventFault::IllegalMove(_))]));
}
