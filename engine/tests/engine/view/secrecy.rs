//! Two games that differ only in what a viewer has not seen look the same to that viewer, byte for byte.

use rand::RngExt;
use serde_json::json;
use stratego_engine::{Command, Rank, Rescue, Rules, Ruleset, Settings, Side, Square, TimeControl};

use crate::support::{
    Session, all_pairs, changed, mv, names, permuted, random_rules, random_setups, rescue, seeded, setups, skirmish, sq,
};

const VIEWERS: [Option<Side>; 3] = [Some(Side::Red), Some(Side::Blue), None];

fn settings(rules: Rules) -> Settings {
    let mut settings = Settings::new(Ruleset::Classic);
    (settings.rules, settings.clock) = (rules, TimeControl::with_increment(60, 1).ok());
    settings
}

fn everything_sent(session: &Session, viewer: Option<Side>) -> String {
    let view = session.view(viewer);
    format!("{}\n{view}\n{}\n{:?}", json!(view), json!(session.seen(viewer)), session.game)
}

/// The answer to each command that the side could send. Accepted ones are left out, since a fight shows a rank.
fn refusals(session: &Session, side: Side) -> Vec<Option<String>> {
    let others = [Command::Resign, Command::OfferDraw, Command::AcceptDraw, Command::DeclineDraw, Command::Abort];
    let moves = all_pairs().map(|mv| Command::Move { side, mv, rescue: None, after_ply: None });
    let legal = session.view(Some(side)).table.legal_moves;
    let rescues = legal.moves().iter().zip(Square::all().cycle().step_by(7)).flat_map(|(&mv, square)| {
        Rank::LISTED.map(|rank| Command::Move { side, mv, rescue: Some(Rescue { rank, square }), after_ply: None })
    });
    let commands =
        moves.chain(rescues).chain(others.map(|command| command(side))).chain([Command::Ready(side, Box::default())]);
    commands.map(|command| session.game.decide(&command, session.now).err().map(|error| error.to_string())).collect()
}

#[test]
fn unseen_ranks_change_nothing_during_play() {
    let mut different = 0;
    for (seed, viewer) in (0..150).zip(VIEWERS.into_iter().cycle()) {
        let rng = &mut seeded(seed);
        let rules = random_rules(seed, rng);
        let setups = random_setups(&rules, rng);
        let moves = Session::playing(settings(rules), &setups).play_randomly(&setups, rng.random_range(1..150), rng);
        let twin = permuted(rules, &setups, &moves, viewer, rng);
        let mut pair = [&setups, &twin].map(|setups| Session::playing(settings(rules), setups));
        for (ply, played) in moves.iter().enumerate() {
            let mut next = pair.clone();
            for session in &mut next {
                session.wait_ms(250);
                session.make_rescuing(played.mv, played.rescue).unwrap();
            }
            // An end shows every rank, and having no moves can end just one of the two.
            if next.iter().any(|session| session.result().is_some()) {
                break;
            }
            pair = next;
            assert_eq!(pair[0].view(viewer), pair[1].view(viewer), "seed {seed}, ply {}", ply + 1);
        }
        assert_eq!(everything_sent(&pair[0], viewer), everything_sent(&pair[1], viewer), "seed {seed}");
        if let Some(side) = viewer {
            assert!(refusals(&pair[0], side) == refusals(&pair[1], side), "seed {seed}");
        }
        // Proof that the comparison can tell: the owners do see a difference.
        different += usize::from(Side::BOTH.iter().any(|&side| pair[0].view(Some(side)) != pair[1].view(Some(side))));
    }
    assert!(different >= 100, "only {different} pairs differed");
}

#[test]
fn unseen_ranks_change_nothing_during_setup_or_after_an_abort() {
    for (seed, ready) in (0..20).zip(Side::BOTH.into_iter().cycle()) {
        let rng = &mut seeded(seed);
        let rules = Ruleset::PLAYABLE[seed as usize % 5].rules();
        let setups = random_setups(&rules, rng);
        let twin = permuted(rules, &setups, &[], None, rng);
        let mut pair = [&setups, &twin].map(|setups| {
            let mut session = Session::seated(settings(rules));
            session.ready(ready, &setups[ready]).unwrap();
            session
        });
        let other = ready.opponent();
        for command in [Command::Expire, Command::Abort(other)] {
            pair.iter_mut().for_each(|session| drop(session.run(command.clone()).unwrap()));
            let sent = |viewer| pair.each_ref().map(|session| everything_sent(session, viewer));
            let same = [Some(other), None, Some(ready)].map(sent).map(|[one, twin]| one == twin);
            assert_eq!(same, [true, true, false], "seed {seed}");
        }
        assert!(refusals(&pair[0], other) == refusals(&pair[1], other), "seed {seed}");
    }
}

