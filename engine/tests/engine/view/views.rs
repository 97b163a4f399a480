//! What viewers are shown, and in what shape.

use serde_json::json;
use stratego_engine::{
    Command, Rank, Ruleset, Settings,
    Side::{self, Blue, Red},
};

use crate::support::{ADA, BOB, GAME, Session, names, setups, skirmish, sq};

fn shown(session: &Session, viewer: Option<Side>, square: &str) -> (Option<Rank>, bool) {
    let piece = session.view(viewer).table.pieces.into_iter().find(|piece| piece.square == sq(square)).unwrap();
    (piece.rank, piece.revealed)
}

fn forgetful() -> Session {
    let mut settings = Settings::new(Ruleset::Barrage);
    settings.rules.remember_ranks = false;
    Session::playing(settings, &skirmish())
}

#[test]
fn a_view_has_the_documented_shape() {
    let mut settings = Settings::new(Ruleset::Classic);
    settings.rules.army = [Rank::Flag, Rank::Scout, Rank::Major].into_iter().collect();
    let mut session = Session::playing(settings, &setups("7 b7 b2 bF \n 4 r2 \n 1 r7 rF"));
    session.play("a4-a6 a7-a6");
    fn piece(square: &str, side: &str, rank: Option<&str>, seen: bool) -> serde_json::Value {
        json!({"square": square, "side": side, "rank": rank, "moved": seen, "revealed": seen})
    }
    let expected = json!({
        "id": GAME, "status": "playing", "version": 8, "created_at": "2026-03-01T12:00:00Z", "finished_at": null,
        "ruleset": "classic", "rules": settings.rules, "visibility": "public", "rated": false, "invited": null,
        "players": {
            "red": {"id": ADA, "username": "ada", "kind": "user", "ready": true, "rating": null},
            "blue": {"id": BOB, "username": "bob", "kind": "user", "ready": true, "rating": null},
        },
        "you": "red", "ply": 2, "turn": "red", "draw_offer": null, "clock": null, "result": null,
        "aborted_by": null, "claimable_at": "2026-03-08T12:00:00Z", "rematch_of": null, "tournament": null,
        "ruling": null, "sealed": false, "wishes": null, "importer": null, "from_ply": null, "title": null,
        "pieces": [
            piece("a1", "red", Some("major"), false), piece("b1", "red", Some("flag"), false),
            piece("a6", "blue", Some("major"), true),
            piece("b7", "blue", None, false), piece("c7", "blue", None, false),
        ],
        "captured": {"red": ["scout"], "blue": []},
        "recent_moves": [
            {"ply": 1, "side": "red", "from": "a4", "to": "a6", "fight": null, "rescue": null},
            {"ply": 2, "side": "blue", "from": "a7", "to": "a6", "rescue": null,
             "fight": {"attacker": "major", "defender": "scout", "outcome": "attacker_wins"}},
        ],
        "legal_moves": {"a1": ["a2"]}, "legal_rescues": null, "rescues_left": null,
    });
    assert_eq!(json!(session.view(Some(Red))), expected);
}

#[test]
fn only_the_side_to_move_gets_legal_moves() {
    let session = Session::barrage();
    let has_moves =
        [Some(Red), Some(Blue), None].map(|viewer| !session.view(viewer).table.legal_moves.moves().is_empty());
    assert_eq!(has_moves, [true, false, false]);
}

#[test]
fn a_side_shows_face_down_once_it_is_ready_and_a_draft_only_to_its_owner() {
    let mut session = Session::seated(Settings::new(Ruleset::Barrage));
    assert!(session.view(Some(Red)).table.pieces.is_empty());
    session.ready(Blue, &skirmish().blue).unwrap();
    let pieces = session.game.view(Some(Red), Some(&setups("1 rF").red), session.now, names).table.pieces;
    let ranks: Vec<Option<Rank>> = pieces.iter().map(|piece| piece.rank).collect();
    assert_eq!(ranks, [vec![Some(Rank::Flag)], vec![None; 8]].concat());
}

#[test]
fn a_revealed_rank_stays_visible() {
    let mut session = Session::barrage();
    session.play("a4-a7 j7-j5 e4-e5 a7-a6 b4-b5");
    assert_eq!(shown(&session, None, "a6"), (Some(Rank::Miner), true));
    assert_eq!(shown(&session, Some(Red), "j5"), (Some(Rank::Scout), true));
    assert_eq!(shown(&session, Some(Blue), "e5"), (None, false));
}

#[test]
fn without_remember_ranks_a_fight_shows_for_two_plies_and_a_run_not_at_all() {
    let mut session = forgetful();
    session.play("a4-a7 j7-j5");
    assert_eq!(shown(&session, Some(Red), "a7"), (Some(Rank::Miner), true));
    assert_eq!(shown(&session, Some(Red), "j5"), (None, false));
    session.play("e4-e5");
    assert_eq!(shown(&session, Some(Red), "a7"), (None, false));
    assert_eq!(shown(&session, Some(Blue), "a7"), (Some(Rank::Miner), false));
}

#[test]
fn the_log_forgets_a_winner_for_all_but_its_owner_until_the_end() {
    let mut session = forgetful();
    session.play("a4-a7 j7-j5 e4-e5");
    let fight = |session: &Session, viewer| session.events(viewer, "moved")[0]["fight"].clone();
    let told = |defender: Option<&str>| json!({"attacker": "scout", "defender": defender, "outcome": "defender_wins"});
    assert_eq!(
        [Some(Red), None, Some(Blue)].map(|viewer| fight(&session, viewer)),
        [None, None, Some("miner")].map(told)
    );
    session.run(Command::Resign(Red)).unwrap();
    assert_eq!(fight(&session, None), told(Some("miner")));
}

#[test]
fn the_log_forgets_a_winning_attacker_too_but_only_without_remember_ranks() {
    for (mut session, others) in [(forgetful(), None), (Session::barrage(), Some("miner"))] {
        session.play("a4-a6 a7-a6 e4-e5 j7-j6");
        let attacker = |viewer| session.events(viewer, "moved")[1]["fight"]["attacker"].clone();
        assert_eq!(json!([Some(Red), None, Some(Blue)].map(attacker)), json!([others, others, "miner"]));
    }
}

#[test]
fn captures_are_listed_in_the_order_lost() {
    let mut session = Session::barrage();
    session.play("a4-a7 j7-j4 f4-f6 j8-j6 i4-j4 j6-j5 f6-e6 e7-e6");
    let captured = json!(session.view(None).table.captured);
    assert_eq!(captured, json!({"red": ["scout", "spy", "scout"], "blue": ["scout"]}));
}

#[test]
fn the_end_shows_every_rank_and_both_setups() {
    let mut session = Session::barrage();
    assert_eq!(session.events(Some(Blue), "ready")[0]["pieces"][0], json!({"square": "a1", "rank": null}));
    session.play("f4-f7");
    assert_eq!(shown(&session, None, "e7"), (Some(Rank::Marshal), false));
    assert_eq!(session.events(Some(Blue), "ready")[0]["pieces"][0], json!({"square": "a1", "rank": "flag"}));
    let expected = json!({
        "seq": 8, "at": "2026-03-01T12:00:00Z", "type": "finished",
        "result": {"winner": "red", "reason": "flag_captured"}, "setups": skirmish(), "aborted_by": null,
    });
    assert_eq!(session.events(None, "finished"), [expected]);
}