#[test]
fn a_draft_is_shown_to_no_spectator() {
    let session = Session::seated(Settings::new(Ruleset::Barrage));
    let draft = setups("1 rF").red;
    assert_eq!(session.game.view(None, Some(&draft), session.now, names), session.view(None));
}

#[test]
fn without_remember_ranks_a_winner_is_as_secret_as_before_after_two_plies() {
    let rules = changed(Ruleset::Animals, json!({"army": {"elephant": 1, "lion": 1, "rabbit": 1, "apple": 1}}));
    // Blue's winner defends in the first game and attacks in the second.
    for moves in ["a4-a7 j7-j6 e4-e5", "a4-a6 a7-a6 e4-e5 j7-j6 e5-e6"] {
        let mut pair = [("bM", "b6"), ("b6", "bM")].map(|(winner, other)| {
            let board = format!("7 {winner} {other} . . . . . . bF b2 \n 4 r2 rF . . rM . . . . r6");
            Session::playing(settings(rules), &setups(&board))
        });
        let mut since_fight = None;
        for text in moves.split(' ') {
            pair.iter_mut().for_each(|session| session.play(text));
            since_fight = since_fight.map(|plies| plies + 1).or(text.contains("a7").then_some(0));
            for viewer in [Some(Side::Red), None] {
                let same = everything_sent(&pair[0], viewer) == everything_sent(&pair[1], viewer);
                assert_eq!(same, since_fight.is_none_or(|plies| plies >= 2), "after {text}");
            }
        }
    }
}

/// Red's scout is lost on `a7`, and its captain then stands before blue's marshal on the back row.
fn before_the_marshal(remember_ranks: bool, red: &str) -> Session {
    let army = json!({"marshal": 1, "captain": 1, "scout": 2, "flag": 1});
    let rules = changed(Ruleset::Lightning, json!({"army": army, "remember_ranks": remember_ranks}));
    let board = format!("10 . . . . bM . . . . bF \n 7 b6 . . . . . . . b2 b2 \n 4 r2 . . . {red} \n 1 rF rM");
    let mut session = Session::playing(settings(rules), &setups(&board));
    session.play("a4-a7 j7-j6 e4-e6 j6-j5");
    session
}

#[test]
fn two_steps_in_a_line_look_the_same_from_a_scout_and_a_captain() {
    let [captain, scout] = ["r6 r2", "r2 r6"].map(|red| before_the_marshal(true, red));
    for viewer in [Some(Side::Blue), None] {
        assert_eq!(everything_sent(&captain, viewer), everything_sent(&scout, viewer));
    }
}

#[test]
fn nobody_learns_of_a_rescue_that_lapsed() {
    let [asked, not_asked] = [Some(rescue("scout c3")), None].map(|rescue| {
        let mut session = before_the_marshal(true, "r6 r2");
        session.play("e6-e8 j5-j4");
        session.make_rescuing(mv("e8-e10"), rescue).unwrap();
        session
    });
    assert_eq!(asked.log, not_asked.log);
    for viewer in VIEWERS {
        assert_eq!(everything_sent(&asked, viewer), everything_sent(&not_asked, viewer));
    }
}

#[test]
fn without_remember_ranks_a_rescued_rank_shows_for_two_plies() {
    let mut session = before_the_marshal(false, "r6 r2");
    session.play("e6-e8 j5-j4 e8-f9 j4-j3");
    session.make_rescuing(mv("f9-f10"), Some(rescue("scout c3"))).unwrap();
    for (text, rank) in [("j3-j2", json!("scout")), ("b1-b2", json!(null))] {
        session.play(text);
        let piece = session.view(None).table.pieces.into_iter().find(|piece| piece.square == sq("c3")).unwrap();
        assert_eq!((&json!(piece.rank), &session.events(None, "moved")[8]["rescue"]["rank"]), (&rank, &rank));
    }
    assert_eq!(session.events(Some(Side::Red), "moved")[8]["rescue"], json!({"rank": "scout", "square": "c3"}));
}

#[test]
fn a_game_in_a_log_line_shows_its_header_and_no_piece() {
    let mut swapped = skirmish();
    swapped.red.set(sq("a1"), Some(Rank::Bomb));
    swapped.red.set(sq("a2"), Some(Rank::Flag));
    let [one, other] =
        [skirmish(), swapped].map(|setups| Session::playing(Settings::new(Ruleset::Barrage), &setups).game);
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
    assert!(format!("{one:?}").contains(&format!("{:?}", one.header())));
}
